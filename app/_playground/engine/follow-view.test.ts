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

test.each([
  [0, 1],
  [1, 0],
])('one cheap question follows at once, and only its answer counts (answers: %i, %i)', async (...order) => {
  const { questions, seen, view } = follow();
  view.refresh(true);
  for (const index of order) questions[index].resolve(['stale', 'fresh'][index]);
  await settle();
  expect(seen).toEqual(['fresh']);
});

test('further cheap questions wait, and are asked as one', async () => {
  const { questions, seen, view } = follow();
  for (let change = 0; change < 5; change++) view.refresh(true);
  expect(questions).toHaveLength(2);
  questions[1].resolve('stale');
  questions[0].resolve('staler');
  await settle();
  questions[2].resolve('fresh');
  await settle();
  expect(questions).toHaveLength(3);
  expect(seen).toEqual(['fresh']);
});
