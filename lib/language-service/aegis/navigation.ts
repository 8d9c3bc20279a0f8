import { getLinkTarget } from '../../aegis/links';
import type { AegisRecord, AegisTree, Link } from '../../aegis/model';
import { getRecordAnchor } from '../../aegis/record';
import { type Location, type Position, touches } from '../../core';
import { getFileStart } from '../destinations';

export function linkAt({ links }: AegisTree, record: AegisRecord, offset: number): Link | undefined {
  return links.get(record)?.find(({ reference }) => touches(reference, offset));
}

/** Locates the id of each record that a reference resolves to, or the top of a target file that is no record. */
export function definition(tree: AegisTree, record: AegisRecord, position: Position): Location[] {
  return pathsAt(tree, record, position).map((path) => locateFile(tree, path));
}

/** Lists the definition, then each reference that resolves to it unambiguously. */
export function references(
  tree: AegisTree,
  record: AegisRecord,
  position: Position,
  usesOnly = false,
): Location[] {
  const [path, other] = pathsAt(tree, record, position);
  if (path === undefined || other !== undefined) return [];
  const links = [...tree.links.values()].flat().filter((link) => getLinkTarget(link) === path);
  const uses = links.map(({ from, reference }) => ({ file: from.path, ...from.lines.range(reference) }));
  return usesOnly ? uses : [locateFile(tree, path), ...uses];
}

function pathsAt(tree: AegisTree, record: AegisRecord, position: Position): readonly string[] {
  const offset = record.lines.offset(position);
  if (record.id !== undefined && touches(getRecordAnchor(record), offset)) return [record.path];
  return linkAt(tree, record, offset)?.targets ?? [];
}

function locateFile({ files }: AegisTree, path: string): Location {
  const record = files.get(path)?.record;
  return record ? { file: path, ...record.lines.range(getRecordAnchor(record)) } : getFileStart(path);
}
