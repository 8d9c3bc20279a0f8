import { codePointName, count, type Finding, finding, quote, type Span, type SpanFix } from '../../core';

// Pages, chats and word processors put in characters that look like YAML's and JSON's own, or like nothing at all.

/** Characters in a place where they have no meaning, with the text that was meant. */
export interface Lookalike extends Span {
  /** The character to name. */
  character: string;
  text: string;
}

/** The pattern of a blank or invisible character that YAML and JSON take for text. Emoji and some scripts need theirs. */
export const ODD_BLANK = String.raw`(?:(?![ \t\r\n\u{E0020}-\u{E007F}]|(?<=[^\0-\u02FF])[\u200C-\u200F])[\p{Z}\p{Cc}\p{Cf}\u2800\u3164])`;
const IS_ODD_BLANK = new RegExp(ODD_BLANK, 'u');
const HAS_WIDTH = /[\p{Z}\u2800\u3164]/u;

const NAMES: readonly [RegExp, string][] = [
  [/[\u00A0\u202F\u2007]/, 'a no-break space'],
  [/\u200B/, 'a zero-width space'],
  [/\uFEFF/, 'a byte order mark'],
  [/\p{Zs}/u, 'an unusual space'],
  [IS_ODD_BLANK, 'an invisible character'],
  [/[“”„‘’]/, 'a curly quote'],
  [/[\p{Pd}−]/u, 'a typographic dash'],
  [/[：，]/, 'full-width punctuation'],
];
const MAX_PLACES_SHOWN = 5;

/** Gives the ordinary space, or the nothing, that an odd blank looks like. */
export function toPlainBlank(character: string): string {
  return HAS_WIDTH.test(character) ? ' ' : '';
}

/** Names a character for the "found …" part of a message. */
export function describeCharacter(character: string): string {
  const name = NAMES.find(([pattern]) => pattern.test(character))?.[1] ?? quote(character);
  return `${name} (${codePointName(character)})`;
}

/**
 * Reports `first` with one fix for `all`, since indentation that is half replaced would mean something else.
 * The fix is safe if only blanks change, and the text is then known to be valid.
 */
export function reportLookalikes(
  code: Finding['code'],
  first: Lookalike,
  all: readonly Lookalike[],
  isValidAfter: boolean,
): Finding {
  const others = all.filter((other) => other !== first);
  const isBlank = ({ character }: Lookalike): boolean => IS_ODD_BLANK.test(character);
  const wanted = isBlank(first) ? 'an ordinary space or nothing' : quote(first.text.trim().charAt(0));
  const more = others.length > 0 ? `, and ${count(others.length, 'other such place')}` : '';
  const message = `Expected ${wanted}, found ${describeCharacter(first.character)}, which is read as text. Retype it${more}.`;
  const fix: SpanFix = {
    title: 'Write ordinary characters',
    safe: isValidAfter && all.every(isBlank),
    edits: all.map(({ start, end, text }) => ({ start, end, text })),
  };
  const related = others.slice(0, MAX_PLACES_SHOWN).map(({ start, end, character }) => ({
    start,
    end,
    message: `Here is ${describeCharacter(character)}.`,
  }));
  return { ...finding(code, first, message, fix), ...(related.length > 0 && { related }) };
}

/** Gives the text of a span with each lookalike replaced. They must be in order. */
export function replaceLookalikes(text: string, within: Span, all: readonly Lookalike[]): string {
  const pieces = all.map((one, at) => text.slice(all[at - 1]?.end ?? within.start, one.start) + one.text);
  return pieces.join('') + text.slice(all.at(-1)?.end ?? within.start, within.end);
}
