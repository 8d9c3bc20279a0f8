import {
  decodeUtf8,
  inMebibytes,
  isJsonObject,
  type Json,
  type JsonObject,
  printable,
  quote,
  truncate,
} from '../core';
import type { Difference } from './diff';
import type { CaseReport, SuiteReport } from './report';

/** The part of a `SuiteReport` that the matrix shows. Written as JSON, it is a report again. */
export interface ParserReport extends Pick<SuiteReport, 'parser' | 'strict'> {
  /** How the parser was run, and any caveats. */
  note?: string;
  cases: ReportedCase[];
}

/** Version 0.1 of the harness wrote no `digest`, `cause` or `said`. */
export interface ReportedCase
  extends Pick<CaseReport, 'name' | 'passed'>,
    Partial<Pick<CaseReport, 'digest' | 'message' | 'cause' | 'said' | 'differences' | 'order'>> {
  /** Any text, since a later harness may know more faults. */
  fault?: string;
}

export class ReportError extends Error {}

export const MAX_REPORT_SIZE = 8 * 1024 * 1024;
const MAX_CASES = 10_000;
const MAX_DIFFERENCES = 20;
const MAX_NAME_LENGTH = 60;
const MAX_TEXT_LENGTH = 300;
const MAX_NOTE_LENGTH = 2000;
const ADVICE = 'Make one with `alp-test-harness --format json`.';

/** Throws a `ReportError` for a file that is too large, so that a caller need not read it. */
export function checkReportSize(file: string, size: number): void {
  if (size <= MAX_REPORT_SIZE) return;
  throw new ReportError(
    `${quote(file)} is ${inMebibytes(size)}, and a report may be at most ${inMebibytes(MAX_REPORT_SIZE)}.`,
  );
}

/** Reads the untrusted bytes of a harness's JSON report. Throws a `ReportError` that names `file` and the fault. */
export function readReport(file: string, bytes: Uint8Array): ParserReport {
  checkReportSize(file, bytes.length);
  // Windows PowerShell's `>` writes UTF-16 with this byte order mark.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  const text = (isUtf16 ? new TextDecoder('utf-16le').decode(bytes) : decodeUtf8(bytes))?.trim();
  if (text === undefined || text.includes('\0'))
    throw new ReportError(`${quote(file)} is not UTF-8 text. If it is a report, save it again as UTF-8.`);
  try {
    return toReport(parseJson(text), file.replace(/(?<=.)\.json$/i, ''));
  } catch (error) {
    if (!(error instanceof ReportError)) throw error;
    throw new ReportError(`${quote(file)} is not a report: ${error.message}. ${ADVICE}`);
  }
}

function parseJson(text: string): Json {
  if (text === '') throw new ReportError('it is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ReportError(`it is not JSON (${toLine(String(error), MAX_TEXT_LENGTH)})`);
  }
}

function toReport(json: Json, defaultName: string): ParserReport {
  if (!isJsonObject(json) || !Array.isArray(json.cases)) throw new ReportError('it has no list of `cases`');
  if (json.cases.length === 0) throw new ReportError('its list of `cases` is empty');
  if (json.cases.length > MAX_CASES)
    throw new ReportError(`it has more than ${MAX_CASES.toLocaleString('en-US')} cases`);

  const cases = json.cases.map((entry, index) => toCase(entry, `cases[${index}]`));
  const names = new Set<string>();
  for (const { name } of cases) {
    if (names.has(name)) throw new ReportError(`it has the case ${quote(name)} twice`);
    names.add(name);
  }
  const parser = toObject(json.parser ?? {}, 'parser');
  return {
    parser: {
      name: toText(parser.name, 'parser.name', MAX_NAME_LENGTH) ?? toLine(defaultName, MAX_NAME_LENGTH),
      version: toText(parser.version, 'parser.version', MAX_NAME_LENGTH),
    },
    note: toText(json.note, 'note', MAX_NOTE_LENGTH),
    // Only a strict run fails a case with `differs`, which tells the mode of a report that does not state it.
    strict: json.strict === true || cases.some(({ fault }) => fault === 'differs'),
    cases,
  };
}

function toCase(json: Json, path: string): ReportedCase {
  const entry = toObject(json, path);
  const read = (key: string) => toText(entry[key], `${path}.${key}`);
  const name = read('name');
  if (name === undefined) throw wrongValue(`${path}.name`, "a case's name");
  if (typeof entry.passed !== 'boolean') throw wrongValue(`${path}.passed`, 'true or false');
  const listed = entry.differences ?? [];
  if (!Array.isArray(listed)) throw wrongValue(`${path}.differences`, 'a list');
  const differences = listed
    .slice(0, MAX_DIFFERENCES)
    .map((item, index) => toDifference(item, `${path}.differences[${index}]`));
  return {
    name,
    digest: read('digest'),
    passed: entry.passed,
    fault: read('fault'),
    message: read('message'),
    cause: read('cause'),
    said: read('said'),
    differences: differences.length > 0 ? differences : undefined,
    order: read('order'),
  };
}

function toDifference(json: Json, path: string): Difference {
  const entry = toObject(json, path);
  const read = (key: string) => toText(entry[key], `${path}.${key}`);
  return { path: read('path') ?? '', expected: read('expected'), actual: read('actual') };
}

function toObject(json: Json, path: string): JsonObject {
  if (isJsonObject(json)) return json;
  throw wrongValue(path, 'an object');
}

/** Blank text counts as absent. */
function toText(json: Json | undefined, path: string, maxLength = MAX_TEXT_LENGTH): string | undefined {
  if (json === undefined || json === null) return undefined;
  if (typeof json !== 'string') throw wrongValue(path, 'text');
  return toLine(json, maxLength) || undefined;
}

function toLine(text: string, maxLength: number): string {
  const line = truncate(text.trim(), maxLength).replace(/\r?\n/g, ' ');
  return truncate(printable(line), maxLength);
}

function wrongValue(path: string, expected: string): ReportError {
  return new ReportError(`\`${path}\` must be ${expected}`);
}
