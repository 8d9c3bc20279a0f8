import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../../lib/core';
import { createFile, createFolder, deleteEntry, moveEntry, openFiles } from '../../../lib/files';
import { selectOutgoing } from '../../../lib/share';
import { MemoryFolder } from '../../../lib/testing/memory-folder';
import { pickedCandidates } from '../files/disk';
import { commit } from '../files/file-commands';
import { openChosen } from '../files/open-folder';
import { createPlaygroundStore } from '../store/store';
import { copyTree, snapshotTree } from '../store/trees';
import { getUnsaved } from '../store/unsaved';
import { FolderSync } from './folder-sync';

const [A, B, C] = ['.alp/a.alp', '.alp/b.alp', '.alp/c.alp'];
const LATIN = Uint8Array.of(0xe9);

beforeEach(() => vi.stubGlobal('navigator', { locks: { request: async (_name, job) => job() } }));

async function open(files, { ignoresCase = false, name = 'shop', canSave = true } = {}) {
  const disk = new MemoryFolder(files, ignoresCase);
  const store = createPlaygroundStore({ files: {} }, { canSave });
  const folder = disk.getHandle(name);
  await openChosen(store, [], pickedCandidates(folder), folder);
  const state = store.getState;
  const change = (operation, ...rest) => commit(store, operation(state(), ...rest), { label: 'Changed' });
  const connect = () => state().connection && new FolderSync(store, state().connection);
  const sync = connect();
  return {
    disk,
    state,
    sync,
    change,
    connect,
    type: (path, text) => state().setText(path, state().files[path] + text),
    look: () => sync.refresh().then(() => sync.search(false)),
    notices: () => state().notices.map(({ message }) => message),
    click: (label) =>
      state()
        .notices.findLast(({ action }) => action?.label === label)
        .action.run(),
    unsaved: () => getUnsaved(state()).paths,
    touched: () => disk.log.filter((action) => /^(write|remove)/.test(action)),
  };
}

/** Fails the write or deletion that comes after this many. */
function failOnce(disk, after) {
  disk.onAccess = (action) => {
    if (/^(write|remove)/.test(action) && after-- === 0) throw new Error('The disk is full.');
  };
}

