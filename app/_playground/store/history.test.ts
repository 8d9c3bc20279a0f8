import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LineIndex } from '../../../lib/core';
import { EMPTY_HISTORY, MAX_HISTORY_LENGTH, MAX_STEPS, record } from './history';
import { createPlaygroundStore } from './store';

const start = (files, more = {}) => createPlaygroundStore({ files, ...more }).getState;
const insert = (file, text) => ({ kind: 'replace', file, start: 0, end: 0, text });

function select(state, start, end = start) {
  const lines = new LineIndex(state().files[state().active]);
  state().setSelection(lines.range({ start, end }), lines.position(end));
}

/** Types as an editor reports it. `<` is Backspace, and a number moves the cursor to that offset. */
function type(state, ...keys) {
  for (const key of keys.flatMap((key) => (typeof key === 'string' ? [...key] : [key]))) {
    if (typeof key === 'number') {
      select(state, key);
      continue;
    }
    const { files, active, selection } = state();
    const span = new LineIndex(files[active]).span(selection);
    const { text, hint, back = 0 } = key === '<' ? { text: '', back: 1 } : key.text ? key : { text: key };
    const from = span.start - back;
    state().setText(active, files[active].slice(0, from) + text + files[active].slice(span.end), hint);
    select(state, from + text.length);
  }
}

/** The open file's text after each Undo, with `|` at the cursor. */
function undoAll(state) {
  const texts = [];
  while (state().history.done.length > 0) {
    state().undo();
    texts.push(show(state()));
  }
  return texts;
}

function show({ files, active, cursor }) {
  const at = new LineIndex(files[active]).offset(cursor);
  return `${files[active].slice(0, at)}|${files[active].slice(at)}`;
}

describe('typing is undone', () => {
  const composed = (text, back) => ({ text, back, hint: 'run' });
  test.each([
    ['a word at a time', '', ['id: a  b'], ['id: a|', 'id:|', '|']],
    ['a line with its first word', '', ['a', { text: '\r\n  ' }, 'bc'], ['a|', '|']],
    ['apart from its corrections', '', ['abc<<de'], ['a|', 'abc|', '|']],
    ['apart from typing elsewhere', '---', ['a', 4, 'b'], ['a---|', '|---']],
    ['whole among equal letters', 'aa', ['baab'], ['|aa']],
    ['apart from a paste', '', ['a', { text: 'pasted' }, 'b'], ['apasted|', 'a|', '|']],
    ['with emoji', '', ['a😀b'], ['|']],
    ['by whole compositions', '', [composed('に', 0), composed('にほん', 1), composed('日本', 3)], ['|']],
    ['with what its key caused', '', ['a ', { text: '@task', back: 1, hint: 'same-key' }], ['a|', '|']],
  ])('%s', (_, text, keys, expected) => {
    const state = start({ a: text });
    type(state, ...keys);
    const end = show(state());
    expect(undoAll(state)).toEqual(expected);
    for (const _ of expected) state().redo();
    expect(show(state())).toBe(end);
  });

  test('back to the selection that it replaced', () => {
    const state = start({ a: '' });
    type(state, 'word');
    select(state, 0, 4);
    type(state, 'xy');
    state().undo();
    expect([state().files.a, state().selection.column, state().selection.endColumn]).toEqual(['word', 1, 5]);
  });

  test('apart from what was typed before an Undo and a Redo', () => {
    const state = start({ a: '' });
    type(state, 'ab');
    state().undo();
    state().redo();
    type(state, 'c');
    expect(undoAll(state)).toEqual(['ab|', '|']);
  });
});

test('typing after a step survives undoing and redoing both', () => {
  const state = start({ a: 'x' });
  state().applyEdits([insert('a', 'fixed ')], { label: 'Fixed' });
  type(state, 7, 'yz');
  for (const action of ['undo', 'undo', 'redo', 'redo']) state()[action]();
  expect(show(state())).toBe('fixed xyz|');
});

