import { describe, expect, test } from 'vitest';
import { createPlaygroundStore } from './store';

const FILES = { 'a.alp': '\uFEFFone\r\ntwo\r\n', 'b.alp': 'three\n' };
const insert = (file, text) => ({
  kind: 'replace',
  file,
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
  text,
});
const start = (options?) => createPlaygroundStore({ files: FILES, active: 'a.alp' }, options).getState;
const messages = (state) => state.notices.map(({ message }) => message);

describe('a step', () => {
  test('changes several files, and is undone and redone whole', () => {
    const state = start();
    const edits = [
      insert('a.alp', 'zero\n'),
      { kind: 'remove-bom', file: 'a.alp' },
      { kind: 'rename', file: 'a.alp', to: 'x/a.alp' },
      { kind: 'delete', file: 'b.alp' },
      { kind: 'create', file: '__proto__', text: 'new' },
    ];
    const after = { 'x/a.alp': 'zero\r\none\r\ntwo\r\n', ['__proto__']: 'new' };
    state().applyEdits(edits, { label: 'Changed', folders: ['empty/'] });
    expect([state().files, state().folders, state().active]).toEqual([after, ['empty/'], 'x/a.alp']);
    state().undo();
    expect([state().files, state().folders]).toEqual([FILES, []]);
    state().redo();
    expect(state().files).toEqual(after);
  });

  test('is no longer announced once it is undone, by whatever means', () => {
    const state = start();
    state().applyEdits([insert('a.alp', 'x')], { label: 'First', announce: true });
    state().applyEdits([insert('b.alp', 'y')], { label: 'Second', announce: true });
    state().undo();
    expect(messages(state())).toEqual(['First', 'Undone: Second']);
    state().undo();
    expect(messages(state())).toEqual([]);
  });

  test('can swap two names, and the open file follows its text', () => {
    const state = start();
    const rename = (file, to) => ({ kind: 'rename', file, to });
    state().applyEdits([rename('a.alp', 't'), rename('b.alp', 'a.alp'), rename('t', 'b.alp')], {
      label: 'Swapped',
    });
    expect(state().files).toEqual({ 'a.alp': FILES['b.alp'], 'b.alp': FILES['a.alp'] });
    expect(state().active).toBe('b.alp');
  });

  test.each([
    [{ kind: 'rename', file: 'a.alp', to: 'b.alp' }, 'b.alp already exists.'],
    [{ kind: 'create', file: 'b.alp/c', text: '' }, 'b.alp cannot be both a file and a folder.'],
  ])('that cannot apply changes nothing: %j', (edit, cause) => {
    const state = start();
    expect(state().applyEdits([insert('a.alp', 'x'), edit], { label: 'Changed' })).toBe(false);
    expect(state().files).toBe(FILES);
    expect(messages(state())).toEqual([`Nothing was changed. ${cause}`]);
  });

  test('is undone from its notice without losing what was typed since', () => {
    const state = start();
    state().applyEdits([{ kind: 'delete', file: 'a.alp' }], { label: 'Deleted', announce: true });
    state().applyEdits([{ kind: 'rename', file: 'b.alp', to: 'c.alp' }], { label: 'Renamed' });
    state().setText('c.alp', 'typed');
    state().notices[0].action.run();
    expect(state().active).toBe('a.alp');
    expect(state().files).toEqual({ 'a.alp': FILES['a.alp'], 'c.alp': 'typed' });
    state().undo();
    expect(state().files).toEqual({ 'c.alp': 'typed' });
  });

  test.each([{ kind: 'create', file: 'c.alp', text: '' }, insert('b.alp', 'x')])(
    'is not undone from its notice when that would lose typing: %j',
    (edit) => {
      const state = start();
      state().applyEdits([edit], { label: 'Changed', announce: true });
      state().setText(edit.file, 'typed');
      state().notices[0].action.run();
      expect(state().files[edit.file]).toBe('typed');
      expect(messages(state()).at(-1)).toBe(`That cannot be undone. ${edit.file} has been edited since.`);
    },
  );
});