describe('Save', () => {
  test('writes changed, moved and deleted files byte for byte, and touches no other', async () => {
    const text = '\uFEFF// é🙂\u00A0 \r\n\t//\r//\n// end';
    const others = { '.env': 'x', '.alp/same.alp': text };
    const { disk, sync, change, type, unsaved, touched } = await open({
      [A]: text,
      [B]: text,
      [C]: '',
      ...others,
    });
    type(A, '!');
    change(moveEntry, B, '.alp/new/b.alp');
    change(deleteEntry, C);
    expect(unsaved()).toEqual([A, '.alp/new/b.alp', B, C]);
    await sync.save();
    expect(disk.files).toEqual({ [A]: `${text}!`, '.alp/new/b.alp': text, ...others });
    expect(touched()).toEqual(['write .alp/new/b.alp', `write ${A}`, `remove ${B}`, `remove ${C}`]);
    expect(unsaved()).toEqual([]);
  });

  test.each([0, 1, 2, 3])('keeps two files that swap names on disk if write %i fails', async (failAt) => {
    const { disk, sync, change, notices } = await open({ [A]: 'a', [B]: 'b' });
    change(moveEntry, A, C);
    change(moveEntry, B, A);
    change(moveEntry, C, B);
    failOnce(disk, failAt);
    await sync.save();
    expect(notices().at(-1)).toContain('The disk is full.');
    expect(Object.values(disk.files)).toEqual(expect.arrayContaining(['a', 'b']));
    await sync.save();
    expect(disk.files).toMatchObject({ [A]: 'b', [B]: 'a' });
  });

  test('makes empty folders, and removes a deleted one unless it holds other files', async () => {
    const page = await open({ [A]: '', '.alp/x/y/a.alp': '', '.alp/z/a.alp': '', '.alp/z/logo.png': LATIN });
    page.change(createFolder, '.alp/empty/');
    page.change(deleteEntry, '.alp/x/');
    page.change(deleteEntry, '.alp/z/');
    await page.sync.save();
    expect([...page.disk.entries.keys()]).toEqual([
      '',
      '.alp/',
      A,
      '.alp/z/',
      '.alp/z/logo.png',
      '.alp/empty/',
    ]);
    expect(page.notices().at(-1)).toContain('Left `.alp/z/` there');
    page.disk.delete('.alp/empty/');
    await page.look();
    expect([page.state().folders, page.unsaved()]).toEqual([[], []]);
  });

  test.each([
    [A, '.alp/A.alp', { '.alp/A.alp': 'a', '.alp/x/b.alp': 'b' }],
    ['.alp/x/', '.alp/X/', { [A]: 'a', '.alp/X/b.alp': 'b' }],
  ])('renames %s to %s on a disk that ignores case', async (from, to, expected) => {
    const { disk, state, sync, change, look } = await open(
      { [A]: 'a', '.alp/x/b.alp': 'b' },
      { ignoresCase: true },
    );
    change(moveEntry, from, to);
    await look();
    expect(await sync.save()).toEqual([]);
    await look();
    expect([disk.files, state().files]).toEqual([expected, expected]);
  });

  test.each([
    ['ignored', '.alp/old.alp'],
    ['spelled in another case', '.alp/OLD.alp'],
  ])('asks before a file moves onto one that is %s, and moves it back on a no', async (_, to) => {
    const files = { [A]: 'a', '.alp/old.alp': 'old', '.alpignore': 'old.alp' };
    const { disk, sync, change, type, touched } = await open(files, { ignoresCase: true });
    change(moveEntry, A, to);
    type(to, '!');
    const conflicts = await sync.save();
    expect([conflicts, touched()]).toEqual([[{ path: to, ours: 'a!', theirs: 'old', movedFrom: A }], []]);
    sync.resolve(conflicts, new Set([to]));
    await sync.save();
    expect(disk.files).toEqual({ ...files, [A]: 'a!' });
  });

  test.each([
    ['is not UTF-8 text', LATIN],
    ['is over 16 MiB', new Uint8Array(LIMITS.fileSize + 1)],
  ])('never writes over a file that %s', async (reason, bytes) => {
    const { sync, change, notices, touched } = await open({ [A]: 'a', [B]: bytes });
    change(moveEntry, A, B);
    expect([await sync.save(), touched()]).toEqual([[], []]);
    expect(notices().at(-1)).toContain(`\`${B}\`: the file on disk ${reason}.`);
  });

  test('does not rewrite an ignore file whose bad bytes were replaced on opening', async () => {
    const { sync, type, touched } = await open({ [A]: 'a', '.gitignore': LATIN });
    type('.gitignore', '\nx');
    await sync.save();
    expect(touched()).toEqual([]);
  });

  test('sees a change that kept the time and the size', async () => {
    const { disk, sync, type, look } = await open({ [A]: 'a' });
    await look();
    disk.get(A).bytes = Buffer.from('b');
    type(A, '!');
    expect(await sync.save()).toEqual([{ path: A, ours: 'a!', theirs: 'b' }]);
  });

  test('asks again if the file changes while the user chooses, and stops if it changes while saving', async () => {
    const { disk, sync, type, notices } = await open({ [A]: 'a', [B]: 'b' });
    type(A, '!');
    type(B, '!');
    disk.set(A, 'first');
    const conflicts = await sync.save();
    disk.set(A, 'second');
    sync.resolve(conflicts, new Set());
    const again = await sync.save();
    expect(again).toMatchObject([{ theirs: 'second' }]);
    sync.resolve(again, new Set());
    disk.onAccess = (action) => action === `write ${A}` && disk.set(B, 'late');
    await sync.save();
    expect(disk.files).toEqual({ [A]: 'a!', [B]: 'late' });
    expect(notices().at(-1)).toContain('it has just changed on disk');
  });

  test('leaves unsaved what is typed while it writes', async () => {
    const { disk, state, sync, type, look, unsaved } = await open({ [A]: 'a' });
    type(A, '1');
    disk.onAccess = (action) => action === `write ${A}` && type(A, '2');
    await sync.save();
    await look();
    expect([disk.files[A], state().files[A], unsaved()]).toEqual(['a1', 'a12', [A]]);
  });

  test('writes inside an .alp folder that was opened by itself, and nowhere else', async () => {
    const { disk, state, sync, type, change, look, notices } = await open({ 'a.alp': 'a' }, { name: '.alp' });
    type(A, '!');
    disk.set('b.alp', 'b');
    await look();
    await sync.save();
    expect(state().files).toEqual({ [A]: 'a!', [B]: 'b' });
    change(moveEntry, A, 'a.alp');
    await sync.save();
    expect(disk.files).toEqual({ 'a.alp': 'a!', 'b.alp': 'b' });
    expect(notices().at(-1)).toContain('`a.alp`: it lies outside .alp/');
  });

  test('keeps the files when the folder is removed, or permission is refused or revoked', async () => {
    const { disk, state, sync, look, notices } = await open({ [A]: 'a' });
    disk.permission.readwrite = 'denied';
    expect(await sync.connect('readwrite')).toBe(false);
    expect(notices().at(-1)).toContain('did not allow this page to save to `shop`');
    disk.permission.read = 'prompt';
    await look();
    expect(state().connection.isPaused).toBe(true);
    disk.permission.read = 'granted';
    await sync.connect('read');
    disk.delete('');
    await look();
    expect(notices().at(-1)).toContain('has been moved or removed');
    await sync.save();
    expect([state().files, disk.entries.size]).toEqual([{ [A]: 'a' }, 0]);
  });
});

