import {
  BOM,
  type Code,
  type Finding,
  finding,
  quote,
  replaceFix,
  type Span,
  tryParseJson,
} from '../../core';
import { type Lookalike, ODD_BLANK, replaceLookalikes, reportLookalikes, toPlainBlank } from './lookalikes';

const EXPECTED = {
  value: 'a value',
  key: 'a key in double quotes',
  colon: '`:`',
  end: 'the end of the file',
};

/** A string, which is passed over, or what was meant as one, or an odd blank. */
const STRING_OR_LOOKALIKE = new RegExp(
  String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[“”„]([^“”„"\n]*)[“”"]|${ODD_BLANK}`,
  'gu',
);

/** Finds the first error in a JSON file, and names a character that only looks right as its cause. */
export function findJsonError(text: string, code: Code = 'aegis-invalid-json'): Finding | undefined {
  const first = text.startsWith(BOM) ? 1 : 0;
  if (tryParseJson(text.slice(first)) !== undefined) return undefined;
  const error = scanForError(text, first, code);
  const all = findLookalikes(text, first);
  const cause = all.find(({ start }) => start >= error.start && start < error.end);
  if (!cause) return error;
  const isValidAfter =
    tryParseJson(replaceLookalikes(text, { start: first, end: text.length }, all)) !== undefined;
  return reportLookalikes(code, cause, all, isValidAfter);
}

function findLookalikes(text: string, first: number): Lookalike[] {
  const all: Lookalike[] = [];
  for (const { 0: typed, 1: inner, index: start } of text.matchAll(STRING_OR_LOOKALIKE)) {
    const [character = ''] = typed;
    const meant = inner === undefined ? toPlainBlank(typed) : `"${inner}"`;
    if (character !== '"' && start >= first)
      all.push({ start, end: start + typed.length, character, text: meant });
  }
  return all;
}

/** Scans text that is known to be invalid, since `JSON.parse` errors vary by browser. */
function scanForError(text: string, first: number, code: Code): Finding {
  const closers: string[] = [];
  let wanted: keyof typeof EXPECTED | 'comma' = 'value';
  let previous = { start: first, end: first, text: '' };
  for (;;) {
    const token = tokenAfter(text, previous.end);
    const closer = closers.at(-1);
    const isScalar = !/^[[{]/.test(token.text) && tryParseJson(token.text) !== undefined;
    const mayClose: boolean = wanted === 'comma' || previous.text === '[' || previous.text === '{';
    if (token.text === closer && mayClose) {
      closers.pop();
      wanted = closers.length > 0 ? 'comma' : 'end';
    } else if (wanted === 'value' && (token.text === '[' || token.text === '{')) {
      closers.push(token.text === '[' ? ']' : '}');
      wanted = token.text === '[' ? 'value' : 'key';
    } else if (wanted === 'value' && isScalar) wanted = closer ? 'comma' : 'end';
    else if (wanted === 'key' && isScalar && token.text.startsWith('"')) wanted = 'colon';
    else if (wanted === 'colon' && token.text === ':') wanted = 'value';
    else if (wanted === 'comma' && token.text === ',') wanted = closer === '}' ? 'key' : 'value';
    else if (token.text === closer && previous.text === ',') {
      const message = `Expected another entry after this comma, found ${quote(closer)}. JSON allows no comma at the end.`;
      const fix = replaceFix('Remove the comma', 'safe', previous, '');
      return finding(code, previous, message, fix);
    } else {
      const expected = wanted === 'comma' ? `\`,\` or \`${closer}\`` : EXPECTED[wanted];
      const found = token.text === '' ? 'the end of the file' : quote(token.text);
      const message = `Expected ${expected} in this JSON, found ${found}.`;
      return finding(code, token.text === '' ? previous : token, message);
    }
    previous = token;
  }
}

export type JsonToken = Span & { text: string };

/** The token at the end of the file is empty. */
export function tokenAfter(text: string, offset: number): JsonToken {
  const pattern = /[ \t\r\n]*([[\]{}:,"]|[^[\]{}:," \t\r\n]*)/y;
  pattern.lastIndex = offset;
  const word = pattern.exec(text)?.[1] ?? '';
  let end = pattern.lastIndex;
  const start = end - word.length;
  if (word === '"') {
    while (!'"\r\n'.includes(text.charAt(end))) end += text[end] === '\\' ? 2 : 1;
    end = Math.min(text.length, text[end] === '"' ? end + 1 : end);
  }
  return { start, end, text: text.slice(start, end) };
}
