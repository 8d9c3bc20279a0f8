import { replaceFix } from '../../core/diagnostics/diagnostic';
import { quote } from '../../core/text/wording';
import { isCurlyQuote } from './characters';
import type { Reader } from './reader';
import { inQuotes } from './reserved';

// No quote inside, bar an apostrophe, so that a line of them is searched only once.
const QUOTED = /[“”„][^“”„\n]*[“”]|‘[^‘\n]*?’(?![\p{L}\d])/uy;

/** Warns of unquoted text at `start` that a word processor's quotes enclose, if the value ends where they do. */
export function checkCurlyQuotes(reader: Reader, start: number, endsValue: (end: number) => boolean): void {
  if (!isCurlyQuote(reader.at(start))) return;
  QUOTED.lastIndex = start;
  const [text] = QUOTED.exec(reader.source) ?? [];
  if (text === undefined || !endsValue(start + text.length)) return;
  const at = { start, end: start + text.length };
  reader.report(
    'curly-quotes',
    at,
    `Expected straight quotes around ${quote(text.slice(1, -1))}, found curly quotes, which are read as part of the text. Write \`"\`.`,
    replaceFix('Use straight quotes', 'guess', at, inQuotes(text.slice(1, -1))),
  );
}
