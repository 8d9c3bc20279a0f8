import { truncate } from './strings';

const MAX_QUOTE_LENGTH = 60;

/** Users' text as it appears in a message: in backticks, on one line, cut short, control characters spelled out. */
export function quote(text: string): string {
  return `\`${truncate(text, MAX_QUOTE_LENGTH).replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, spell)}\``;
}

function spell(character: string): string {
  if (character === '\n') return '\\n';
  if (character === '\t') return '\\t';
  return `<${codePointName(character)}>`;
}

export function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Lists words as in "`a`, `b` or `c`". */
export function quoteAll(words: readonly string[], conjunction: 'and' | 'or'): string {
  const quoted = words.map(quote);
  const last = quoted.pop() ?? '';
  return quoted.length === 0 ? last : `${quoted.join(', ')} ${conjunction} ${last}`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Advice that asks about the nearest name, or `otherwise` when there is none. */
export function didYouMean(meant: string | undefined, otherwise: string): string {
  return meant ? `Did you mean ${quote(meant)}?` : otherwise;
}