test('asks for permission again if the browser has not yet heard of the key press', async () => {
  const { state, sync } = await open({ [A]: 'a' });
  vi.spyOn(state().connection.folder, 'requestPermission').mockRejectedValueOnce(
    new DOMException('', 'SecurityError'),
  );
  expect(await sync.connect('readwrite')).toBe(true);
});

describe('changes on disk', () => {
  test('come in by the rules of opening, and only changed files are read again', async () => {
    const { disk, state, look, unsaved } = await open({ [A]: 'a', [B]: 'b', '.alp/same.alp': '' });
    await look();
    disk.log.length = 0;
    disk.set(A, 'new');
    disk.delete(B);
    for (const path of [C, '.env', 'lone.alp', 'node_modules/x/.alp/a.alp']) disk.set(path, 'c');
    await look();
    expect([state().files, unsaved()]).toEqual([{ [A]: 'new', [C]: 'c', '.alp/same.alp': '' }, []]);
    const opened = disk.log.filter((action) => /^read|node_modules/.test(action));
    expect(new Set(opened)).toEqual(new Set([`read ${A}`, `read ${C}`]));
  });

  test('stay out of a link if .gitignore hides them, even in a file that was made here', async () => {
    const { disk, state, sync, change, look } = await open({ [A]: 'a' });
    change(createFile, B, 'mine');
    await sync.save();
    disk.set('.gitignore', 'b.alp\nc.alp');
    for (const path of [B, C]) disk.set(path, 'secret');
    await look();
    change(deleteEntry, '.gitignore');
    const { files, included, hidden } = state();
    expect(files).toEqual({ [A]: 'a', [B]: 'secret', [C]: 'secret' });
    const { tree } = await selectOutgoing({ files }, included, new Map(hidden.map((path) => [path, ''])));
    expect(tree.files).toEqual({ [A]: 'a' });
  });

  test('are passed over by Undo, which still takes back the steps in other files', async () => {
    const { disk, state, sync, type, look } = await open({ [A]: 'a', [B]: 'b' });
    type(B, '1');
    type(A, '1');
    await sync.save();
    disk.set(A, 'disk');
    await look();
    state().undo();
    state().undo();
    await sync.save();
    expect(disk.files).toEqual({ [A]: 'disk', [B]: 'b' });
  });

  test('can be taken back from their notice, and then Save asks', async () => {
    const { disk, state, sync, look, click } = await open({ [A]: 'a', [B]: 'b' });
    disk.set(A, 'disk');
    disk.delete(B);
    await look();
    click('Undo');
    await look();
    expect(state().files).toEqual({ [A]: 'a', [B]: 'b' });
    expect(await sync.save()).toMatchObject([{ path: A, ours: 'a', theirs: 'disk' }]);
  });

  test.each([
    ['new\none\ntwo\nthree', 3, 3],
    ['one\ntwo\nthree\nnew', 2, 3],
    ['\uFEFFnew\r\none\r\ntwo\r\nnew', 3, 3],
    ['one\n2\nthree', 2, 2],
    ['', 1, 1],
  ])('keep the cursor on its text in %j', async (text, line, column) => {
    const { disk, state, look } = await open({ [A]: 'one\ntwo\nthree' });
    state().setSelection({ line: 2, column: 3, endLine: 2, endColumn: 3 }, { line: 2, column: 3 });
    disk.set(A, text);
    await look();
    expect(state()).toMatchObject({ cursor: { line, column }, selection: { line, column, endLine: line } });
  });
});

