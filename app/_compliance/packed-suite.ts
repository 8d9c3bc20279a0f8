import { type Case, readSuite } from '../../lib/compliance';

/** The suite's files as JSON can carry them: text, or bytes where that is not UTF-8. */
export type PackedSuite = Record<string, string | number[]>;

export function casesOf(suite: PackedSuite): Case[] {
  const entries = Object.entries(suite).map(([path, content]) => [
    path,
    typeof content === 'string' ? content : Uint8Array.from(content),
  ]);
  return readSuite(Object.fromEntries(entries));
}
