import {
  BOM,
  type Diagnostic,
  detectBinaryFile,
  detectOversizedFile,
  type Finding,
  finding,
  LIMITS,
  LineIndex,
  replaceFix,
  spend,
  toDiagnostics,
  tooManyPartsFinding,
  withinBudget,
} from '../../core';
import { countParts } from './count-parts';
import { inferReading } from './infer-reading';
import { detectOtherFormat } from './other-formats';
import { Parser } from './parser';
import { Reader } from './reader';
import { missingReason } from './status-reason';
import type { Document, Trivia } from './tree';
import { verifySyntaxFixes } from './verify-fixes';
import { predatesVersion9 } from './version';

export interface ParseResult {
  tree: Document;
  /** The syntax diagnostics under the default profile. Their `file` is empty. */
  diagnostics: Diagnostic[];
}

export interface ParsedFile {
  tree: Document;
  findings: Finding[];
  isUnread?: true;
  /** True when the findings of one section depend on another, so that an edit has the whole file parsed again. */
  isIndivisible?: boolean;
  /** The parts that were counted for the tree, until `reparseFile` has counted them again for a shifted copy. */
  uncopiedParts?: number;
}

const STRAY_CR = /\r(?!\n)/g;

/** Reads one file into a lossless tree. It never throws: mistakes are diagnostics, and the rest is kept. */
export function parse(text: string): ParseResult {
  // Counting parts adds a sixth to the time, and one short text fits in memory whatever it holds.
  const { tree, findings } = parseFile(text, text.length > LIMITS.fileSize / 4);
  const lines = new LineIndex(text);
  return { tree, diagnostics: toDiagnostics('', findings, 'default', () => lines) };
}

export function parseFile(text: string, countsParts = true): ParsedFile {
  const refusal = detectUnreadable(text);
  if (refusal) return unreadFile(text, refusal);
  const read = (): ParsedFile => {
    const parts = countsParts ? countParts(text) : 0;
    spend(parts);
    return { ...readAndVerify(text), uncopiedParts: parts };
  };
  return withinBudget(read, () => unreadFile(text, tooManyPartsFinding()));
}

export function detectUnreadable(text: string): Finding | undefined {
  return detectBinaryFile(text) ?? detectOtherFormat(text) ?? detectOversizedFile(text);
}

/** Pass `isLegacy` for a text that is only part of a file, and so may not hold its version. */
export function readAndVerify(text: string, isLegacy?: boolean): ParsedFile {
  const parsed = readFile(text, isLegacy);
  verifySyntaxFixes(text, parsed.findings, (block) => readFile(block).findings);
  return parsed;
}

function readFile(text: string, isLegacy?: boolean): ParsedFile {
  const source = text.includes('\r') ? text.replace(STRAY_CR, '\n') : text;
  const reader = new Reader(source, text, inferReading);
  const parser = new Parser(reader);
  parser.file();
  const tree = buildDocument(text, parser.children, reader.trivia);

  let { findings } = reader;
  for (const status of parser.reasonless)
    findings.push(missingReason(status, isLegacy ?? predatesVersion9(tree)));
  if (source !== text) findings = withStrayCarriageReturns(text, findings);
  if (text.startsWith(BOM)) {
    const message =
      'Expected UTF-8 without a byte order mark, found one, and skipped it. Save the file as plain UTF-8.';
    const fix = { title: 'Remove the byte order mark', safe: true, edits: [{ kind: 'remove-bom' as const }] };
    findings.unshift(finding('byte-order-mark', { start: 0, end: 1 }, message, fix));
  }
  return { tree, findings, isIndivisible: source !== text || reader.indentation.isFileAmbiguous };
}

/** Builds the result for a file that is not parsed at all. Its whole text is kept as skipped trivia. */
function unreadFile(text: string, reason: Finding): ParsedFile {
  const tree = buildDocument(text, [], [{ kind: 'Skipped', start: 0, end: text.length, text }]);
  return { tree, findings: [reason], isUnread: true, isIndivisible: true };
}

export function buildDocument(source: string, children: Document['children'], trivia: Trivia[]): Document {
  return { kind: 'Document', start: 0, end: source.length, source, children, trivia };
}

/** Reports each lone CR, which is read as a line end. In a file with LFs, other findings on its line are dropped. */
function withStrayCarriageReturns(text: string, findings: Finding[]): Finding[] {
  const strays = Array.from(text.matchAll(STRAY_CR), ({ index }) => ({ start: index, end: index + 1 }));
  const message = 'Expected LF or CRLF to end a line, found a carriage return (CR) on its own.';
  const [first] = strays;
  if (first && !text.includes('\n')) {
    const edits = strays.map((stray) => ({ ...stray, text: '\n' }));
    const fix = { title: 'Change the line ends to LF', safe: true, edits };
    const found = finding('stray-carriage-return', first, `${message} Save the file with LF line ends.`, fix);
    return [found, ...findings];
  }
  const lines = new LineIndex(text);
  const getLine = (offset: number): number => lines.position(offset).line;
  const affectedLines = new Set(strays.flatMap(({ start }) => [getLine(start), getLine(start) + 1]));
  const strayFindings = strays.map((stray) => {
    const remove = replaceFix('Remove the carriage return', 'guess', stray, '');
    const endsLine = /[\r\n]/.test(text.charAt(stray.end));
    const split = endsLine ? undefined : replaceFix('Start a new line', 'guess', stray, '\n');
    return finding('stray-carriage-return', stray, `${message} Remove it.`, remove, split);
  });
  return [...strayFindings, ...findings.filter(({ start }) => !affectedLines.has(getLine(start)))];
}
