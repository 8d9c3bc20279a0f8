import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createAnalyzer } from '../../analysis/analyze';
import { lines } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';
import { discoverTarget } from '../disk/target';
import { fixFiles } from '../fix-files';

const { playground } = useCommands();
const PROJECT = '@project p\n  name: P\n  version: 1.0.0\n  state: planning\n';
const WARNING = `${PROJECT}  name: Q\n`;
const INFO = `${PROJECT}  zzzzzz: 1\n`;
const ERROR = PROJECT.replace('planning', 'planing');
const TABBED = `${PROJECT}\tlanguage: Go\n`;

describe('--max-warnings', () => {
  test.each([
    ['1', 1, 'Too many warnings: found 2, and --max-warnings allows 1.\n'],
    ['2', 0, ''],
    ['-1', 0, ''],
    ['1.5', 2, expect.stringContaining('Expected a whole number')],
  ])('%s with two warnings in two trees, and an info', (limit, status, stderr) => {
    const files = { 'a.alp': WARNING, 'b.alp': WARNING, 'c.alp': INFO };
    const args = ['check', '--max-warnings', limit, ...Object.keys(files)];
    expect(playground(temporaryTree(files), args)).toMatchObject({ status, stderr });
  });

  test('counts what --quiet hides, on standard input and in docs', () => {
    const flags = ['-', '--quiet', '--max-warnings=0'];
    expect(playground('.', ['check', ...flags], { input: WARNING })).toMatchObject({
      status: 1,
      stdout: 'Checked 1 file: 1 warning.\n',
    });
    expect(playground('.', ['check-docs', ...flags], { input: `~~~alp\n${WARNING}~~~\n` })).toMatchObject({
      status: 1,
      stdout: 'Checked 1 example in 1 file: 1 warning.\n',
    });
  });
});

describe('--quiet', () => {
  test('prints nothing for a run that passes', () => {
    const root = temporaryTree({ '.alp/project.alp': WARNING, 'sample.alp': '', 'a.txt': '' });
    expect(playground(root, ['check', '-q', '--fix'])).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  test('prints only errors in each format', () => {
    const root = temporaryTree({ 'a.alp': WARNING, 'b.alp': ERROR, 'c.alp': INFO });
    const print = (format) =>
      playground(root, ['check', '-q', '--format', format, 'a.alp', 'b.alp', 'c.alp']).stdout;
    expect(print('text')).toMatch(
      /^b\.alp:4:10: error .*\n( .*\n)+\nChecked 3 files: 1 error, 1 warning, 1 info\.\n$/,
    );
    expect(print('github')).toMatch(/^::error file=b\.alp.*\n$/);
    expect(JSON.parse(print('json')).diagnostics).toMatchObject([{ file: 'b.alp' }]);
  });
});

test('counts by code from the eleventh problem, the most severe first', () => {
  const print = (amount) => {
    const input = ERROR + Array.from({ length: amount - 1 }, (_, index) => `  zzzzzz${index}: 1\n`).join('');
    return playground('.', ['check', '-'], { input }).stdout;
  };
  expect(print(10)).not.toContain('By code');
  expect(print(11)).toContain(
    lines(
      '',
      'By code:',
      '   1  error    invalid-enum',
      '  10  info     unknown-field',
      '',
      'Checked 1 file: 1 error, 10 infos.',
    ),
  );
});

test('reports a mistake in the settings once, however many lone files share them', () => {
  const root = temporaryTree({
    'a.alp': PROJECT,
    'b.alp': PROJECT,
    'alp-playground.json': '{ "profile": 3 }',
  });
  expect(playground(root, ['check', 'a.alp', 'b.alp']).stdout).toContain('Checked 2 files: 1 error.\n');
});

describe('--fix', () => {
  test('groups what it left by the reason', () => {
    const root = temporaryTree({ 'a.alp': `${ERROR}\tlanguage: Go\n  zzzzzz: 1\n  yyyyyy: 1\n` });
    expect(playground(root, ['check', '--fix']).stderr).toBe(
      lines(
        'Fixed 1 problem in 1 file.',
        'Left 2 problems with no automatic fix.',
        '  unknown-field (2)',
        'Left 1 problem whose fix is a guess, and could change the meaning. Choose it in an editor.',
        '  invalid-enum (1)',
      ),
    );
  });

  const IMPORTING = `!import: "../lib/a.alp"\n\n${PROJECT}`;
  const TASK = '@task a\n\tname: A\n';
  test.each([
    ['that .alpignore hides', { '.alp/project.alp': IMPORTING, 'lib/a.alp': TASK, '.alpignore': 'lib' }, '.'],
    ['outside the paths given', { '.alp/project.alp': TABBED, '.alp/tasks/a.alp': '' }, '.alp/tasks'],
    ['that is not an .alp file', { 'a.txt': TABBED }, 'a.txt'],
    ['that is not UTF-8', { 'a.alp': Buffer.from(`// caf\xe9\n${TABBED}`, 'latin1') }, '.'],
  ])('leaves a file %s, and says so', (reason, files, path) => {
    const { stderr } = playground(temporaryTree(files), ['check', '--fix', path]);
    expect(stderr).toContain('Fixed 0 problems in 0 files.\n');
    expect(stderr).toMatch(new RegExp(`whose fix changes a file ${reason}.*\n  tab-indentation \\(1\\)`));
  });

  test('goes on past a read-only file, and applies no part of a fix that reaches it', () => {
    const files = {
      '.alp/project.alp': `${PROJECT}\n@task\n  id: log_in\n  name: A\n`.replace(
        '@project p',
        '@project\n  id: p',
      ),
      '.alp/b.alp': '@task\n  id: pay\n  name: Pay\n  depends_on:\n    - -> log_in\n',
      '.alp/c.alp': '@task\n  id: c\n\tname: C\n',
    };
    const root = temporaryTree(files);
    chmodSync(join(root, '.alp/b.alp'), 0o444);
    const { status, stderr } = playground(root, ['check', '--fix', '--profile=portable']);
    expect(readFolder(root)).toEqual({ ...files, '.alp/c.alp': '@task\n  id: c\n  name: C\n' });
    expect(stderr).toContain(
      'error: .alp/b.alp could not be written: read-only file.\nFixed 1 problem in 1 file.\n',
    );
    expect(stderr).toContain('Left 1 problem whose fix changes a file that could not be written.\n');
    expect(status).toBe(2);
  });

  test('never overwrites what was saved after the file was read', async () => {
    const root = temporaryTree({ 'a.alp': TABBED });
    const target = await discoverTarget(root);
    writeFileSync(join(root, 'a.alp'), INFO);
    expect(await fixFiles(target, {}, createAnalyzer())).toMatchObject({ problems: 0, files: 0 });
    expect(readFolder(root)).toEqual({ 'a.alp': INFO });
  });
});
