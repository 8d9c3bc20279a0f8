import { expect, test } from 'vitest';
import { diffObjects, toDifference } from './diff';

const task = (id, fields = {}) => ({ _type: 'task', id, ...fields });
const differences = (...args) =>
  Array.from(diffObjects(...args).mismatches, (found) => Object.values(toDifference(found)));

test('objects are matched by type and id, and their order is reported apart', () => {
  const ours = [task('a', { name: 'A' }), { _type: 'agent', id: 'a' }, task('b')];
  expect(diffObjects(ours, ours).order).toBeUndefined();
  expect(differences(ours, ours.toReversed())).toEqual([]);
  expect(diffObjects(ours, [ours[0], ours[2], ours[1]]).order).toEqual({
    early: '@task b',
    late: '@agent a',
    index: 2,
  });
});

test('a lost or added object is one difference, and leaves the order alone', () => {
  const [ours, theirs] = [['a', 'b', 'c'].map((id) => task(id)), [task('b'), task('c'), { _type: 'x' }]];
  expect(differences(ours, theirs)).toEqual([
    ['@task a', '{"_type":"task","id":"a"}', undefined],
    ['@x', undefined, '{"_type":"x"}'],
  ]);
  expect(diffObjects(ours, theirs).order).toBeUndefined();
});

test('a misread id or type is one field', () => {
  expect(differences([task('a-b'), task('c')], [task('a'), { _type: 'Task', id: 'c' }])).toEqual([
    ['@task a-b.id', '"a-b"', '"a"'],
    ['@task c._type', '"task"', '"Task"'],
  ]);
});

test('objects with no id pair up in order', () => {
  const states = (...names) => names.map((name) => ({ _type: 'state', name }));
  expect(differences(states('a', 'b'), states('a', 'c'))).toEqual([['@state (2).name', '"b"', '"c"']]);
});

test('a lost list item does not shift those after it', () => {
  expect(differences([task('a', { tags: [1, 2, 3, 4] })], [task('a', { tags: [1, 3, 4] })])).toEqual([
    ['@task a.tags[1]', '2', undefined],
  ]);
});

test.each([
  [3, '3', true],
  [1.5, '1.50', true],
  [true, 'true', true],
  [[{ a: false }], [{ a: 'false' }], true],
  [0, '', false],
  [16, '0x10', false],
  [true, 'false', false],
  [null, 'null', false],
  ['1.10', 1.1, false],
  [['a'], 'a', false],
])('loosely, %j read as %j is the same: %s', (ours, theirs, isSame) => {
  const outputs = [ours, theirs].map((value) => [task('a', { value })]);
  expect(differences(...outputs, true).length === 0).toBe(isSame);
  expect(differences(...outputs)).not.toEqual([]);
});

const LONG = 'a'.repeat(300);
const CONTEXT = 'a'.repeat(20);
test.each([
  ['x', 'x\u200B', '"x"', '"x\\u200b"'],
  ['a b', 'a\u00A0b', '"a b"', '"a\\u00a0b"'],
  ['❤', '❤\uFE0F\u{E0041}', '"❤"', '"❤\\ufe0f\\udb40\\udc41"'],
  ['é 日', 'e\u0301 日', '"é 日"', '"e\\u0301 日"'],
  ['가', '\u1100\u1161', '"가"', '"\\u1100\\u1161"'],
  [`${LONG}b`, `${LONG}c`, `…${CONTEXT}b"`, `…${CONTEXT}c"`],
  [`${LONG}b`, LONG, `…${CONTEXT}b"`, `…${CONTEXT}"`],
  [`b${LONG}`, 'c', `"b${LONG.slice(102)}…`, '"c"'],
  [
    `${'\u200B'.repeat(40)}b`,
    '\u200B'.repeat(40),
    expect.stringMatching(/200bb"$/),
    expect.stringMatching(/200b"$/),
  ],
  [
    [...LONG, 1, 2],
    [...LONG, 2, 1],
    expect.stringMatching(/^….*,1,2]$/),
    expect.stringMatching(/^….*,2,1]$/),
  ],
])('the previews of pair %# show where the values differ', (ours, theirs, ...previews) => {
  const outputs = [ours, theirs].map((value) => [task('a', { value })]);
  expect(differences(...outputs)).toEqual([['@task a.value', ...previews]]);
});

test('an invisible character shows in an id and in a key', () => {
  const [[path]] = differences([task('a\u200B', { 'k\u00AD': 1 })], [task('a\u200B')]);
  expect(path).toBe('@task a\\u200b["k\\u00ad"]');
});
