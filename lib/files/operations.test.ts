import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { applyEdits } from '../core/text/edits';
import {
  createFile,
  createFolder,
  deleteEntry,
  findPathConflict,
  moveEntry,
  resolveName,
} from './operations';

const FILES = { '.alp/project.alp': 'p', '.alp/features/a.alp': 'a\r\n', '.alp/features-old/b.alp': 'b' };
const TREE = { files: FILES, folders: [] };

describe('resolveName', () => {
  test.each([
    [' a.alp ', 'file', '.alp/a.alp'],
    ['x/y.alp', 'file', '.alp/x/y.alp'],
    ['../a.alp', 'file', 'a.alp'],
    ['café 🙂.alp', 'file', '.alp/café 🙂.alp'],
    ['docs', 'folder', '.alp/docs/'],
    ['docs/', 'folder', '.alp/docs/'],
  ])('takes %j as a %s', (typed, kind, path) => {
    expect(resolveName('.alp/', typed, kind)).toEqual({ path });
  });

  test.each([
    ['  ', 'Type a name for the file.'],
    ['a?.alp', 'A name cannot hold `?`.'],
    ['a\tb', 'A name cannot hold `\\t`.'],
    ['a\u202Eb', 'A name cannot hold `<U+202E>`.'],
    ['/a.alp', 'A name cannot start with `/`.'],
    ['a/', '`a/` does not end in a file name.'],
    ['..', '`..` does not end in a file name.'],
    ['a./b', '`a.` cannot start with a space, or end with a space or a dot.'],
    ['../../a.alp', '`../../a.alp` lies outside the tree.'],
    ['é'.repeat(128), 'A name may be at most 255 bytes long.'],
  ])('refuses %j', (typed, refusal) => {
    expect(resolveName('.alp/', typed, 'file')).toEqual({ refusal });
  });
});

describe('clashOf', () => {
  const alike = (path) => `There is already \`${path}\`, which macOS and Windows take for the same name.`;
  test.each([
    ['.alp/project.alp', 'There is already a file `.alp/project.alp`.'],
    ['.alp/project.alp/', 'There is already a file `.alp/project.alp`.'],
    ['.alp/features', 'There is already a folder `.alp/features`.'],
    ['.alp/empty/', 'There is already a folder `.alp/empty`.'],
    ['.alp/project.alp/x', '`.alp/project.alp` is a file, so it cannot hold another.'],
    ['.alp/Project.alp', alike('.alp/project.alp')],
    ['.alp/Features/c.alp', alike('.alp/features')],
    ['.alp/empty/c.alp', undefined],
    ['.alp/features/c.alp', undefined],
    ['constructor', undefined],
  ])('%s', (path, refusal) => {
    expect(findPathConflict([...Object.keys(FILES), '.alp/empty/'], path)).toBe(refusal);
  });

  test('lets a tree with both spellings of a folder use either', () => {
    expect(findPathConflict(['A/x', 'a/y'], 'a/z')).toBeUndefined();
    expect(findPathConflict(['a/y', 'A/x'], 'a/Y')).toBe(alike('a/y'));
  });
});

test('createFile takes any name, up to the limit on files', () => {
  expect(Object.entries(applyEdits({}, createFile(TREE, '__proto__', 'x').edits))).toEqual([
    ['__proto__', 'x'],
  ]);
  const full = Object.fromEntries(Array.from({ length: LIMITS.treeFiles }, (_, n) => [`${n}.alp`, '']));
  expect(createFile({ files: full, folders: [] }, 'a.alp', '')).toEqual({
    refusal: 'A tree holds at most 10,000 files.',
  });
});

describe('moveEntry', () => {
  test('moves a folder and not its like-named neighbour', () => {
    expect(moveEntry(TREE, '.alp/features/', 'x/y/')).toEqual({
      edits: [{ kind: 'rename', file: '.alp/features/a.alp', to: 'x/y/a.alp' }],
      folders: [],
    });
  });

  test('changes only the case of a name', () => {
    expect(moveEntry(TREE, '.alp/project.alp', '.alp/Project.alp').edits).toHaveLength(1);
  });

  test('refuses to overwrite, or to put a folder in itself', () => {
    expect(moveEntry(TREE, '.alp/features/a.alp', '.alp/project.alp')).toEqual({
      refusal: 'There is already a file `.alp/project.alp`.',
    });
    expect(moveEntry(TREE, '.alp/', '.alp/features/.alp/')).toEqual({
      refusal: '`.alp/` cannot move into itself.',
    });
  });
});

test('deleteEntry takes a folder with all that it holds, and leaves an emptied parent', () => {
  const tree = { files: FILES, folders: ['.alp/features/empty/', 'docs/'] };
  const edits = [{ kind: 'delete', file: '.alp/features/a.alp' }];
  expect(deleteEntry(tree, '.alp/features/')).toEqual({ edits, folders: ['docs/'] });
  expect(deleteEntry(TREE, '.alp/features/a.alp')).toEqual({ edits, folders: ['.alp/features/'] });
});

test('an empty folder is made, moved and respected like any other', () => {
  const tree = { files: {}, folders: createFolder({ files: {}, folders: [] }, 'a/b/').folders };
  expect(moveEntry(tree, 'a/', 'c/')).toEqual({ edits: [], folders: ['c/b/'] });
  expect(createFolder(tree, 'a/')).toEqual({ refusal: 'There is already a folder `a`.' });
});
