import { checkAlp } from '../alp/check-whole';
import type { JsonObject } from '../core';
import { toDifference } from './diff';
import { applyStrictMode, judge, type Result } from './judge';
import { listErrors, type Results, toProtocolOutput } from './protocol';
import type { Case, ErrorDetails } from './suite';

export type Baseline =
  { kind: 'valid'; expected: JsonObject[] } | { kind: 'invalid'; expected: ErrorDetails };

/** Judges our own engine in this process, like any other parser, and also compares the diagnostic code. */
export function judgeEngine(
  item: Case,
  { strict = false, now }: { strict?: boolean; now?: string } = {},
): Result {
  const analysis = checkAlp({ files: item.files, now });
  const outcome = toProtocolOutput(analysis, (file) => file);
  const verdict = judge(item, outcome);
  const code = listErrors(analysis)[0]?.code;
  if (verdict.error) verdict.error.code = code;
  const expected = item.kind === 'invalid' ? item.expected?.code : undefined;
  if (expected !== undefined && code !== undefined && code !== expected)
    verdict.differences.push(toDifference({ path: 'code', expected, actual: code }));
  return { case: item, outcome, verdict: strict ? applyStrictMode(verdict) : verdict };
}

/** What a case's `.json` would hold if this analysis is right. `shape` says whether the case is a folder. */
export function buildBaseline(results: Results, shape: 'file' | 'folder'): Baseline {
  const [error] = listErrors(results);
  if (!error) return { kind: 'valid', expected: results.objects };
  const { category, file, line, column, code } = error;
  return { kind: 'invalid', expected: { category, ...(shape === 'folder' && { file }), line, column, code } };
}
