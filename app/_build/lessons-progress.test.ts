import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { judgeGoals } from '../../lib/lessons';
import { buildTestSnapshot } from '../../lib/testing/language';
import { applyOverlay, buildOverlay } from '../_learn/overlay';
import { readProgress } from '../_learn/progress';
import { readFixture } from './fixtures';
import { listLessons } from './lessons';

// The fixture is the storage of a learner who typed in each solution of an earlier release. It must never be regenerated.
const stored = JSON.parse(readFixture('progress', 'v1.json'));
const lessons = listLessons();
const getLesson = (slug) => lessons.find((lesson) => lesson.slug === slug);

beforeEach(() => vi.stubGlobal('localStorage', { getItem: (key) => JSON.stringify(stored[key]) ?? null }));
afterEach(() => vi.unstubAllGlobals());

test.each(Object.keys(stored))('%s opens whole, is still done, and meets the goals', (key) => {
  const { slug, start, goals } = getLesson(key.split(':').at(-1));
  const { done, edits, active } = readProgress(slug);
  expect({ done, edits, active }).toEqual(stored[key]);
  const files = applyOverlay(start.files, edits);
  for (const [path, text] of Object.entries(edits)) expect(files[path] ?? null, path).toBe(text);
  expect(Object.keys(files)).toContain(active);
  const { profile, env, now } = start;
  const results = judgeGoals(buildTestSnapshot(files, { profile, env, now }), goals);
  expect(results).toEqual(goals.map(() => ({ met: true })));
});

test('an edit to a file that a lesson no longer has is opened, and saved again', () => {
  const { start } = getLesson('policies');
  const edits = { '.alp/sheds.alp': '// My sheds\n' };
  expect(Object.keys(start.files)).not.toContain('.alp/sheds.alp');
  expect(buildOverlay(start.files, applyOverlay(start.files, edits))).toEqual(edits);
});
