import { expect, test } from 'vitest';
import { createPlaygroundStore } from '../store/store';
import { getSelected, guessSubject, listSubjects, noteSelected } from './subject';

const at = (line, column = 3) => ({ file: 'a.alp', line, column, endLine: line, endColumn: column + 2 });
const problem = (code, severity, place) => ({ code, severity, ...place });
const SUBJECTS = listSubjects(
  [
    problem('early', 'warning', at(1, 1)),
    problem('left', 'warning', at(2)),
    problem('right', 'warning', at(2, 9)),
    problem('error', 'error', at(3)),
  ],
  [{ observed: { name: 'x' }, disagreements: [{ kind: 'error', identity: 'other line', location: at(3) }] }],
);
const name = (subject) => subject.problem?.code ?? subject.disagreement.identity;

test('errors come before a difference between two errors, and warnings last', () => {
  expect(SUBJECTS.map(name)).toEqual(['error', 'other line', 'early', 'left', 'right']);
});

test.each([
  ['ast', 1, 1, 'error'],
  ['ast', 2, 1, 'left'],
  ['ast', 2, 10, 'right'],
  ['ast', 9, 1, 'error'],
  ['compare', 2, 10, 'other line'],
])('with %s open and the cursor at %i:%i, a report leads with %s', (pane, line, column, expected) => {
  expect(name(guessSubject(SUBJECTS, { active: 'a.alp', pane, cursor: { line, column } }))).toBe(expected);
});

test('a selected row counts until the user moves or edits', () => {
  const store = createPlaygroundStore({ files: { 'a.alp': 'a\nb\n' } });
  for (const act of [() => store.getState().reveal(at(2)), () => store.getState().setText('a.alp', '')]) {
    noteSelected(store, SUBJECTS[2]);
    expect(getSelected(store)).toBe(SUBJECTS[2]);
    act();
    expect(getSelected(store)).toBeUndefined();
  }
});