describe('a file that is moved here and edited on disk', () => {
  const importing = (path) => `!import: "${path.slice('.alp/'.length)}"\n`;
  async function openMoved(to = C) {
    const page = await open({ [A]: 'a', [B]: importing(A) }, { ignoresCase: true });
    page.change(moveEntry, A, '.alp/between.alp');
    page.change(moveEntry, '.alp/between.alp', to);
    page.state().setText(to, 'mine');
    // A draft keeps no history, so this is a reload too.
    page
      .state()
      .replaceTree({ ...copyTree(snapshotTree(page.state())), connection: page.state().connection });
    page.state().openFile(to);
    page.disk.set(A, 'disk');
    const sync = page.connect();
    return { ...page, sync, conflicts: await sync.save() };
  }

  test.each([C, '.alp/A.alp'])('is one choice, and the disk’s version undoes the move to %s', async (to) => {
    const { disk, state, sync, conflicts, touched } = await openMoved(to);
    expect(conflicts).toEqual([{ path: A, ours: 'mine', theirs: 'disk', movedTo: to }]);
    sync.resolve(conflicts, new Set([A]));
    await sync.save();
    expect([state().files, state().active, touched()]).toEqual([disk.files, A, []]);
  });

  test('is moved if mine is kept', async () => {
    const { disk, sync, conflicts, notices } = await openMoved();
    sync.resolve(conflicts, new Set());
    await sync.save();
    expect(disk.files).toEqual({ [C]: 'mine', [B]: importing(C) });
    expect(notices().at(-1)).toBe('Saved 3 changes to `shop`.');
  });

  test('is moved again by Undo, and asked about again', async () => {
    const { state, sync, conflicts, click } = await openMoved();
    sync.resolve(conflicts, new Set([A]));
    await sync.save();
    click('Undo');
    expect(state().files).toEqual({ [C]: 'mine', [B]: importing(C) });
    expect(await sync.save()).toEqual(conflicts);
  });
});

describe('a file that is edited here and moved on disk', () => {
  const [TEXT, MOVED] = ['one\ntwo\nthree\n', '.alp/x/a.alp'];
  async function openMoved(added) {
    const page = await open({ [A]: TEXT });
    page.type(A, 'mine');
    page.disk.delete(A);
    for (const [path, text] of Object.entries(added)) page.disk.set(path, text);
    return { ...page, conflicts: await page.sync.save() };
  }

  test('is saved at its new path', async () => {
    const { disk, state, conflicts } = await openMoved({ [B]: TEXT });
    expect([conflicts, disk.files, state().active]).toEqual([[], { [B]: `${TEXT}mine` }, B]);
  });

  test('is asked about at its new path if it was edited there too', async () => {
    const { conflicts } = await openMoved({ [MOVED]: `${TEXT}disk` });
    expect(conflicts).toEqual([{ path: MOVED, ours: `${TEXT}mine`, theirs: `${TEXT}disk` }]);
  });

  test.each([{ [MOVED]: 'another' }, { [B]: TEXT, [C]: TEXT }])(
    'is not taken for any of %j',
    async (added) => {
      const { conflicts } = await openMoved(added);
      expect(conflicts).toEqual([{ path: A, ours: `${TEXT}mine`, theirs: undefined }]);
    },
  );
});

test('what is deleted, and not moved, is named before and after Save', async () => {
  const { state, sync, change, notices } = await open({ [A]: 'a', [B]: 'b' });
  change(moveEntry, A, C);
  change(deleteEntry, B);
  change(createFolder, '.alp/new/');
  expect(getUnsaved(state()).deleted).toEqual([B]);
  await sync.save();
  expect(notices()).toEqual([`Saved 4 changes to \`shop\`. Deleted \`${B}\`.`]);
});