test('Undo in another file takes back the latest typing where it was, and then the whole step', () => {
  const state = start({ a: '1', b: '2' });
  state().applyEdits([insert('a', 'x'), insert('b', 'x')], { label: 'Renamed' });
  state().openFile('b');
  type(state, 2, 'y');
  state().openFile('a');
  state().undo();
  expect([state().active, show(state()), state().notices]).toEqual(['b', 'x2|', []]);
  state().undo();
  expect([state().files, state().notices[0].message]).toEqual([{ a: '1', b: '2' }, 'Undone: Renamed']);
});

test('undoing all of any sequence gives its start, and redoing all gives its end', () => {
  const path = fc.constantFrom('a', 'b', 'd/a', 'd/e/b', '__proto__');
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\r', '\n', '😀', '\uFEFF'), maxLength: 3 });
  const edit = fc.oneof(
    fc.record({ kind: fc.constant('create'), file: path, text }),
    fc.record({ kind: fc.constant('delete'), file: path }),
    fc.record({ kind: fc.constant('rename'), file: path, to: path }),
    fc.tuple(path, text).map(([file, text]) => insert(file, text)),
  );
  const typing = fc.tuple(path, fc.nat(4), fc.nat(2), text, fc.constantFrom(undefined, 'run', 'same-key'));
  const action = fc.oneof(
    { arbitrary: fc.record({ typing }), weight: 4 },
    {
      arbitrary: fc.record({ edits: fc.array(edit, { maxLength: 2 }), folders: fc.subarray(['d/', 'f/']) }),
      weight: 3,
    },
    fc.record({ travel: fc.constantFrom('undo', 'redo') }),
    fc.record({ notice: fc.nat(2) }),
    fc.record({ open: path }),
  );
  const contents = ({ files, folders, included, hidden }) => ({
    files: new Map(Object.entries(files)),
    sets: [folders, included, hidden].map((paths) => new Set(paths)),
  });
  let longest = 0;
  const property = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    const files = { a: '\uFEFFa\r\nb\r', b: 'bb\n', 'd/a': '' };
    const state = start(files, { included: ['a'], hidden: ['b'], folders: ['f/'] });
    const first = contents(state());
    for (const [index, { typing, edits, folders, travel, notice, open }] of actions.entries()) {
      if (typing && Object.hasOwn(state().files, typing[0])) {
        const [file, at, length, text, hint] = typing;
        const old = state().files[file];
        state().setText(file, old.slice(0, at) + text + old.slice(at + length), hint);
      } else if (edits) state().applyEdits(edits, { label: `Step ${index}`, announce: true, folders });
      else if (travel) state()[travel]();
      else if (open) state().openFile(open);
      else state().notices[notice]?.action?.run();
    }
    const last = contents(state());
    const steps = state().history.done.length;
    longest = Math.max(longest, steps);
    for (let step = 0; step < steps; step++) state().undo();
    expect(contents(state())).toEqual(first);
    for (let step = 0; step < steps; step++) state().redo();
    expect(contents(state())).toEqual(last);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(longest).toBeGreaterThan(15);
});

test('the oldest steps go once there are too many or they are too large, but never the latest', () => {
  const entry = (length) => ({
    step: { changes: [{ splice: { removed: '', inserted: 'x'.repeat(length) } }] },
  });
  const [small, half, huge] = [1, MAX_HISTORY_LENGTH / 2, MAX_HISTORY_LENGTH + 1].map(entry);
  const lengths = (...entries) =>
    entries.reduce(record, EMPTY_HISTORY).done.map(({ step }) => step.changes[0].splice.inserted.length);
  expect(record({ done: Array(MAX_STEPS).fill(small) }, small).done).toHaveLength(MAX_STEPS);
  expect(lengths(small, half, half)).toEqual([MAX_HISTORY_LENGTH / 2, MAX_HISTORY_LENGTH / 2]);
  expect(lengths(small, huge)).toEqual([MAX_HISTORY_LENGTH + 1]);
});
