import type { Files } from '../../../lib/core';
import type { ViewName } from '../../../lib/views';

/** The views that read a whole tree or file again after each edit. */
const SLOW_VIEWS: readonly ViewName[] = [
  'astJsonRows',
  'comparison',
  'picture',
  'portability',
  'run',
  'tryContext',
];

/** In a tree of fewer characters, these views take less time than lies between two keys. */
const MIN_LENGTH = 100_000;
/** A second analysis of a longer tree would take too much memory. */
const MAX_LENGTH = 8_000_000;

/** Whether a second worker answers a view. A view cannot be interrupted, so in the first it would delay the next key. */
export function runsInBackground(name: ViewName, files: Files): boolean {
  if (!SLOW_VIEWS.includes(name)) return false;
  const length = Object.values(files).reduce((total, text) => total + text.length, 0);
  return length >= MIN_LENGTH && length <= MAX_LENGTH;
}
