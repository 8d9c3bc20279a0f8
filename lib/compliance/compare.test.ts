import { describe, expect, test } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { lines } from '../testing/analysis';
import { compareOutcome } from './compare';
import { callModule } from './module';
import { fromObserved, toObserved } from './protocol';
import { readErrorMessage } from './read-error';
import { createDisagreementShrinker } from './shrink';

const VALID = {
  'a.alp': lines('@repo', '  id: a', '  tags:', '    - x', '    - y', '---', '@repo', '  id: b'),
};
const INVALID = { 'a.alp': lines('@task', '  id: a', '  priority: extreme', '\tname: A') };
const analyze = (files, profile) => createAnalyzer().analyze({ files, profile });
const printed = (objects) => ({ exitCode: 0, stdout: JSON.stringify(objects), stderr: '' });
const refused = (stderr, exitCode = 1) => ({ exitCode, stdout: '', stderr });
const compare = (files, outcome, options) =>
  compareOutcome({ files, analysis: analyze(files) }, outcome, options);
const brief = ({ disagreements }) =>
  disagreements.map(
    ({ kind, summary, location: at }) => `${kind}${at ? ` ${at.file}:${at.line}` : ''}: ${summary}`,
  );
const [a, b] = analyze(VALID).objects;

test.each([
  [printed([a, b]), 'accepts', []],
  [printed([{ ...a, tags: ['x', 1] }, b]), 'accepts', ['field a.alp:5: text is read as a number']],
  [printed([a]), 'accepts', ['field a.alp:7: an object is missing']],
  [printed([a, { ...b, more: 1 }]), 'accepts', ['field a.alp:7: a field is added']],
  [printed([b, a]), 'accepts', ['order a.alp:7: gives @repo b before @repo a']],
  [printed({}), 'accepts', ['field: the output is not a list of objects']],
  [refused('SyntaxError: no at line 4'), 'rejects', ['rejected a.alp:4: rejects valid input']],
  [refused('SyntaxError: no at line 400'), 'rejects', ['rejected: rejects valid input']],
  [refused(''), 'rejects', ['rejected: rejects valid input']],
  [{ ...printed(), stdout: 'ok' }, 'fails', ['failure: accepted the input, but printed no JSON']],
  [refused('', 139), 'fails', ['failure: crashed with exit status 139']],
])('for valid input, outcome %# %2$s', (outcome, verdict, found) => {
  const comparison = compare(VALID, outcome);
  expect([comparison.ours.verdict, comparison.theirs.verdict, brief(comparison)]).toEqual([
    'accepts',
    verdict,
    found,
  ]);
});

describe('for invalid input', () => {
  test('an acceptance is shown at our error', () => {
    expect(brief(compare(INVALID, printed([])))).toEqual(['accepted a.alp:3: accepts invalid input']);
  });

  test.each([
    ['ValidationError at line 3', undefined],
    ['IndentationError at line 4', undefined],
    ['ValidationError at line 2', 'reports the error on another line'],
    ['SyntaxError at line 3', 'reports SyntaxError for ValidationError'],
    ['ValidationError', 'does not say where the error is'],
    ['no', 'names no error category'],
  ])('the rejection "%s" agrees, unless the errors are compared', (stderr, difference) => {
    const { disagreements, errorDifference } = compare(INVALID, refused(stderr));
    expect([disagreements, errorDifference]).toEqual([[], difference]);
    expect(compare(INVALID, refused(stderr), { sameError: true }).disagreements[0]?.summary).toBe(difference);
  });

  test('a module may throw its error as plain data', async () => {
    const outcome = await callModule(() => Promise.reject({ category: 'ValidationError', line: 3 }), INVALID);
    expect(brief(compare(INVALID, outcome, { sameError: true }))).toEqual([]);
  });

  test("a module's accident is a crash, not a rejection", async () => {
    const outcome = await callModule((files) => files.absent.length, INVALID);
    expect(brief(compare(INVALID, outcome))).toEqual(['failure: crashed']);
  });
});

