import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { writeReport } from '../share';
import { buildTestSnapshot } from '../testing/language';
import { comparison, outgoingComparisons } from './comparison';

const VALID = buildTestSnapshot({ 'a.alp': '@task a\n  name: Pay\n  max_retries: 3\n' });
const INVALID = buildTestSnapshot({ 'a.alp': '@task a\n\tname: Pay\n' });
const accepts = (objects, name = 'theirs') => ({
  name,
  status: 0,
  stdout: JSON.stringify(objects),
  stderr: '',
});
const rejects = (stderr, name = 'theirs') => ({ name, status: 1, stdout: '', stderr });

function report(snapshot, outputs, leadIndex = 0, link = 'https://example.org/') {
  const comparisons = outputs.map((observed) => ({ ...comparison(snapshot, observed, false), observed }));
  const { files, analysis } = snapshot;
  const lead = comparisons[0].disagreements[leadIndex];
  return writeReport({
    files,
    diagnostics: analysis.diagnostics,
    comparisons,
    lead,
    link,
    version: '1',
    expected: '',
  });
}
const account = ({ body }) =>
  body.slice(body.indexOf('### Expected'), body.indexOf('\n\n### Files')).split('\n\n');

test('two rejections differ when their lines or categories do', () => {
  const summaries = (stderr) =>
    comparison(INVALID, rejects(stderr), false).disagreements.map(({ summary }) => summary);
  expect(summaries('IndentationError at line 2')).toEqual([]);
  expect(summaries('IndentationError at line 1')).toEqual(['reports the error on another line']);
  expect(summaries('SyntaxError at line 2')).toEqual(['reports SyntaxError for IndentationError']);
});

test('shared output is compared with the shared files alone', () => {
  const whole = buildTestSnapshot({ 'a.alp': '@task a\n', 'secret.alp': '@task secret\n' });
  const withheld = { files: [{ path: 'secret.alp' }], env: [] };
  expect(outgoingComparisons(whole, withheld, [accepts([{ _type: 'task', id: 'a' }])], false)).toMatchObject([
    { disagreements: [] },
  ]);
});

test('a report gives our reading as Expected and theirs as Actual, the chosen field first', () => {
  const written = report(
    VALID,
    [accepts([{ _type: 'task', id: 'a', max_retries: '3' }]), rejects('No.', 'third')],
    1,
  );
  expect(written.title).toBe('`theirs`: a number is read as text: @task a.max_retries');
  expect(account(written)).toEqual([
    '### Expected',
    'ALP Playground accepts the files: `1 object`.',
    '`@task a.max_retries` at `a.alp:3` is `3`.',
    '### Actual',
    '`theirs` accepts the files: `1 object`.',
    '`@task a.max_retries` at `a.alp:3` is `"3"`.',
    'The difference: `a number is read as text`.',
    'Other differences:',
    '```text\na.alp:2: @task a.name: expected "Pay", got nothing\n```',
    '### Other parsers',
    '- `third` rejects the files: `No.`. It has 1 difference from our reading.',
  ]);
});

test('a report’s title fits each kind of disagreement, and a rejection is quoted', () => {
  const rejected = report(VALID, [rejects('SyntaxError: no numbers at line 3\n')]);
  expect(rejected.title).toBe('`theirs`: rejects valid input: SyntaxError: no numbers at line 3');
  expect(account(rejected).slice(-2)).toEqual([
    'Its stderr:',
    '```text\nSyntaxError: no numbers at line 3\n```',
  ]);
  expect(report(INVALID, [accepts([])]).title).toMatch(
    /^`theirs`: accepts invalid input: IndentationError: /,
  );
  const hung = { ...rejects('[stopped after 5 s]'), status: null };
  expect(report(VALID, [hung]).title).toBe('`theirs`: was stopped after 5 s');
});

test('a name or output stays text in a report', () => {
  const piece = fc.constantFrom(
    '`',
    '```',
    '~~~',
    '\n',
    '\r',
    ' ',
    '<img src=x>',
    '[a](b)',
    '# h',
    '@you',
    '\u202E',
    '\u001B',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const staysText = fc.property(text, text, fc.boolean(), (name, said, isAccepted) => {
    const observed = isAccepted
      ? accepts([{ _type: 'task', id: 'a', name: said, [said]: name }], name)
      : rejects(said, name);
    const { title, body } = report(VALID, [observed, observed]);
    expect(marked.parse(body).replace(/<code[^>]*>[^<]*<\/code>/g, '')).not.toMatch(/<img|<h1|href="b"|@/);
    for (const unsafe of ['\u202E', '\u001B', '\r']) expect(title + body).not.toContain(unsafe);
  });
  fc.assert(staysText, { seed: 1, numRuns: 300 });
});

test('a report of long output and many differences fits GitHub’s limit', () => {
  const files = Object.fromEntries(Array.from({ length: 1_100 }, (_, n) => [`f${n}.alp`, `@task t${n}\n`]));
  const flood = '\u0001'.repeat(100_000);
  const outputs = [{ ...accepts([], flood), stderr: flood }, ...Array(19).fill(rejects(flood, flood))];
  const { body } = report(buildTestSnapshot(files), outputs, 999, 'x'.repeat(20_000));
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toMatch(/Left out for length: \d+ differences.\n\nThere are more/);
});
