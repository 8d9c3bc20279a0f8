import { quote } from '../../core';
import { isCurlyQuote } from './characters';
import { quotingFix } from './comment-fixes';
import type { Reader } from './reader';
import { requote } from './reserved';

// The match stops at any inner quote but an apostrophe, so a line full of quotes is scanned only once.
const QUOTED = /[“”„][^“”„\n]*[“”]|‘[^‘\n]*?’(?![\p{L}\d])/uy;

/** Warns when the value at `start` is wholly enclosed in curly quotes, as a word processor writes them. */
export function checkCurlyQuotes(reader: Reader, start: number, endsValue: (end: number) => boolean): void {
  if (!isCurlyQuote(reader.at(start))) return;
  QUOTED.lastIndex = start;
  const [text] = QUOTED.exec(reader.source) ?? [];
  if (text === undefined || !endsValue(start + text.length)) return;
  const at = { start, end: start + text.length };
  const message = `Expected straight quotes around ${quote(text.slice(1, -1))}, found curly quotes, which are read as part of the text. Write \`"\`.`;
  const quoted = requote(text.slice(1, -1), reader.place);
  const fix = quoted ? quotingFix('Use straight quotes', 'guess', reader.source, at, quoted) : undefined;
  reader.report('curly-quotes', at, message, fix);
}
