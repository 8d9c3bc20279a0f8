import { describe, expect, test } from 'vitest';
import { format } from '../alp/format/format';
import { createSnapshotBuilder } from '../analysis';
import { createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core';
import { languageService } from '../language-service';
import { fixed, lines, messages, problems, task } from '../testing/analysis';

const ALLOW = '// allow: unknown-field';
const RED = '  colour: red';
const BIG = '  shoe: big';
const TWO = task('a', RED, BIG);

describe('a comment silences', () => {
  test.each([
    ['its own line', task('a', `${RED} ${ALLOW}`, BIG), ['6:3']],
    ['the line under it', task('a', `  ${ALLOW}`, RED, BIG), ['7:3']],
    ['past other comments', task('a', `  ${ALLOW}`, '  // Why.', '', RED, BIG), ['9:3']],
    ['a block, above its marker', `${task('b', RED)}${ALLOW}\n${TWO}${task('c', RED)}`, ['5:3', '17:3']],
    [
      'a nested block',
      lines(
        '@feature f',
        '  name: F',
        '  status: [ ]',
        '  priority: low',
        '  lifecycle_stage: plan',
        `  ${ALLOW}`,
        ...TWO.trimEnd()
          .split('\n')
          .map((line) => `  ${line}`),
        RED,
      ),
      ['13:3'],
    ],
  ])('%s', (_, text, left) => {
    const found = problems(text).filter((problem) => /unknown-field|unused-allow/.test(problem));
    expect(found.map((problem) => problem.replace(/ \w+ unknown-field/, ''))).toEqual(left);
    expect(problems(format(text)).length).toBe(problems(text).length);
  });

  test('the list or text under a key', () => {
    const list = ['  // allow: lone-file-reference', '  depends_on:', '    - -> x', '    - -> y'];
    const text = ['  description: | // allow: interpolation-failed', '    One', '    ${1 +}'];
    expect(problems(task('a', ...list, ...text))).toEqual([]);
  });

  test('only the line of a marker that it follows', () => {
    const text = lines(`@task a // allow: missing-fields, unknown-field`, '  name: A', RED);
    expect(problems(text).map((problem) => problem.replace(/ \w+ /, ' '))).toEqual([
      '1:35 unused-allow',
      '3:3 unknown-field',
    ]);
  });

  test.each([
    '//allow:unknown-field',
    '// allow unknown-field',
    '// Allow:\u00A0unknown-field ',
    '// allow: `unknown-field`,',
    '// allow: [unknown-field]',
    '// allow: unknown-field -- our tool reads it',
    '// allow: unknown-field — our tool reads it',
    '// allow: unknown-field (our tool reads it)',
  ])('when written as %j', (comment) => {
    expect(problems(`${comment}\n${TWO}`.replaceAll('\n', '\r\n'))).toEqual([]);
  });

  test('after another comment, unless its whole line is commented out', () => {
    expect(problems(task('a', `${RED} // ours ${ALLOW}`))).toEqual([]);
    const text = task('a', `  // old: 1 ${ALLOW}`, '  // allow cross-origin calls', RED);
    expect(problems(text)).toEqual([expect.stringMatching(/^7:3 \w+ unknown-field/)]);
  });

  test('nothing from inside a text', () => {
    expect(problems(task('a', '  description: |', `    ${ALLOW}`, RED))).toEqual([
      expect.stringContaining('unknown-field'),
    ]);
  });
});

describe('a code that silences nothing', () => {
  const report = (comment, options) => messages(`${comment}\n${task('a')}`, options);
  test.each([
    [
      ALLOW,
      '1:11',
      'There is no `unknown-field` here to silence. Remove the code, or move the comment to the line above the problem.',
    ],
    [
      '// allow: no-such-thing',
      '1:11',
      'Expected the code of a problem, found `no-such-thing`. Each problem shows its code.',
    ],
    [
      '// allow: unknown-feild',
      '1:11',
      'Expected the code of a problem, found `unknown-feild`. Did you mean `unknown-field`?',
    ],
    [
      '// allow: missing-colon',
      '1:11',
      '`missing-colon` cannot be silenced. Fix the problem, and remove the code.',
    ],
    [
      '// allow: anyone to deploy',
      '1:1',
      'Expected codes after `allow:`, as in `// allow: unknown-field`. If this is prose, reword its start.',
    ],
  ])('%s is reported', (comment, at, message) => {
    expect(report(comment)).toEqual([`${at} warning unused-allow: ${message}`]);
  });

  test('a syntax error stays', () => {
    expect(problems(task('a', '  // allow: unclosed-string', '  description: "open'))).toEqual([
      '5:13 warning unused-allow',
      '6:16 error unclosed-string',
    ]);
  });

  test('is not reported where its check did not run', () => {
    expect(report('// allow: portable-comment')).toEqual([]);
    expect(report('// allow: portable-comment', { profile: 'portable' }).join()).toContain('unused-allow');
    expect(problems(task('a', '  !if: false', '  // allow: lone-file-reference', '  owner: -> x'))).toEqual(
      [],
    );
    expect(problems(task('a', `  ${ALLOW}`, '  colour red'))).toEqual([
      expect.stringContaining('missing-colon'),
    ]);
  });

  test.each([
    [task('a', `  ${ALLOW}`, '  description: A'), task('a', '  description: A')],
    [task('a', `  description: A ${ALLOW}`), task('a', '  description: A')],
    [task('a', `${RED} ${ALLOW}, deprecated -- why`), task('a', `${RED} ${ALLOW} -- why`)],
    [task('a', `${RED} // allow: deprecated, unknown-field`), task('a', `${RED} ${ALLOW}`)],
  ])('is removed by its fix: %j', (text, expected) => {
    expect(fixed(text, 'unused-allow')).toBe(expected);
  });
});

test('a silenced error does not hide what the official parser rejects there', () => {
  const text = '// allow: wrong-type\n@task\n  id: a\n  name: A\n  status: done\n  priority: low\n';
  expect(problems(text, { profile: 'portable' })).toEqual(['5:11 error portable-status']);
});

describe('the quick fix', () => {
  async function allow(text, line, settings) {
    const files = { 'a.alp': text };
    const snapshot = await createSnapshotBuilder(createAnalyzer())(files, settings);
    const choices = languageService.getQuickFixes(snapshot, 'a.alp', {
      line,
      column: 1,
      endLine: line,
      endColumn: 99,
    });
    const last = choices.at(-1);
    const result = last && applyEdits(files, languageService.resolveQuickFix(snapshot, last).edits)['a.alp'];
    return { titles: choices.map(({ title }) => title), result };
  }

  test('comes after the fixes of every problem on the line', async () => {
    const { titles } = await allow(task('a', '  depends_on: [-> x, -> y]'), 5);
    expect(titles.map((title) => title.split(' ')[0])).toEqual(['Create', 'Create', 'Allow', 'Allow']);
  });

  test('writes a line of its own, in the file’s line ends', async () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    expect((await allow(crlf(task('a', RED)), 5)).result).toBe(crlf(task('a', `  ${ALLOW}`, RED)));
  });

  test('goes above a multi-line text, and joins a comment that is there', async () => {
    const withComment = (codes) =>
      task('a', `  // allow: ${codes} -- why`, '  notes2: |', '    One', '    ${1 +}');
    expect((await allow(withComment('unknown-field'), 8)).result).toBe(
      withComment('unknown-field, interpolation-failed'),
    );
  });

  test('is not offered for or beside a syntax error, or where settings are ignored', async () => {
    expect((await allow(task('a', '  description "A"'), 5)).titles.join()).not.toContain('Allow');
    expect((await allow(task('a', RED, 'stray: 1'), 5)).titles.join()).not.toContain('Allow');
    expect((await allow(task('a', RED), 5, { ignoreSettings: true })).titles.join()).not.toContain('Allow');
  });
});

test('100,000 comments each silence a block of 100,000 problems, in linear time', { tags: ['slow'] }, () => {
  const fields = Array.from({ length: 100_000 }, (_, index) => `  x${index}: 1\n`).join('');
  const comments = `${ALLOW}\n`.repeat(100_000);
  expect(problems(task('first') + comments + task('a') + fields)).toEqual([]);
});

test('each line of a huge block can have its own comment, in linear time', { tags: ['slow'] }, () => {
  const fields = Array.from({ length: 200_000 }, (_, index) => `  x${index}: 1 ${ALLOW}\n`).join('');
  expect(problems(task('a') + fields)).toEqual([]);
});
