// The lines with which a parser answers in the batch protocol.

import { type Outcome, readError } from '../../compliance';
import { escapeHighControls, isJsonObject, type Json, tryParseJson } from '../../core';

export function printAnswer({ exitCode, stdout, stderr }: Outcome): string {
  return `${escapeHighControls(JSON.stringify({ status: exitCode, stdout, stderr }))}\n`;
}

/**
 * An answer is `{ status, stdout, stderr }`, or for short the list of objects, or an error as JSON. Any other line,
 * such as a log's, gives undefined.
 */
export function readAnswer(line: string): Outcome | undefined {
  const text = line.trim();
  // An indented line is part of something else, even if it is JSON by itself.
  const answer = /^\uFEFF?[[{]/.test(line) ? tryParseJson(text) : undefined;
  if (Array.isArray(answer)) return { exitCode: 0, stdout: text, stderr: '' };
  if (!isJsonObject(answer)) return undefined;

  const { status, stdout, stderr, objects, error, errors } = answer;
  if (typeof status === 'number' && (stdout !== undefined || stderr !== undefined))
    return { exitCode: status, stdout: toText(stdout), stderr: toText(stderr) };
  const hasError = Boolean(error) || (Array.isArray(errors) && errors.length > 0);
  if (!hasError && (Array.isArray(objects) || status === 0))
    return { exitCode: 0, stdout: toText(objects), stderr: '' };
  if (!hasError && !('category' in answer) && status !== 1 && !readError(text, '').category) return undefined;
  const isMessageAlone = typeof error === 'string' && !('line' in answer || 'category' in answer);
  return { exitCode: 1, stdout: '', stderr: isMessageAlone ? error : text };
}

function toText(value: Json | undefined): string {
  if (typeof value === 'string') return value;
  try {
    return value == null ? '' : JSON.stringify(value);
  } catch {
    // The value is nested too deeply to print, and counts as no output.
    return '';
  }
}
