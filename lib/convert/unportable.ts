import type { SourceFile } from '../alp/model';
import { partitionPoint } from '../core';
import { findGaps } from '../portable';
import { BLOCK_SEPARATOR } from './alp-text';
import type { Loss } from './conversion';

/** The blocks that one record became. `source` is the record's file. */
export interface Part {
  source: string;
  text: string;
}

/** Lists, by record, what ALP's official parser rejects or misreads in a file that was joined from these parts. */
export function findUnportable(file: SourceFile, parts: readonly Part[]): Loss[] {
  let end = 0;
  const ends = parts.map(({ text }) => (end += text.length + BLOCK_SEPARATOR.length));
  const found = new Map<string, Loss>();
  for (const { start, problem } of findGaps(file).sort((a, b) => a.start - b.start)) {
    const source =
      parts[partitionPoint(ends.length, (index) => (ends[index] ?? 0) <= start)]?.source ?? file.path;
    found.set(`${source}\n${problem}`, { file: source, message: problem });
  }
  return [...found.values()];
}
