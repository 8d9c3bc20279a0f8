import type { Snapshot } from '../analysis/snapshot';
import type { Range } from '../core/text/span';

/** The blocks of a file that `!if` removed. A macro's template is never one: it stays in use for other items. */
export function removedRanges({ analysis: { model } }: Snapshot, file: string): Range[] {
  const source = model.files.get(file);
  if (!source) return [];
  return model.removed.filter((block) => block.file === file).map((block) => source.lines.range(block));
}
