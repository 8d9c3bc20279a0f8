import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { followView } from './follow-view';

function follow() {
  const requests = [];
  const seen = [];
  const view = followView(
    () => new Promise((resolve, reject) => requests.push({ resolve, reject })),
    (answer) => seen.push(answer),
    (error) => seen.push(error.message),
  );
  view.refresh();
  return { requests, seen, view };
}

test('an overtaken answer is dropped, and a burst of changes is one more request', async () => {
  const { requests, seen, view } = follow();
  view.refresh();
  view.refresh();
  requests[0].resolve('stale');
  await settle();
  requests[1].resolve('fresh');
  await settle();
  expect(requests).toHaveLength(2);
  expect(seen).toEqual(['fresh']);
});

test('a failure is reported, and the next change asks again', async () => {
  const { requests, seen, view } = follow();
  requests[0].reject(new Error('failed'));
  await settle();
  view.refresh();
  requests[1].resolve('fixed');
  await settle();
  expect(seen).toEqual(['failed', 'fixed']);
});

test('nothing arrives after a stop', async () => {
  const { requests, seen, view } = follow();
  view.stop();
  requests[0].resolve('late');
  await settle();
  expect(seen).toEqual([]);
});

test.each([
  [0, 1],
  [1, 0],
])('one cheap request follows at once, and only its answer counts (answers: %i, %i)', async (...order) => {
  const { requests, seen, view } = follow();
  view.refresh(true);
  for (const index of order) requests[index].resolve(['stale', 'fresh'][index]);
  await settle();
  expect(seen).toEqual(['fresh']);
});

test('further cheap requests wait, and are asked as one', async () => {
  const { requests, seen, view } = follow();
  for (let change = 0; change < 5; change++) view.refresh(true);
  expect(requests).toHaveLength(2);
  requests[1].resolve('stale');
  requests[0].resolve('staler');
  await settle();
  requests[2].resolve('fresh');
  await settle();
  expect(requests).toHaveLength(3);
  expect(seen).toEqual(['fresh']);
});