describe('replacing the tree', () => {
  test('is undone with its settings, and the work done since is set aside', () => {
    const state = start();
    state().setText('a.alp', 'mine');
    state().replaceTree({ files: { 'z.alp': '', '.alp/project.alp': '' }, profile: 'strict' }, 'Opened');
    expect(state().active).toBe('.alp/project.alp');
    state().setText('z.alp', 'also mine');
    state().notices[0].action.run();
    expect([state().files['a.alp'], state().active, state().profile]).toEqual(['mine', 'a.alp', undefined]);
    expect(state().setAside.map(({ files }) => files['z.alp'])).toEqual(['also mine']);
  });

  test('is undone with its history, which the other tree never had', () => {
    const state = start();
    state().setText('a.alp', 'mine');
    state().replaceTree({ files: { 'a.alp': 'other' } }, 'Opened');
    state().undo();
    expect(state().files).toEqual({ 'a.alp': 'other' });
    state().notices[0].action.run();
    state().undo();
    expect(state().files).toEqual(FILES);
  });

  test('twice keeps the edited tree, and only that one', () => {
    const state = start();
    state().setText('a.alp', 'mine');
    state().replaceTree({ files: { 'x.alp': '' } });
    state().replaceTree({ files: {} });
    expect(state().active).toBeUndefined();
    expect(state().setAside.map(({ files }) => files['a.alp'])).toEqual(['mine']);
  });
});

test('a read-only playground takes no change', () => {
  const state = start({ readOnly: true });
  state().setText('a.alp', 'x');
  state().applyEdits([insert('b.alp', 'x')], { label: 'Changed' });
  expect(state().files).toBe(FILES);
});

test('revealing a place opens its file, and the editor only when it takes focus', () => {
  const state = start();
  const place = { file: 'b.alp', line: 1, column: 2, endLine: 1, endColumn: 4 };
  state().setPart('problems');
  state().reveal(place, { focus: false });
  expect([state().active, state().cursor, state().part]).toEqual([
    'b.alp',
    { line: 1, column: 2 },
    'problems',
  ]);
  state().reveal(place);
  expect(state().part).toBe('editor');
});

test('undoing a new file goes back to the file that was open', () => {
  const state = start();
  state().openFile('b.alp');
  state().applyEdits([{ kind: 'create', file: 'c.alp', text: '' }], { label: 'Created', open: 'c.alp' });
  state().undo();
  expect(state().active).toBe('b.alp');
});

describe('a file goes into links on purpose', () => {
  function fromDisk() {
    const state = start();
    state().replaceTree({ files: FILES });
    return state;
  }
  const step = (state, edit) => state().applyEdits([edit], { label: 'Changed' });

  test('when it is made here or ticked, wherever it is moved', () => {
    const state = fromDisk();
    step(state, insert('a.alp', 'x'));
    step(state, { kind: 'rename', file: 'a.alp', to: 'moved.alp' });
    expect(state().included).toEqual([]);
    step(state, { kind: 'create', file: 'new.txt', text: '' });
    state().setIncluded('b.alp', true);
    step(state, { kind: 'rename', file: 'b.alp', to: 'c.alp' });
    expect(state().included).toEqual(['new.txt', 'c.alp']);
    state().undo();
    state().setIncluded('new.txt', false);
    expect(state().included).toEqual(['b.alp']);
  });

  test('and not when it is a hidden one under another name, or is made from one', () => {
    const state = start();
    state().replaceTree({ files: FILES, hidden: ['a.alp'] });
    const copy = (file, source) =>
      state().applyEdits([{ kind: 'create', file, text: '' }], { label: 'Made', sources: [source] });
    step(state, { kind: 'rename', file: 'a.alp', to: 'moved.alp' });
    copy('from-hidden.alp', 'moved.alp');
    copy('from-other.alp', 'b.alp');
    expect([state().hidden, state().included]).toEqual([
      ['moved.alp', 'from-hidden.alp'],
      ['from-other.alp'],
    ]);
  });

  test('and not when Undo brings back a file from a disk under the name of one made here', () => {
    const state = fromDisk();
    step(state, { kind: 'delete', file: 'a.alp' });
    step(state, { kind: 'create', file: 'a.alp', text: 'mine' });
    state().undo();
    state().undo();
    expect([state().files, state().included]).toEqual([FILES, []]);
    state().redo();
    state().redo();
    expect(state().included).toEqual(['a.alp']);
  });

  test('and not when Redo brings back a file that was unticked', () => {
    const state = fromDisk();
    step(state, { kind: 'create', file: 'secret.txt', text: '' });
    state().setIncluded('secret.txt', false);
    state().undo();
    state().redo();
    expect([Object.keys(state().files).at(-1), state().included]).toEqual(['secret.txt', []]);
  });
});