test('an error in a folder is placed only when its file is known', () => {
  const files = { '.alp/project.alp': '@repo a\n', '.alp/rules.alp': '@repo b\n' };
  const place = (stderr) => compare(files, refused(stderr)).theirs.location?.file;
  expect(place('/x/.alp/rules.alp:1:2: SyntaxError')).toBe('.alp/rules.alp');
  expect(place('SyntaxError at line 1')).toBeUndefined();
});

test('the portable profile does not change our verdict', () => {
  const files = { 'a.alp': '@repo a\n' };
  expect(compareOutcome({ files, analysis: analyze(files, 'portable') }, refused('no')).ours.verdict).toBe(
    'accepts',
  );
});

test.each([
  printed([]),
  refused('SyntaxError\n[stopped after 1 s]'),
  { ...refused('', null), ended: { by: 'timeout', detail: '2 s' } },
  { ...refused('one\ntwo\n', null), ended: { by: 'signal', detail: 'SIGSEGV' } },
])('a recording compares as the outcome did: %j', (outcome) => {
  expect(compare(VALID, fromObserved(toObserved('theirs', outcome)))).toEqual(compare(VALID, outcome));
});

test.each([
  ['warning: old\n\u001B[31ma.alp:1: SyntaxError: no\u001B[0m\nmore', 'a.alp:1: SyntaxError: no'],
  ['/p.js:1\nthrow new SyntaxError(x)\n^\n\nRangeError: deep\n    at f (/p.js:1:1)\n', 'RangeError: deep'],
  ['Traceback (most recent call last):\n  File "p.py", line 3\n    x[0]\nKeyError: 0', 'KeyError: 0'],
  ['{\n "type": "SyntaxError",\n "message": "no \\"x\\""\n}', 'SyntaxError: no "x"'],
  ['reading\nfatal: no', 'fatal: no'],
])('the message of %j is %j', (report, message) => expect(readErrorMessage(report)).toBe(message));

describe('shrinking', () => {
  const repos = (...names) =>
    names.map((name, index) => `@repo\n  id: r${index}\n  name: ${name}\n`).join('');

  async function shrink(files, parser, nth = 0) {
    const comparer = { analyze, parse: (tree) => callModule(parser, tree) };
    const outcome = await comparer.parse(files);
    const comparison = compare(files, outcome);
    const start = { disagreement: comparison.disagreements[nth], comparison, outcome };
    const shrinker = createDisagreementShrinker(files, start, comparer);
    await shrinker.advance(() => true);
    return shrinker.result().files;
  }

  test('keeps the chosen field, not another that is misread alike', async () => {
    const lower = (files) => JSON.parse(JSON.stringify(analyze(files).objects).toLowerCase());
    const files = { 'a.alp': repos('One', 'two', 'Three'), 'b.alp': repos() };
    expect(await shrink(files, lower, 1)).toEqual({ 'a.alp': '@repo\n  id: r2\n  name: Three\n' });
  });

  test('keeps the same rejection, and keeps the input valid', async () => {
    const picky = (files) => {
      const text = Object.values(files).join('');
      if (text.includes('é'))
        throw new SyntaxError(`accent at line ${text.split('é')[0].split('\n').length}`);
      throw new SyntaxError('something else');
    };
    expect(await shrink({ 'a.alp': repos('a', 'é', 'c') }, picky)).toEqual({
      'a.alp': '@repo\n  id: r1\n  name: é\n',
    });
  });

  test('keeps the mistake that the other parser accepts', async () => {
    const files = { 'a.alp': `${repos('a', 'b')}@task\n  id: t\n  name: T\n  priority: extreme\n` };
    expect(await shrink(files, () => [])).toEqual({ 'a.alp': '@task\n  id: t\n  priority: extreme\n' });
  });
});
