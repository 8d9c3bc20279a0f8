// What the keys do where the formatter has nothing to say. `before` is the cursor's line, up to the cursor.

import type { Notation } from '../../../lib/highlight';
import { METRICS, OPENS_LEVEL } from './appearance';

export const INDENT = ' '.repeat(METRICS.tabSize);

export function getEnterText(before: string, notation: Notation): string {
  const opensLevel = (notation === 'alp' || notation === 'yaml') && OPENS_LEVEL.test(before);
  return `\n${/^ */.exec(before)?.[0]}${opensLevel ? INDENT : ''}`;
}

export function getTabText(before: string): string {
  return INDENT.slice(before.length % INDENT.length);
}

/** Whether Backspace removes a whole level. */
export function isAtLevel(before: string): boolean {
  return /^(?: {2})+$/.test(before);
}
