import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { followView } from './follow-view';

function follow() {
  const questions = [];
  const seen = [];
  const view = followView(
    () => new Promise((resolve, reject) => questions.push({ resolve, reject })),
    (answer) => seen.push(answer),
    (error) => seen.push(error.message),
  );
  view.refresh();
  return { questions, seen, view };
}

test('an overtaken answer is dropped, and a burst of changes is one more question', async () => {
  const { questions, seen, view } = follow();
  view.refresh();
  view.refresh();
  questions[0].resolve('stale');
  await settle();
  questions[1].resolve('fresh');
  await settle();
  expect(questions).toHaveLength(2);
  expect(seen).toEqual(['fresh']);
});

test('a failure is reported, and the next change asks again', async () => {
  const { questions, seen, view } = follow();
  questions[0].reject(new Error('failed'));
  await settle();
  view.refresh();
  questions[1].resolve('mended');
  await settle();
  expect(seen).toEqual(['failed', 'mended']);
});

test('nothing arrives after a stop', async () => {
  const { questions, seen, view } = follow();
  view.stop();
  questions[0].resolve('late');
  await settle();
  expect(seen).toEqual([]);
});
