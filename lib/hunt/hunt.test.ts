import { describe, expect, test } from 'vitest';
import { BUGS, createPlantedComparer, huntBugs } from '../testing/planted-bugs';
import { buildHeadings } from './headings';
import { Hunt } from './hunt';
import { findTraits } from './traits';

const TASK = '@task\n  id: a\n';
const REJECTS = 'rejects valid input: SyntaxError: unexpected character';
/** For each planted bug: its cause, what its input needs, and the shrunk input. */
const EXPECTED = {
  'drops the last list item': ['a list item is missing', [], `${TASK}  tags:\n    - a\n    - a\n`],
  'reads true as text': ['a Boolean is read as text', [], `${TASK}  notes: true\n`],
  'cuts text at //': ['text is cut short', ['`/` in text'], /^@task\n {2}id: a\n {2}name: .?\/\/.?\n$/],
  'cuts text at #': ['text is cut short', ['`#` in text'], `${TASK}  name: #\n`],
  'rejects CRLF': [REJECTS, ['CRLF line ends'], '@task\r\n  id: a\r\n'],
  'rejects a byte order mark': [REJECTS, ['a byte order mark'], `\uFEFF${TASK}`],
  'accepts tabs': ['accepts invalid input: tab-indentation', [], /^@task\n(.*\n)?\t.*\n$/],
  'throws on one type': [/^crashed: TypeError/, [], '@memory\n  id: a\n'],
  'loses non-ASCII': ['text differs outside ASCII', ['a character outside ASCII'], `${TASK}  name: é\n`],
  'trims multi-line text': [
    'text differs in white space',
    expect.arrayContaining(['multi-line text']),
    /^(.*\n){2} {2}\w+: \|\n(.*\n){2,3}$/,
  ],
  'truncates long values': ['text is cut short', ['a long value'], /^(.*\n){2} {2}name: .{256,300}\n$/],
  'sorts the objects': ['the objects are in another order', [], `@task\n  id: b\n${TASK}`],
  'hangs on an inline list': ['was stopped after 2 s', ['an inline list'], /^(.*\n){2} {2}\w+: \[., .\]\n$/],
};

const toMatcher = (row) => row.map((part) => (part instanceof RegExp ? expect.stringMatching(part) : part));
const summarize = (hunt) =>
  hunt.findings().map(({ example, needs }) => [example.disagreement.cause, needs, example.text]);

describe('a hunt', () => {
  test.each(Object.keys(BUGS))('finds once, and shrinks, a parser that %s', async (name) => {
    expect(summarize(await huntBugs([BUGS[name]], 1, 400))).toEqual([toMatcher(EXPECTED[name])]);
  });

  test('tells all the bugs apart in one parser, though several have the same cause', {
    tags: ['slow'],
  }, async () => {
    const hunt = await huntBugs(Object.values(BUGS), 1, 500);
    const found = summarize(hunt);
    expect(new Set(buildHeadings(hunt.findings())).size).toBe(found.length);
    expect(found).toEqual(expect.arrayContaining(Object.values(EXPECTED).map(toMatcher)));
    expect(found).toHaveLength(Object.keys(BUGS).length);
  });

  test('finds nothing in our own engine', async () => {
    expect(summarize(await huntBugs([], 2, 500))).toEqual([]);
  });

  test('merges the causes of one bug', async () => {
    const stripComments = { text: (text) => text.replace(/\/\/.*/g, '') };
    const [finding, ...rest] = (await huntBugs([stripComments], 1, 400)).findings();
    expect(rest).toEqual([]);
    const kinds = [finding.example, ...finding.others].map(({ disagreement }) => disagreement.kind);
    expect(new Set(kinds)).toEqual(new Set(['field', 'rejected']));
  });

  const cutAtColon = (_, value) => (typeof value === 'string' ? value.split(':')[0] : value);
  const crash = { exitCode: 1, stdout: '', stderr: "TypeError: null has no 'x'" };
  const refusal = { exitCode: 1, stdout: '', stderr: 'ValidationError: must be array' };
  test.each([
    [
      'text is cut short (needs `:` in text)',
      { objects: (read) => JSON.parse(JSON.stringify(read), cutAtColon) },
    ],
    [
      "crashed: TypeError: null has no 'x'",
      { outcome: (text) => /(?<!status): \[ ?\]$/m.test(text) && crash },
    ],
  ])('gives one finding for: %s', { tags: ['slow'] }, async (heading, bug) => {
    expect(buildHeadings((await huntBugs([bug], 1, 640)).findings())).toEqual([heading]);
  });

  test('adds the inputs to headings that would be the same', () => {
    const disagreement = { kind: 'rejected', cause: refusal.stderr, identity: refusal.stderr };
    const findings = ['a', 'b'].map((text) => ({ example: { text, disagreement }, needs: [] }));
    expect(buildHeadings(findings)).toEqual([`${refusal.stderr}, for "a"`, `${refusal.stderr}, for "b"`]);
  });

  test('skips the samples that would hang again', async () => {
    const { progress } = await huntBugs([BUGS['hangs on an inline list']], 1, 200);
    expect(progress.skipped).toBeGreaterThan(3);
  });

  test('has its findings so far while it waits for a parser', async () => {
    const planted = createPlantedComparer([BUGS['rejects CRLF']]);
    let stall = () => {};
    const parse = (files) => (hunt.findings().length > 0 ? new Promise(stall) : planted.parse(files));
    const hunt = new Hunt({ ...planted, parse }, 1);
    await new Promise((resolve) => {
      stall = resolve;
      hunt.run(400);
    });
    expect(hunt.findings()).toMatchObject([
      { isShrunk: false, samples: 1, example: { disagreement: { cause: REJECTS } } },
    ]);
  });
});

test('`[x]` is an inline list only in a field that takes a list', () => {
  const needs = ['tags', 'status'].map((key) => findTraits(`${TASK}  ${key}: [x]\n`).unusual);
  expect(needs).toEqual([['an inline list'], []]);
});
