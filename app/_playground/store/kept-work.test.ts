import { expect, test } from 'vitest';
import { buildLink } from '../sharing/links';
import { setInput } from './inputs';
import { beginOpening } from './latest-opening';
import { createPlaygroundStore } from './store';
import { snapshotTree } from './trees';

const start = () => createPlaygroundStore({ files: { 'a.alp': '' } });

test('work that is opened again from its draft leaves no outdated copy set aside', () => {
  const state = start().getState;
  state().setText('a.alp', 'first');
  const draft = snapshotTree(state());
  state().replaceTree({ files: {} });
  state().replaceTree(draft);
  expect([state().setAside, state().edited]).toEqual([[], true]);
  state().setText('a.alp', 'second');
  state().replaceTree({ files: {} });
  expect(state().setAside.map(({ files }) => files['a.alp'])).toEqual(['second']);
});

test('inputs and forms are set aside with their tree, and come back with it', () => {
  const store = start();
  const state = store.getState;
  setInput(store, 'inputs', 'try.expression', 'id');
  setInput(store, 'forms', 'report.expected', 'No error');
  state().replaceTree({ files: {} });
  expect([state().inputs, state().forms]).toEqual([undefined, undefined]);
  state().replaceTree(state().setAside[0]);
  expect([state().inputs, state().forms]).toEqual([
    { 'try.expression': 'id' },
    { 'report.expected': 'No error' },
  ]);
});

test('forms and emptied inputs add nothing to a link', () => {
  const store = start();
  const link = () => buildLink(snapshotTree(store.getState()), '/').url;
  const untouched = link();
  setInput(store, 'inputs', 'try.expression', 'id');
  expect(link()).not.toBe(untouched);
  setInput(store, 'inputs', 'try.expression', undefined);
  setInput(store, 'forms', 'report.expected', 'No error');
  expect(link()).toBe(untouched);
});

test('a slow opening is wanted until another begins or a tree is opened', () => {
  const store = start();
  const [first, second] = [beginOpening(store), beginOpening(store)];
  store.getState().setText('a.alp', 'typed');
  expect([first(), second()]).toEqual([false, true]);
  store.getState().replaceTree({ files: {} });
  expect(second()).toBe(false);
});
