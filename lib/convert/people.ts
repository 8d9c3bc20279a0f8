import { blankStruckText } from '../aegis/wording';
import { isUnfilled } from './values';

const NOBODY =
  /^[^\p{L}\p{N}]*(?:$|(?:tb[dac]|unassigned|undecided|unknown|none|nobody|no[ -]one|anyone|n\/a|not (?:yet|assigned|decided|set)|to be \p{L}+ed)(?![\p{L}\p{N}-]))/iu;
/** Brackets are matched too, so that a comma in `Ann (design, copy)` separates nothing. */
const SEPARATOR = /\([^()]*\)|([,;]|\s(?:and|[&+/])\s)/gi;

/** Lists the people in a text such as `Ann and Bob`. There are none in `None yet`. */
export function listPeople(typed: string): string[] {
  const text = blankStruckText(typed).trim();
  if (NOBODY.test(text) || isUnfilled(text)) return [];
  return text
    .replace(SEPARATOR, (match, separator) => (separator ? '\0' : match))
    .split('\0')
    .map((name) => name.trim())
    .filter((name) => !NOBODY.test(name));
}
