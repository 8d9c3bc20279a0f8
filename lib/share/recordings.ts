import { type Files, getOwn, isJsonObject, type Json, printable, truncate, tryParseJson } from '../core';
import type { Observed } from './link-state';

/** Another parser's output, with the files that the parser was given. */
export interface Recording extends Observed {
  files: Files;
}

const MAX_NAME_LENGTH = 60;
const ERROR_KEYS = ['error', 'errors', 'message'];

export function isSameFiles(a: Files, b: Files): boolean {
  if (a === b) return true;
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === getOwn(b, path));
}

/** The output of the recordings that describe exactly these files. Any other recording is stale. */
export function listFreshOutput(recordings: readonly Recording[], files: Files): Observed[] {
  return recordings
    .filter((recording) => isSameFiles(recording.files, files))
    .map(({ name, status, stdout, stderr }) => ({ name, status, stdout, stderr }));
}

/** A recording's name as one short line that is safe to show. */
export function formatParserName(name: string): string {
  return truncate(printable(truncate(name.trim(), MAX_NAME_LENGTH)), MAX_NAME_LENGTH) || 'Unnamed parser';
}

/** Guesses whether pasted output is a parser's objects, and not its error. */
export function looksAccepted(output: string): boolean {
  const isObject = (item: Json | undefined): boolean =>
    isJsonObject(item) && ('_type' in item || !ERROR_KEYS.some((key) => key in item));
  const value = tryParseJson(output.trim());
  return Array.isArray(value) ? value.every(isObject) : isObject(value);
}
