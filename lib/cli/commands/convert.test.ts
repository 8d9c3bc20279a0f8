import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aegisTask, context } from '../../testing/aegis';
import { PROJECT } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { convert } from '../../testing/convert';
import { readFolder, temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const TREE = context({ 'tasks/planned/a.md': aegisTask('A', { priority: 'urgent' }, 'One.\n\nTwo.\n') });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test.each(['shop', 'shop/.context', '.'])(
  '`convert %s` writes the files and the notes of the preview',
  (path) => {
    const root = temporaryTree(under('shop', { ...TREE, '.alp/project.alp': PROJECT }));
    const { status, stdout } = playground(root, ['convert', path, '--out', 'new/place']);
    const { files, report } = convert(TREE, { name: 'shop', isElsewhere: true });
    expect(status).toBe(0);
    expect(readFolder(join(root, 'new/place'))).toEqual(files);
    for (const { title, notes } of report) {
      expect(stdout).toContain(`${title}\n`);
      for (const note of notes)
        expect(stdout).toContain(`  - ${note.message}\n      ${note.files.join(', ')}\n`);
    }
    expect(stdout).toContain('`priority: urgent` became `priority: critical`');
    expect(stdout).not.toContain('still checked');
    expect(stdout).toMatch(/Wrote 4 files to new\/place\/\.alp\n$/);
  },
);

test('nothing is written into an `.alp/` that holds files, over a file, or through a link', () => {
  const root = temporaryTree({ ...TREE, 'used/.alp/rules.alp': '', 'file/.alp': '' });
  for (const folder of ['linked', 'elsewhere']) mkdirSync(join(root, folder));
  symlinkSync('../elsewhere', join(root, 'linked/.alp'));
  for (const [out, reason] of [
    ['used', 'already exists'],
    ['file', 'already exists'],
    ['linked', 'is a symbolic link'],
  ]) {
    const stderr = `alp-playground: ${out}/.alp ${reason}. Nothing was written.\n`;
    expect(playground(root, ['convert', '.context', '--out', out])).toEqual({
      status: 2,
      stdout: '',
      stderr,
    });
  }
  expect([readdirSync(join(root, 'used/.alp')), readdirSync(join(root, 'elsewhere'))]).toEqual([
    ['rules.alp'],
    [],
  ]);
});

test.each([
  ['no files', { 'a.txt': '' }, 'Found no Aegis tree at .'],
  ['ALP alone', { '.alp/project.alp': PROJECT }, 'Found no Aegis tree at .'],
  [
    'two trees',
    { ...under('a', TREE), ...under('b', TREE) },
    '2 Aegis trees. Name one: a/.context/, b/.context/',
  ],
])('a folder with %s is refused', (_, files, message) => {
  const root = temporaryTree(files);
  const { status, stderr } = playground(root, ['convert', '.', '--out', 'new']);
  expect([status, existsSync(join(root, 'new'))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

test.each(['x/.alp', 'x/.alp/', 'x/.alp/features', 'x/.context'])(
  '`--out %s` is refused with a hint',
  (out) => {
    const root = temporaryTree(TREE);
    const { status, stderr } = playground(root, ['convert', '--out', out]);
    expect([status, existsSync(join(root, 'x'))]).toEqual([2, false]);
    expect(stderr).toContain('Use --out x. Nothing was written.');
  },
);

test('a tree that stays beside the result is still checked, but its errors do not stop `export`', () => {
  const root = temporaryTree({ ...TREE, '.context/tasks/planned/b.md': '# No front matter\n' });
  expect(playground(root, ['convert', '--out', '.']).stdout).toContain('still checked and graphed');
  expect(playground(root, ['check']).status).toBe(1);
  const { status, stdout, stderr } = playground(root, ['export']);
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toContainEqual(expect.objectContaining({ id: 'b', name: 'No front matter' }));
});

test('a record that cannot be read stops the conversion', () => {
  const root = temporaryTree(TREE);
  symlinkSync('gone.md', join(root, '.context/tasks/planned/b.md'));
  const { status, stderr } = playground(root, ['convert', '--out', 'new']);
  expect([status, existsSync(join(root, 'new'))]).toEqual([2, false]);
  expect(stderr).toContain('.context/tasks/planned/b.md could not be read');
});

test.each(['a.md', '.context/'])('what `%s` hides from Git stays out of commits and links', (pattern) => {
  const root = temporaryTree({ ...TREE, '.gitignore': `${pattern}\n` });
  expect(playground(root, ['convert', '--out', '.']).stdout).toContain(
    'The record is private: .gitignore hides it.',
  );
  expect(readFolder(root)['.alp/.gitignore']).toMatch(/^#.*\n\/memory.alp\n\/features\/tasks.alp\n$/);
  expect(playground(root, ['link']).stderr).toContain('.alp/features/tasks.alp stays behind');
});
