// The list of known failures: a case's name a line, with `#` comments on lines of their own or after a name.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Result } from '../../compliance';
import { BOM, decodeUtf8, detectBinaryFile, detectLineEnd, wrongEncodingFinding } from '../../core';
import { replaceFile, writeNewFiles } from '../disk/write';
import { UsageError } from '../main';

const NEW_FILE =
  '# The cases that may fail, one a line. Update with alp-test-harness --update-known-failures.\n\n';

/** A `#` inside a word is part of a name, and so is `\#`. */
const COMMENT = /(?<!\S)(#.*)/s;

interface Entry {
  line: string;
  /** The comments and blank lines between it and the name before. */
  above: string[];
}

/** Gives the file's text, or that of a new list if the file may be missing and is. */
export function readKnownFailures(path: string, mayBeMissing = false): string {
  if (!existsSync(path)) {
    if (mayBeMissing) return NEW_FILE;
    throw new UsageError(`${path} does not exist. Add --update-known-failures to write it.`);
  }
  if (statSync(path).isDirectory())
    throw new UsageError(`${path} is a folder, not a list of known failures.`);
  const bytes = readFileSync(path);
  const text = bytes.toString();
  const problem = detectBinaryFile(text) ?? (decodeUtf8(bytes) === undefined && wrongEncodingFinding(text));
  if (problem) throw new UsageError(`${path}: ${problem.message}`);
  return text;
}

export async function writeKnownFailures(path: string, text: string): Promise<void> {
  if (!existsSync(path)) await writeNewFiles(dirname(path), { [basename(path)]: text });
  else if (!statSync(path).isFile() || readFileSync(path, 'utf8') !== text) await replaceFile(path, text);
}

export function listKnownFailures(text: string): Set<string> {
  return new Set(splitLines(text).map(readName).filter(Boolean));
}

/**
 * Gives the names that the list should hold after a run, in the suite's order. A case that did not run stays as it
 * was. A name that the suite lacks is dropped, unless filters limited the run to some cases.
 */
export function updateNames(
  listed: ReadonlySet<string>,
  suite: ReadonlySet<string>,
  results: readonly Result[],
  isFiltered: boolean,
): Set<string> {
  const fails = new Map(results.map((result) => [result.case.name, result.verdict.failure !== undefined]));
  const names = isFiltered ? [...suite, ...listed] : [...suite];
  return new Set(names.filter((name) => fails.get(name) ?? listed.has(name)));
}

/**
 * Rewrites a list so that it holds `names`, in their order. A name keeps the comments above and after it. When it is
 * removed, the comments above it stay, since they may be about the names that follow too.
 */
export function rewriteKnownFailures(text: string, names: readonly string[]): string {
  const wanted = new Set(names);
  const entries = new Map<string, Entry>();
  let header: string[] | undefined;
  let above: string[] = [];
  for (const line of splitLines(text)) {
    const name = readName(line);
    if (name === '') {
      above.push(line);
      continue;
    }
    // The header ends at its last blank line, or else at the first name.
    header ??= above.splice(0, above.map((comment) => comment.trim()).lastIndexOf('') + 1 || above.length);
    if (!wanted.has(name)) continue;
    const earlier = entries.get(name);
    if (earlier) earlier.above.push(...above, ...(COMMENT.exec(line)?.slice(1) ?? []));
    else entries.set(name, { line, above });
    above = [];
  }
  header ??= above.splice(0);

  const body = names.flatMap((name) => {
    const entry = entries.get(name);
    return entry ? [...entry.above, entry.line] : name.replace(/(?<=\s)#/g, '\\#');
  });
  const lineEnd = detectLineEnd(text);
  const lines = [...header, ...body, ...above].map((line) => line + lineEnd);
  return (text.startsWith(BOM) ? BOM : '') + lines.join('');
}

function splitLines(text: string): string[] {
  const lines = text.replace(BOM, '').split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

function readName(line: string): string {
  return line.replace(COMMENT, '').trim().replaceAll('\\#', '#');
}
