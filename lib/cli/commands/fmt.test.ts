import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { readFolder, temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const UNTIDY = '\uFEFF@task a  \r\n  name:   🌱\r\n\r\n';
const TIDY = '\uFEFF@task a\r\n  name: 🌱\r\n';
const LATIN_1 = Buffer.from('@task b  \n\tname:   café\n', 'latin1');

describe('fmt', () => {
  const tree = {
    '.alp/project.alp': `!import: "@acme/scrum"\n${PROJECT}`,
    '.alp/features/a.alp': UNTIDY,
    '.alp/.cache/registry/acme/scrum/plugin.alp': UNTIDY,
    '.alp/draft.alp': UNTIDY,
    '.alp/notes.md': UNTIDY,
    '.alpignore': 'draft.alp  \n',
  };

  test("rewrites a project's own files, which --check only lists", () => {
    const root = temporaryTree(tree);
    expect(playground(root, ['fmt', '--check'])).toEqual({
      status: 1,
      stdout: '.alp/features/a.alp\n',
      stderr: '.alp/draft.alp is not loaded: .alpignore hides it.\nWould format 1 file; 1 already tidy.\n',
    });
    expect(readFolder(root)).toEqual(tree);
    expect(playground(root, ['fmt'])).toMatchObject({ status: 0, stdout: '.alp/features/a.alp\n' });
    expect(readFolder(root)).toEqual({ ...tree, '.alp/features/a.alp': TIDY });
    expect(playground(root, ['fmt', '--check'])).toMatchObject({ status: 0, stdout: '' });
  });

  test('rewrites only the files and folders that are named', () => {
    const root = temporaryTree({ ...tree, '.alp/other.alp': UNTIDY, 'lone.alp': UNTIDY });
    const { stdout } = playground(root, [
      'fmt',
      '.alp/features',
      '.alp/draft.alp',
      '.alp/notes.md',
      'lone.alp',
    ]);
    expect(stdout).toBe('.alp/features/a.alp\nlone.alp\n');
    expect(readFolder(root)).toMatchObject({
      '.alp/draft.alp': UNTIDY,
      '.alp/other.alp': UNTIDY,
      '.alp/notes.md': UNTIDY,
      'lone.alp': TIDY,
    });
  });

  test('leaves files with syntax errors or another encoding alone, says why, and formats the rest', () => {
    const broken = '@task c  \n  name: "C';
    const root = temporaryTree({ 'a.alp': UNTIDY, 'b.alp': LATIN_1, 'c.alp': broken });
    const { status, stderr } = playground(root, ['fmt']);
    expect(stderr).toMatch(/^b\.alp:2:13: error EncodingError.*^c\.alp:2:9: error SyntaxError/ms);
    expect(stderr).toMatch(/c\.alp was not formatted\.\nFormatted 1 file; 0 already tidy, 2 left alone\.\n$/);
    expect(readFolder(root)).toMatchObject({ 'a.alp': TIDY, 'c.alp': broken });
    expect(readFileSync(join(root, 'b.alp'))).toEqual(LATIN_1);
    expect(status).toBe(1);
  });

  test('gives one reason for a file in another format', () => {
    const xml = Buffer.from('<?xml version="1.0"?>\n<Model name="café"/>\n', 'latin1');
    const root = temporaryTree({ 'a.alp': xml, 'b.alp': Buffer.from('@task b  \n', 'utf16le') });
    const { status, stderr } = playground(root, ['fmt']);
    expect([status, ...stderr.match(/\[[a-z8-]+\]$/gm)]).toEqual([
      1,
      '[wrong-file-format]',
      '[invalid-utf8]',
    ]);
  });

  test('filters standard input, and passes on what it cannot format', () => {
    const pipe = (input, ...args) => playground('.', ['fmt', '-', ...args], { input });
    expect(pipe(UNTIDY)).toEqual({ status: 0, stdout: TIDY, stderr: '' });
    expect(pipe('# a  ')).toMatchObject({ status: 1, stdout: '# a  ' });
    expect(pipe(UNTIDY, '--check')).toMatchObject({ status: 1, stdout: '<stdin>\n' });
    expect(pipe(TIDY, 'a.alp')).toMatchObject({ status: 2, stdout: '' });
  });
});

test.each([['fmt'], ['check', '--fix']])(
  '%s rewrites no ignored file, and none of another kind',
  (...command) => {
    const fixable = `${UNTIDY}  priority:low\n`;
    const text = command[0] === 'fmt' ? UNTIDY : fixable;
    const files = [
      '.alp/old.alp',
      '.alp/imported.alp',
      'old/lone.alp',
      'old/app/.alp/project.alp',
      'main.js',
      'A.ALP',
    ];
    const tree = {
      '.alp/project.alp': `!import: "imported.alp"\n${PROJECT}`,
      '.alpignore': 'old*\nimported.alp\n',
      ...Object.fromEntries(files.map((file) => [file, text])),
    };
    const root = temporaryTree(tree);
    symlinkSync('main.js', join(root, 'script.alp'));
    symlinkSync('../old/lone.alp', join(root, '.alp/linked.alp'));
    const { stderr } = playground(root, [...command, ...files, 'script.alp']);
    for (const file of ['.alp/old.alp', 'old/lone.alp', 'old/app/.alp/project.alp'])
      expect(stderr).toContain(`${file} is not loaded: .alpignore hides it.`);
    playground(root, command);
    expect(readFolder(root)).toEqual({ ...tree, 'script.alp': text, '.alp/linked.alp': text });
  },
);

describe('check --fix', () => {
  test('applies the safe fixes to the files that it can read, and reports what is left', () => {
    const root = temporaryTree({ 'a.alp': '# a\r\n@task a\r\n\tpriority:hihg\r\n', 'b.alp': LATIN_1 });
    const { status, stdout, stderr } = playground(root, ['check', '--fix', '--format=json']);
    expect(stderr.split('\n')[0]).toBe('Fixed 3 problems in 1 file.');
    expect(readFolder(root)['a.alp']).toBe('// a\r\n@task a\r\n  priority: hihg\r\n');
    expect(readFileSync(join(root, 'b.alp'))).toEqual(LATIN_1);
    const left = JSON.parse(stdout).diagnostics.filter(({ file }) => file === 'a.alp');
    expect(left.map(({ code }) => code)).toEqual(['missing-fields', 'invalid-enum']);
    expect(status).toBe(1);
  });

  test('refuses standard input', () => {
    expect(playground('.', ['check', '-', '--fix'], { input: '# a' })).toMatchObject({
      status: 2,
      stdout: '',
    });
  });
});
