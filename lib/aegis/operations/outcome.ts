import { applyEdits, type Edit, type Grading } from '../../core';
import { checkAegis } from '../check';
import { toTimestamp } from '../dates';
import type { AegisTree } from '../model';

/** What an operation gives: edits that make one undoable step, or the reason why there are none. */
export type Outcome<Details = object> =
  | { refused: string }
  | ({ refused?: undefined; edits: Edit[] /** The file to show afterwards. */; open: string } & Details);

export interface OperationContext {
  /** The time, as an ISO string. The host's clock is never read. */
  now: string;
  /** Decides what counts as an error in a record that is written. */
  getGrading?(folder: string): Grading;
}

export function requireTimestamp({ now }: OperationContext): string {
  const timestamp = toTimestamp(now);
  if (!timestamp) throw new TypeError(`Expected \`now\` to be an ISO 8601 time, found "${now}".`);
  return timestamp;
}

/** Finds the first error that the edits would leave in a written record. Aegis forbids saving such a record. */
export function findErrorAfterEdits(
  tree: AegisTree,
  edits: readonly Edit[],
  written: readonly string[],
  { getGrading }: OperationContext,
): string | undefined {
  const before = Object.fromEntries(Array.from(tree.files, ([path, { lines }]) => [path, lines.text]));
  const { diagnostics } = checkAegis({ files: applyEdits(before, edits), getGrading }, [tree]);
  const paths = new Set(written);
  // An error between two files is reported on only one of them.
  return diagnostics.find(
    ({ severity, file, related = [] }) =>
      severity === 'error' && (paths.has(file) || related.some((place) => paths.has(place.file))),
  )?.message;
}
