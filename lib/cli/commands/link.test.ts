import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../share/link';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const FILES = {
  '.alp/project.alp': '\uFEFF@project p\r\n\tname: 😀',
  '.alp/a b/é.alp': '',
  '.alpignore': 'x\n',
};

test('a folder goes to a link and back byte for byte, without what tools keep in it', () => {
  const root = temporaryTree({ ...FILES, '.env': 'secret', '.alp/.vault/store.json': 'secret' });
  const args = ['link', '.alp/project.alp', '--strict', '--env=A=1', '--base=https://example.org/play/'];
  const { stdout } = playground(root, args);
  expect(stdout).toMatch(/^https:\/\/example\.org\/play\/#v1\/\S+\n$/);
  expect(decodeLink(stdout)).toEqual({
    files: FILES,
    active: '.alp/project.alp',
    profile: 'strict',
    env: { A: '1' },
    version: JSON.parse(readFileSync('package.json', 'utf8')).version,
  });

  expect(playground(root, ['unpack', '-', 'new/copy'], { input: stdout })).toEqual({
    status: 0,
    stdout: 'Wrote 3 files to new/copy\n',
    stderr: 'The link also sets the strict profile, env.A = "1".\n',
  });
  for (const [file, text] of Object.entries(FILES))
    expect(readFileSync(join(root, 'new/copy', file), 'utf8')).toBe(text);
});

test('link names a file that is not text', () => {
  const { status, stdout, stderr } = playground(
    temporaryTree({ ...FILES, '.alp/b.alp': Uint8Array.of(255) }),
    ['link'],
  );
  expect([status, decodeLink(stdout).files]).toEqual([1, FILES]);
  expect(stderr).toContain('.alp/b.alp is not UTF-8');
});

test.each([
  ['kept.alp', 'already exists'],
  ['kept.alp/a', 'already exists'],
  ['exit/a.alp', 'symbolic link'],
  ['dangling.alp', 'symbolic link'],
  ['sub/.GIT/config', "git's own data"],
  [`new/${'x'.repeat(300)}`, 'name too long'],
])('unpack writes nothing when the link holds %s', (path, message) => {
  const root = temporaryTree({ 'in/kept.alp': 'mine', 'outside/.keep': '' });
  symlinkSync('../outside', join(root, 'in/exit'));
  symlinkSync('../outside/new.alp', join(root, 'in/dangling.alp'));
  const before = readdirSync(root, { recursive: true });
  const link = encodeLink({ files: { 'first/a.alp': '', [path]: 'theirs' } });
  expect(playground(root, ['unpack', link, 'in'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(root, { recursive: true })).toEqual(before);
  expect(readFileSync(join(root, 'in/kept.alp'), 'utf8')).toBe('mine');
});

test('unpack names the cause of a bad link', () => {
  const cut = encodeLink({ files: FILES }).slice(0, -20);
  expect(playground(temporaryTree(), ['unpack', cut, 'x'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cut short'),
  });
});
