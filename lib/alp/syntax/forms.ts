import {
  CLOSE_BRACKET,
  COLON,
  DASH,
  DOT,
  GREATER,
  isBlank,
  isDigit,
  isLetter,
  isNameCharacter,
  OPEN_BRACKET,
  PIPE,
  SPACE,
} from './characters';
import type { ScalarKind } from './tree';

const toCodeSet = (letters: string): Set<number> =>
  new Set(Array.from(letters, (letter) => letter.charCodeAt(0)));
const DURATION_UNITS = toCodeSet('smhdw');
const STATUS_LETTERS = toCodeSet(' ~x!?-');
const DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d))?$/;

/** Classifies text by its shape alone. A quoted value also counts as its field's type if it has that shape. */
export function classifyScalar(text: string): ScalarKind {
  if (text === '') return 'Text';
  const first = text.charCodeAt(0);
  if (first === OPEN_BRACKET) return startsWithStatus(text, 0, text.length) ? 'Status' : 'Text';
  if (first === DASH && splitReference(text)) return 'Reference';
  if (first === DASH || isDigit(first)) return classifyNumeric(text);
  if (text === 'true' || text === 'false') return 'Boolean';
  return text === 'null' ? 'Null' : 'Text';
}

function classifyNumeric(text: string): ScalarKind {
  const start = text.charCodeAt(0) === DASH ? 1 : 0;
  let end = skipDigits(text, start);
  if (end === start) return 'Text';
  if (codeAt(text, end) === DOT && isDigit(codeAt(text, end + 1))) end = skipDigits(text, end + 1);
  if (end === text.length) return 'Number';
  if (end === text.length - 1 && DURATION_UNITS.has(text.charCodeAt(end))) return 'Duration';
  if (end === 4 && DATE.test(text)) return text.length === 10 ? 'Date' : 'DateTime';
  return 'Text';
}

export function startsWithStatus(text: string, start: number, end: number): boolean {
  return isStatusMarker(text, start, end) && (start + 3 === end || isBlank(text.charCodeAt(start + 3)));
}

export function isStatusMarker(text: string, start: number, end: number): boolean {
  if (start + 3 > end || text.charCodeAt(start) !== OPEN_BRACKET) return false;
  return text.charCodeAt(start + 2) === CLOSE_BRACKET && STATUS_LETTERS.has(text.charCodeAt(start + 1));
}

export interface ReferenceParts {
  workspace: string | undefined;
  project: string | undefined;
  id: string;
  qualifier: string | undefined;
}

export function startsWithArrow(text: string, start = 0): boolean {
  return codeAt(text, start) === DASH && codeAt(text, start + 1) === GREATER;
}

/** reference ::= "->" " "+ (name "::"){0,2} name (" "+ "|" " "+ name)? */
export function splitReference(text: string): ReferenceParts | undefined {
  if (!startsWithArrow(text) || codeAt(text, 2) !== SPACE) return undefined;
  const parts: ReferenceParts = { workspace: undefined, project: undefined, id: '', qualifier: undefined };
  let start = skipSpaces(text, 2);
  let end = skipName(text, start);
  while (end > start && codeAt(text, end) === COLON && codeAt(text, end + 1) === COLON) {
    if (parts.workspace !== undefined) return undefined;
    parts.workspace = parts.project;
    parts.project = text.slice(start, end);
    start = end + 2;
    end = skipName(text, start);
  }
  if (end === start) return undefined;
  parts.id = text.slice(start, end);
  if (end === text.length) return parts;

  const pipe = skipSpaces(text, end);
  if (pipe === end || codeAt(text, pipe) !== PIPE || codeAt(text, pipe + 1) !== SPACE) return undefined;
  start = skipSpaces(text, pipe + 1);
  if (start === text.length || skipName(text, start) !== text.length) return undefined;
  parts.qualifier = text.slice(start);
  return parts;
}

// `charCodeAt` gives NaN past the end, which would deoptimize the loops below.
function codeAt(text: string, index: number): number {
  return index < text.length ? text.charCodeAt(index) : -1;
}

function skipDigits(text: string, from: number): number {
  let index = from;
  while (isDigit(codeAt(text, index))) index++;
  return index;
}

function skipSpaces(text: string, from: number): number {
  let index = from;
  while (codeAt(text, index) === SPACE) index++;
  return index;
}

function skipName(text: string, from: number): number {
  if (!isLetter(codeAt(text, from))) return from;
  let index = from + 1;
  while (isNameCharacter(codeAt(text, index))) index++;
  return index;
}
