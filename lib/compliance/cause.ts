// A cause is a failure's description without the parts that vary with the input, so equal causes can be counted as one.

import { codePointName, type Json, TextFile, truncate } from '../core';
import type { Mismatch } from './diff';
import { findFirstDifference } from './preview';
import type { CaseFiles } from './suite';

const MAX_CAUSE_LENGTH = 160;
const POSITION =
  /[\s,(]*\b(?:(?:at|on|in) )?(?:line|ln|row|col(?:umn)?|offset|position)[ :=#]*\d+(?::\d+)?\)?/gi;
const FILE_AND_POSITION = /(?:\b(?:in|at|of) )?(?<!\S)\S*\.alp\b["'`]?(?::\d+|\(\d+(?:, ?\d+)?\))*:?/g;
/** From the first quote to the last of its kind, since the quoted input may hold quotes itself. */
const QUOTED = /(?<!\w)(["'`]).*\1(?!\w)/g;
const ONE_QUOTED = /(?<!\w)(["'`])[^"'`]*\1(?!\w)/g;

/** An error's message without its file and position, which change as other lines are removed. */
export function withoutPosition(message: string): string {
  return message
    .replace(FILE_AND_POSITION, '')
    .replace(POSITION, '')
    .replace(/^[\s:]*(?:\d+:)*|[\s:,.]+$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ :|: :/g, ':')
    .trim();
}

/** An error's message with its position left out, and `…` in place of what it repeats from the input. */
export function maskMessage(message: string, files: CaseFiles): string {
  const texts = Object.entries(files).map(([path, content]) =>
    new TextFile(path, content).text.replace(/\s+/g, ' '),
  );
  const isInput = (text: string): boolean => texts.some((input) => input.includes(text));
  const plain = withoutPosition(message);
  // Many parsers end a message with the offending text, unquoted.
  const echo = [...plain.matchAll(/: /g)].find(({ index }) => isInput(plain.slice(index + 2)));
  const masked = (echo ? `${plain.slice(0, echo.index)}: …` : plain)
    .replace(QUOTED, (span) => (isInput(span.slice(1, -1)) ? '…' : span.replace(ONE_QUOTED, '…')))
    .replace(/(?<!\w)[@/][\w./-]+/g, '…')
    .replace(/\b[a-z]\w*(?:[_-]\w+)+/gi, (name) => (isInput(name) ? '…' : name))
    .replace(/\b(?:0x[\da-f]+|\d+(?:\.\d+)*)\b/gi, 'N')
    .replace(/…(?:[ ,]+…)+/g, '…');
  return truncate(masked, MAX_CAUSE_LENGTH);
}

/** Says how a value was misread, in words that are the same for every field that is misread in that way. */
export function describeMismatch({ steps, expected, actual }: Mismatch): string {
  if (steps.length === 0) return 'the output is not a list of objects';
  const part =
    steps.length === 1 ? 'an object' : typeof steps.at(-1) === 'number' ? 'a list item' : 'a field';
  if (actual === undefined) return `${part} is missing`;
  if (expected === undefined) return `${part} is added`;
  if (typeof expected !== 'object' && hasInterpolation(actual) && !hasInterpolation(expected))
    return '`${ }` is not evaluated';
  if (typeof expected === 'string' && typeof actual === 'string') return describeText(expected, actual);
  if (Array.isArray(expected) && Array.isArray(actual)) return 'a list is in another order';
  const [from, to] = [describeKind(expected), describeKind(actual)];
  return from === to ? `${from} has another value` : `${from} is read as ${to}`;
}

function hasInterpolation(value: Json): boolean {
  return typeof value === 'string' && value.includes('${');
}

function describeKind(value: Json): string {
  if (value === null) return 'null';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'a number' : 'a Boolean';
}

function describeText(expected: string, actual: string): string {
  const [ourAscii, theirAscii] = [expected, actual].map((text) => text.replace(/[^\0-\x7F]/g, ''));
  if (ourAscii === theirAscii) return 'text differs outside ASCII';
  if (expected.replace(/\s/g, '') === actual.replace(/\s/g, '')) return 'text differs in white space';
  if (expected.toLowerCase() === actual.toLowerCase()) return 'text differs in letter case';

  if (expected.startsWith(actual)) return 'text is cut short';
  if (expected.endsWith(actual)) return 'text loses its start';
  const at = findFirstDifference(expected, actual);
  // A sign at the first difference usually belongs to syntax that one side did not understand.
  const signs = [actual.slice(at), expected.slice(at)].map(
    (rest) => /^ ?([!-/:-@[-`{-~\t\r\n])/.exec(rest)?.[1],
  );
  const isOutsideAscii = [expected, actual].some((text) => (text.codePointAt(at) ?? 0) > 0x7f);
  if (isOutsideAscii && signs[0] !== '\\') return 'text differs outside ASCII';
  const [kept, lost] = signs;
  // A sign is kept or lost only if the rest of the text is still there. An escape that is kept also replaces a character.
  if (kept && (kept === '\\' || isSubsequence(expected, actual))) return `text keeps ${nameSign(kept)}`;
  return lost && isSubsequence(actual, expected) ? `text loses ${nameSign(lost)}` : 'text differs';
}

function nameSign(sign: string): string {
  return /\s/.test(sign) ? codePointName(sign) : `\`${sign}\``;
}

/** Whether removing characters from `whole` can give `part`. */
function isSubsequence(part: string, whole: string): boolean {
  let found = 0;
  for (let at = 0; at < whole.length; at++) if (whole[at] === part[found]) found++;
  return found === part.length;
}
