import type { Range } from '../core/span';
import type { Snapshot } from './snapshot';

/** The text of a file that `!if` removed. A macro's template counts only when no item kept it. */
export function removedRanges({ analysis: { model } }: Snapshot, file: string): Range[] {
  const source = model.files.get(file);
  const removed = model.removed.filter((block) => block.file === file);
  if (!source || removed.length === 0) return [];
  const byStart = new Map(removed.map((block) => [block.node.start, block]));
  for (const object of source.project.objects) if (object.file === file) byStart.delete(object.node.start);
  return [...byStart.values()].map((block) => source.lines.range(block));
}
