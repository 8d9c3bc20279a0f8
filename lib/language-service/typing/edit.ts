import type { Span } from '../../core';

export interface TypingEdit extends Span {
  text: string;
  /** The cursor's offset after the edit. */
  cursor: number;
  /** The line now ends where a name or a value is to be chosen. */
  suggestsNext?: boolean;
}

export function findLineStart(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

export function getRestOfLine(text: string, offset: number): string {
  return text.slice(offset, `${text}\n`.indexOf('\n', offset));
}

/** Lists the offsets of the brackets that are left open, or gives undefined if one is closed too often. */
export function findOpenBrackets(text: string): number[] | undefined {
  const open: number[] = [];
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g)) {
    if (token === '[' || token === '{') open.push(index);
    else if (!token.startsWith('"') && open.pop() === undefined) return undefined;
  }
  return open;
}

/** Enter between two brackets moves the closing one down. Typing that bracket then goes past it, and adds no second. */
export function skipCloser(text: string, cursor: number): TypingEdit | undefined {
  const closer = text.charAt(cursor - 1);
  if (closer !== ']' && closer !== '}') return undefined;
  const gap = /^ *\n\s*/.exec(text.slice(cursor))?.[0];
  if (!gap || text[cursor + gap.length] !== closer || findOpenBrackets(text)) return undefined;
  const end = cursor + gap.length + 1;
  // The bracket stays if the text would be no better without it.
  if (!findOpenBrackets(text.slice(0, cursor) + text.slice(end))) return undefined;
  const start = findLineStart(text, cursor);
  if (text.slice(start, cursor).trim() !== closer) return { start: cursor, end, text: '', cursor };
  const line = text.slice(findLineStart(text, end), end);
  return { start, end, text: line, cursor: start + line.length };
}