test('the Undo that holds my text outlives other notices, and later changes to its file', async () => {
  const { disk, state, sync, type, look } = await open({ [A]: 'a' });
  type(A, '!');
  disk.set(A, 'disk');
  sync.resolve(await sync.save(), new Set([A]));
  disk.set(A, 'later');
  await look();
  for (const message of 'xyz') state().notify({ message });
  state().notices[0].action.run();
  expect(await sync.save()).toEqual([{ path: A, ours: 'a!', theirs: 'later' }]);
});

describe('the connection', () => {
  test('says where its unsaved changes are when another tree opens', async () => {
    const { state, type, notices } = await open({ [A]: 'a' });
    type(A, '!');
    state().replaceTree({ files: {} }, 'Opened it');
    expect(notices()).toEqual(['Opened it. Drafts keeps your 1 unsaved change to `shop`.']);
  });

  test('ends the Undo of its opening at the first edit, or at a save without one', async () => {
    const { state, type, look, connect, notices } = await open({ [A]: 'a' });
    await look();
    expect(notices()).toEqual(['Opened 1 file from shop']);
    type(A, '!');
    expect(notices()).toEqual([]);
    state().replaceTree({ ...snapshotTree(state()), connection: state().connection }, 'Opened a draft');
    expect(notices()).toEqual(['Opened a draft']);
    await connect().save();
    expect(notices()).toEqual(['Saved 1 change to `shop`.']);
  });

  test('stays with its own tree, and passes to no copy, part or successor', async () => {
    const { disk, state, sync, type, click, touched } = await open({ [A]: 'a', [B]: 'b' });
    type(A, '!');
    const whole = snapshotTree(state());
    for (const tree of [copyTree(whole), { ...whole, files: { [A]: '' } }]) {
      state().replaceTree(tree, 'Opened');
      await sync.save();
      expect([state().connection, touched()]).toEqual([undefined, []]);
      click('Undo');
      expect(state().connection.base.files).toEqual(disk.files);
    }
  });

  test('covers the files that are opened anyway', async () => {
    const { disk, state, connect, type, click } = await open({ [A]: 'a', [B]: 'b', '.alpignore': 'b.alp' });
    type(A, '!');
    click('Open anyway');
    await vi.waitFor(() => expect(state().files[B]).toBe('b'), { interval: 1 });
    type(B, '!');
    expect(await connect().save()).toEqual([]);
    expect(disk.files).toMatchObject({ [A]: 'a!', [B]: 'b!' });
  });

  test('is not made in a lesson', async () => {
    const { state } = await open({ [A]: 'a' }, { canSave: false });
    expect([state().files, state().connection]).toEqual([{ [A]: 'a' }, undefined]);
  });
});

