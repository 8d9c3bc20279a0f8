import { isJsonObject, type Json, type JsonObject, tryParseJson } from '../core';
import type { ErrorDetails } from './suite';

const CATEGORY = /(syntax|indentation|validation|directive|encoding|limit)[ _-]?error/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with one
const COLOUR = /\u001B\[[\d;]*m/g;
const STACK_FRAME = /^\s+(at .*(:\d+|\))( \{)?$|File ".*", line \d+|from \S+:\d+:in )/;
const WARNING = /^(?:.*?:\d+:? +|\s*)\[?(warning|warn|info|hint)\b/i;
/** How runtimes print an exception, below the excerpt of their own source or the stack. */
const EXCEPTION = /^(?:Exception in thread "[^"]*" )?[\w.]*(?:Error|Exception)\b/;
const JSON_MESSAGE = /"(?:message|msg)"\s*:\s*("(?:[^"\\]|\\.)*")/;
const FILE_NAME = /[^\s"'`(]*\.alp(?![\w/\\])/g;
/** The keys under which a JSON report may nest an error's position. */
const POSITION_KEYS = ['location', 'loc', 'position', 'pos', 'range', 'span'];
/** Enough for the first error of any parser; it keeps the search cheap on a flood of output. */
const MAX_LINE_LENGTH = 2_000;

// Each pattern captures a line and perhaps a column. The first is more reliable; within one, the earliest match wins.
const POSITIONS = [
  /\.alp["'`]?(?::| ?\()(\d+)(?:[:,] ?(\d+))?|\b(?:line|ln|row)(?:no|_?number)?["']?[ :=#]*(\d+)(?:[\s,;]*(?:at )?["']?col(?:umn)?["']?[ :=]*(\d+)|:(\d+))?/i,
  /(?<![\w:.-])(\d+):(\d+)(?!:?\d)|\((\d+), ?(\d+)\)|[a-z>]:(\d+)(?::(\d+))?/i,
];

/** Reads the first error from a parser's JSON or plain-text report. `given` is the path that the parser was given. */
export function readError(report: string, given: string): ErrorDetails {
  const plain = report.replace(COLOUR, '');
  const whole = tryParseJson(plain);
  if (typeof whole === 'object') return fromJson(whole, given, 0) ?? {};

  const lines = plain.split(/\r?\n/).filter((line) => !STACK_FRAME.test(line.slice(0, MAX_LINE_LENGTH)));
  const records = lines.filter((line) => line.startsWith('{')).map((line) => tryParseJson(line) ?? null);
  return fromJson(records, given, 0) ?? fromText(lines, given);
}

/** Finds the line of a report that says what went wrong. Empty when the report is. */
export function readErrorMessage(report: string): string {
  const plain = report.replace(COLOUR, '');
  const lines = plain
    .split(/\r?\n/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH))
    .filter((line) => /\S/.test(line) && !STACK_FRAME.test(line) && !WARNING.test(line));
  const main =
    lines.find((line) => EXCEPTION.test(line)) ??
    lines.find(findCategory) ??
    lines.find((line) => /error|panic|fatal/i.test(line));
  const text = (main ?? lines[0] ?? '').trim();
  const quoted = /^\s*[{[]/.test(plain) && JSON_MESSAGE.exec(plain.slice(0, MAX_LINE_LENGTH))?.[1];
  const message = quoted && tryParseJson(quoted);
  if (typeof message !== 'string') return text;
  const category = findCategory(message) ? undefined : readError(plain, '').category;
  return category ? `${category}: ${message}` : message;
}

function fromText(report: readonly string[], given: string): ErrorDetails {
  // The case's own path may hold words such as `syntax-error` or `line 3`.
  const neutralPath = given.endsWith('.alp') ? 'case.alp' : '.';
  const lines = report
    .map((line) => (given ? line.replaceAll(given, neutralPath) : line).slice(0, MAX_LINE_LENGTH))
    .filter((line) => !WARNING.test(line));
  const main = lines.find(findCategory);
  const place = (main === undefined ? undefined : findPosition([main])) ?? findPosition(lines);
  return { category: findCategory(main), ...place };
}

function findPosition(lines: readonly string[]): ErrorDetails | undefined {
  for (const pattern of POSITIONS) {
    for (const text of lines) {
      const match = pattern.exec(text);
      if (!match) continue;
      const [line, column] = match.slice(1).filter(Boolean).map(Number);
      const file = text
        .slice(0, match.index + '.alp'.length + 1)
        .match(FILE_NAME)
        ?.at(-1);
      return { file, line, column };
    }
  }
  return undefined;
}

function findCategory(text: string | undefined): string | undefined {
  if (text === undefined || !CATEGORY.test(text)) return undefined;
  const word = CATEGORY.exec(text.replace(FILE_NAME, ''))?.[1];
  return word && `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()}Error`;
}

function fromJson(value: Json, given: string, depth: number): ErrorDetails | undefined {
  if (typeof value !== 'object' || value === null || depth > 8) return undefined;
  if (isJsonObject(value)) {
    if (WARNING.test(getStrings(value, 'severity', 'level')[0] ?? '')) return undefined;
    const own = fromRecord(value, given);
    if (own.category && own.line !== undefined) return own;
    const inner = Object.entries(value).flatMap(([key, item]) =>
      WARNING.test(key.replace(/s$/, '')) ? [] : [item],
    );
    return fromJson(inner, given, depth) ?? (own.category ? own : undefined);
  }
  for (const item of value) {
    const found = typeof item === 'string' ? fromText([item], given) : fromJson(item, given, depth + 1);
    if (found?.category && (found.line !== undefined || typeof item !== 'string')) return found;
  }
  return undefined;
}

function fromRecord(record: JsonObject, given: string): ErrorDetails {
  const labels = getStrings(record, 'category', 'type', 'kind', 'name', 'class', 'error', 'code');
  const worded = fromText([[...labels, ...getStrings(record, 'message')].join(': ')], given);
  const category = worded.category ?? labels.map((label) => findCategory(`${label}Error`)).find(Boolean);
  const holders = [record, ...POSITION_KEYS.map((key) => record[key])]
    .filter(isJsonObject)
    .flatMap((holder) => (isJsonObject(holder.start) ? [holder, holder.start] : [holder]));
  const numberAt = (...keys: string[]): number | undefined =>
    holders.flatMap((holder) => keys.map((key) => Number(holder[key] ?? Number.NaN))).find(Number.isInteger);
  return {
    category,
    file: holders.flatMap((holder) => getStrings(holder, 'file', 'filename', 'path'))[0] ?? worded.file,
    line: numberAt('line', 'lineNumber', 'line_number', 'lineno', 'row') ?? worded.line,
    column: numberAt('column', 'col', 'columnNumber', 'column_number') ?? worded.column,
  };
}

function getStrings(record: JsonObject, ...keys: string[]): string[] {
  return keys.map((key) => record[key]).filter((value) => typeof value === 'string');
}
