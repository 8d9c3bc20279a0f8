import { codePointName, quote, type Span } from '../../core';
import { Failure } from './failure';

/** A token's span is relative to the expression's text, not to the file. */
export interface Token extends Span {
  kind: 'name' | 'number' | 'string' | 'symbol' | 'end';
  /** For a string, its value. */
  text: string;
}

const SPACE = /[ \t\r\n]*/y;
const TOKEN =
  /([A-Za-z_]\w*)|(\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|[=!]==?|=>|[<>]=?|&&|\|\||->|[-+*/!.,:()[\]{}]/y;
const NUMBER_TAIL = /\w[\w.]*|\.\d[\w.]*/y;

/** Expressions and ALP's own strings have the same escapes. */
export const ESCAPES = new Map([
  ['n', '\n'],
  ['t', '\t'],
  ['\\', '\\'],
  ['"', '"'],
  ["'", "'"],
]);

/** Symbols from other languages, each with advice on what to write instead. */
const ADVICE = new Map([
  ['=', 'Compare with `==`; an expression cannot assign.'],
  ['===', 'Write `==`, which never converts.'],
  ['!==', 'Write `!=`, which never converts.'],
  ['&', 'Write `&&` for "and".'],
  ['|', 'Write `||` for "or".'],
  ['?', 'Write `test && a || b` for a choice; a member of null is null already.'],
  ['$', 'Inside an expression a name stands bare, with no `$` or `${ }`.'],
  ['->', 'Name an object by its id in quotes.'],
  ...[...'`‘’“”'].map((mark) => [mark, 'Put text in straight quotes.'] as const),
]);

/** The first token at or after `from`. */
export function readToken(source: string, from: number): Token {
  const start = from + (matchAt(SPACE, source, from)?.[0].length ?? 0);
  if (start >= source.length) return { kind: 'end', text: '', start, end: start };
  if (source[start] === '"' || source[start] === "'") return readString(source, start);

  const match = matchAt(TOKEN, source, start);
  const text = match?.[0] ?? String.fromCodePoint(source.codePointAt(start) ?? 0);
  const end = start + text.length;
  if (!match || ADVICE.has(text)) {
    const shown = /[\p{Z}\p{M}`]/u.test(text) ? codePointName(text) : quote(text);
    const advice = ADVICE.get(text) ?? 'If it is text, put it in quotes.';
    throw new Failure('syntax', `${shown} has no meaning in an expression. ${advice}`, { start, end });
  }
  const tail = match[2] && matchAt(NUMBER_TAIL, source, end)?.[0];
  if (tail) {
    const message = `${quote(text + tail)} is not a number. If it is text, put it in quotes.`;
    throw new Failure('syntax', message, { start, end: end + tail.length });
  }
  return { kind: match[1] ? 'name' : match[2] ? 'number' : 'symbol', text, start, end };
}

// An unknown escape keeps its backslash, as it does in ALP's own strings.
function readString(source: string, start: number): Token {
  const mark = source.charAt(start);
  let text = '';
  let copied = start + 1;
  for (let at = copied; at < source.length; at++) {
    if (source[at] === mark)
      return { kind: 'string', text: text + source.slice(copied, at), start, end: at + 1 };
    const escaped = source[at] === '\\' ? ESCAPES.get(source.charAt(at + 1)) : undefined;
    if (escaped === undefined) continue;
    text += source.slice(copied, at) + escaped;
    copied = ++at + 1;
  }
  const message = `This text is never closed: expected ${quote(mark)} before the end of the expression.`;
  throw new Failure('syntax', message, { start, end: start + 1 });
}

function matchAt(pattern: RegExp, source: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(source);
}