test('whatever both sides do, nothing on disk is lost without a yes, and Save leaves the disk as the tree', async () => {
  const PATHS = [
    A,
    '.alp/A.alp',
    B,
    `${B}/in.alp`,
    '.alp/x/a.alp',
    '.alp/X/b.alp',
    '.alp/old.alp',
    'notes.txt',
  ];
  const path = fc.constantFrom(...PATHS);
  const folder = fc.constantFrom('.alp/x/', '.alp/X/', '.alp/y/');
  const step = (...parts) =>
    fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)));
  const saving = step('save', fc.boolean(), fc.option(fc.nat(5), { freq: 2 }));
  const steps = fc.oneof(
    ...['type', 'create', 'delete', 'diskWrite', 'diskDelete'].map((kind) => step(kind, path)),
    ...['create', 'delete', 'diskDelete'].map((kind) => step(kind, fc.oneof(path, folder))),
    step('move', path, path),
    step('move', path, path),
    step('move', folder, folder),
    step('diskMove', path, path),
    step('moveAndDiskWrite', fc.constantFrom(A, B), path),
    step('diskWrite', path, fc.boolean()),
    ...['undo', 'undo', 'redo', 'look', 'look'].map((kind) => step(kind)),
    saving,
    saving,
  );
  const findWords = (texts) => Object.values(texts).join().match(/<\d+>/g) ?? [];
  let completed = 0;
  let moved = 0;

  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(steps, { maxLength: 30, size: 'max' }),
    async (ignoresCase, script) => {
      // Each text from disk has a word of its own, and the user only appends, so a lost word is lost work.
      const start = {
        [A]: '<1>',
        [B]: '<2>',
        '.alp/x/a.alp': '<3>',
        '.alp/old.alp': '<4>',
        '.alp/x/.env': '<5>',
      };
      const page = await open({ ...start, '.alpignore': 'old.alp' }, { ignoresCase });
      const { disk, state, sync, change } = page;
      const givenUp = new Set();
      const known = new Set(Object.keys(state().files));
      let words = 5;

      /** The words that the user removes, here or on disk, may go. */
      function giveUp(getFiles, remove) {
        const before = getFiles();
        remove();
        const after = getFiles();
        const removed = Object.keys(before).filter((path) => before[path] !== after[path]);
        for (const word of findWords(removed.map((path) => before[path]))) givenUp.add(word);
      }

      async function save(yields, failAt) {
        const before = findWords(disk.files);
        failOnce(disk, failAt ?? Infinity);
        for (let conflicts = await sync.save(); conflicts.length > 0; conflicts = await sync.save()) {
          for (const word of findWords(conflicts.map(({ ours, theirs }) => (yields ? ours : theirs))))
            givenUp.add(word);
          sync.resolve(conflicts, new Set(yields ? conflicts.map(({ path }) => path) : []));
          for (const { path, movedTo } of conflicts.filter(({ movedTo }) => movedTo)) {
            moved++;
            expect(Object.keys(state().files)).not.toContain(yields ? movedTo : path);
          }
        }
        const after = findWords(disk.files);
        expect(before.filter((word) => !after.includes(word) && !givenUp.has(word))).toEqual([]);
        if (state().notices.at(-1).tone === 'error') return;
        completed++;
        await page.look();
        const { files, folders } = state();
        expect(page.unsaved()).toEqual([]);
        for (const [path, text] of Object.entries(files)) {
          const onDisk = String(disk.get(path)?.bytes);
          if (!onDisk.includes('\uFFFD')) expect(onDisk, path).toBe(text);
        }
        const names = Object.keys(files).map((path) => path.toLowerCase());
        const reopened = await openFiles(await pickedCandidates(disk.getHandle()));
        for (const path of Object.keys(reopened.files)) expect(names).toContain(path.toLowerCase());
        expect(folders.filter((path) => !disk.get(path))).toEqual([]);
      }

      const actions = {
        type: (path) => page.type(path, '!'),
        create: (path) => change(path.endsWith('/') ? createFolder : createFile, path, 'new'),
        move: (from, to) => change(moveEntry, from, to),
        delete: (path) =>
          giveUp(
            () => state().files,
            () => change(deleteEntry, path),
          ),
        diskWrite: (path, isLatin) =>
          giveUp(
            () => disk.files,
            () => disk.set(path, Buffer.from(`<${++words}>${isLatin ? 'é' : ''}`, 'latin1')),
          ),
        diskDelete: (path) =>
          giveUp(
            () => disk.files,
            () => disk.delete(path),
          ),
        diskMove: (from, to) => {
          const text = disk.files[from];
          if (!text || text.includes('\uFFFD') || disk.get(to)) return;
          disk.delete(from);
          giveUp(
            () => disk.files,
            () => disk.set(to, text),
          );
        },
        moveAndDiskWrite: (from, to) => {
          actions.move(from, to);
          actions.diskWrite(from);
        },
        undo: () => state().undo(),
        redo: () => state().redo(),
        look: page.look,
        save,
      };
      for (const [kind, ...rest] of [...script, ['save', false]]) {
        await actions[kind](...rest);
        for (const path of Object.keys(state().files)) known.add(path);
      }
      const strangers = page
        .touched()
        .filter((action) => !/(\/|\.tmp)$/.test(action) && !known.has(action.split(' ')[1]));
      expect(strangers).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(completed).toBeGreaterThan(200);
  expect(moved).toBeGreaterThan(20);
});
