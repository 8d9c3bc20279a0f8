import type { Location } from '../core/span';
import type { AegisTree } from './model';
import { anchorOf } from './record';

export interface ReferenceSite {
  /** Where the reference is written. */
  place: Location;
  field: string;
  text: string;
  /** The id of each record that it finds, or the top of a file that has none. Empty when it dangles. */
  targets: Location[];
}

const TOP = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** The references of one record, in source order. */
export function referencesIn({ files, links }: AegisTree, file: string): ReferenceSite[] {
  const record = files.get(file)?.record;
  const locate = (path: string): Location => {
    const target = files.get(path)?.record;
    return { file: path, ...(target ? target.lines.range(anchorOf(target)) : TOP) };
  };
  return ((record && links.get(record)) ?? []).map(({ from, reference, targets }) => ({
    place: { file, ...from.lines.range(reference) },
    field: reference.field,
    text: reference.text,
    targets: targets.map(locate),
  }));
}
