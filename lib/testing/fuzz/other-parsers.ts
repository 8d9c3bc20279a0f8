import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { createAnalyzer } from '../../analysis/analyze';
import { comparisonReport } from '../../cli/comparison-report';
import { printAnswer, readAnswer } from '../../cli/parsers/answer';
import {
  compareOutcome,
  fromObserved,
  ReportError,
  readReport,
  toObserved,
  toProtocolOutput,
} from '../../compliance';
import { tryParseJson } from '../../core';
import { decodeLink, encodeLink } from '../../share/link';
import { assertInFiles, assertPrintable, withoutColour } from './assertions';

const OUTPUT = 'output.txt';

/** How other parsers word an error. */
const ERRORS = [
  ({ file, line, column, category, message }) => `${file}:${line}:${column}: ${category}: ${message}\n`,
  ({ line, category, message }) =>
    `\u001B[31m${category}\u001B[0m: ${message} at line ${line}\n    at read (a.js:1:2)\n`,
  ({ file, line, category, message }) =>
    JSON.stringify({ errors: [{ type: category, message, loc: { file, line } }] }),
  (error) => JSON.stringify({ status: 1, stdout: '', stderr: error }),
];

const read = ({ [OUTPUT]: _, ...files }) => ({
  files,
  analysis: createAnalyzer().analyze({ files, ignoreSettings: true }),
});

/** Adds to a tree what another parser might print for it. `variant` is any whole number. */
export function addOutput(files, variant) {
  const { diagnostics, objects } = read(files).analysis;
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const output = error ? ERRORS[variant % ERRORS.length](error) : JSON.stringify(objects, null, variant % 2);
  return { ...files, [OUTPUT]: output };
}

export function comparison(tree) {
  const text = tree[OUTPUT];
  if (text === undefined) return;
  const reading = read(tree);
  const { files, analysis } = reading;
  const compare = (outcome, options) => compareOutcome(reading, outcome, options);
  const own = toProtocolOutput(analysis, (file) => file);
  // Errors in other files than ALP's are no concern of another parser.
  if (Object.keys(files).every((path) => path.endsWith('.alp')))
    assert.deepEqual(compare(own).disagreements, [], 'We disagree with our own output.');

  const accepted = { exitCode: 0, stdout: text, stderr: '' };
  const exact = compare(accepted);
  // JSON has no negative zero.
  const [ours, theirs] = [analysis.objects, tryParseJson(text.trim()) ?? null].map((value) =>
    JSON.parse(JSON.stringify(value)),
  );
  const isSame = exact.ours.verdict === 'accepts' && isDeepStrictEqual(ours, theirs);
  assert.equal(
    exact.disagreements.length === 0,
    isSame,
    'The parsers agree only if their objects are equal.',
  );
  if (isSame) assert.deepEqual(compare(accepted, { loose: true }), exact, '`--loose` finds more.');

  const rejected = { exitCode: 1, stdout: '', stderr: text };
  const stopped = { ...rejected, exitCode: null, ended: { by: 'timeout', detail: '2 s' } };
  for (const outcome of [accepted, rejected, stopped, readAnswer(text) ?? accepted]) {
    const result = compare(outcome, { sameError: true });
    for (const { location } of [result.theirs, ...result.disagreements])
      if (location) assertInFiles(location, files, 'A disagreement');
    assertPrintable(comparisonReport(result, 'other', { files, show: (file) => file }, withoutColour));
    const [recording] = decodeLink(
      encodeLink({ files: { 'a.alp': '' }, observed: [toObserved('other', outcome)] }),
    ).observed;
    assert.deepEqual(
      compare(fromObserved(recording), { sameError: true }),
      result,
      'A recording compares otherwise.',
    );
  }
  assert.deepEqual(readAnswer(printAnswer(rejected)), rejected, 'A batch changes an answer.');
}

export function reports({ 'report.json': text }) {
  if (text === undefined) return;
  const report = tryReadReport(text);
  if (report)
    assert.deepEqual(
      tryReadReport(JSON.stringify(report)),
      report,
      'A report changes when it is read again.',
    );
}

function tryReadReport(text) {
  try {
    return readReport('report.json', new TextEncoder().encode(text));
  } catch (error) {
    if (!(error instanceof ReportError)) throw error;
    return undefined;
  }
}
