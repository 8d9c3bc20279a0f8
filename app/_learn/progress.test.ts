import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { applyOverlay, buildOverlay } from './overlay';
import { forgetProgress, isStorageBlocked, readProgress, saveProgress } from './progress';

const KEY = 'alp-playground:lesson:v1:cycles';
let stored: Map<string, string>;

beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  forgetProgress([]);
});
afterEach(() => vi.unstubAllGlobals());

test('reads what the first release stored', () => {
  stored.set(KEY, '{"done":true,"edits":{"a.alp":"\\ufeffx\\r\\n","b.alp":null},"active":"a.alp"}');
  expect(readProgress('cycles')).toEqual({
    done: true,
    edits: { 'a.alp': '\uFEFFx\r\n', 'b.alp': null },
    active: 'a.alp',
  });
});

test('a lesson stays done when its edits change', () => {
  saveProgress('cycles', { done: true });
  saveProgress('cycles', { edits: { 'a.alp': 'x' } });
  expect([...stored]).toEqual([[KEY, '{"done":true,"edits":{"a.alp":"x"}}']]);
});

test.each(['', '{', 'null', '[1]', '{"done":"yes","edits":{"a.alp":1},"active":2}'])(
  'takes the entry %j for a lesson not begun',
  (entry) => {
    stored.set(KEY, entry);
    expect(readProgress('cycles')).toEqual({ done: false, edits: {} });
  },
);

test('forgets lessons and nothing else', () => {
  stored.set('other', 'kept');
  saveProgress('cycles', { done: true });
  forgetProgress(['cycles']);
  expect([...stored.keys()]).toEqual(['other']);
});

test.each([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
])('keeps work in memory after a %s', (name, fault) => {
  localStorage.setItem = () => {
    throw new DOMException('', name);
  };
  expect(saveProgress('cycles', { edits: { 'a.alp': 'x' } })).toBe(fault);
  expect(readProgress('cycles').edits).toEqual({ 'a.alp': 'x' });
});

test('knows when storage cannot be read', () => {
  expect(isStorageBlocked()).toBe(false);
  vi.stubGlobal('localStorage', undefined);
  expect(isStorageBlocked()).toBe(true);
});

test('edits hold only what changed, so other files follow the lesson', () => {
  const edits = buildOverlay({ a: '1', b: '2', c: '3' }, { a: '1', b: 'mine', constructor: 'new' });
  expect(edits).toEqual({ b: 'mine', c: null, constructor: 'new' });
  expect(applyOverlay({ a: 'later', b: '2', c: '3' }, edits)).toEqual({
    a: 'later',
    b: 'mine',
    constructor: 'new',
  });
});
