import { expect, test } from 'vitest';
import { getRowRangeAround, offsetToShow, scrollSpace } from './row-geometry';

const ROW_HEIGHT = 24;
const VIEWPORT = 30 * ROW_HEIGHT;

test.each([100, 10_000_000])('scrolling to the end of %i rows shows the last', (total) => {
  const { height, scale } = scrollSpace(total, VIEWPORT, ROW_HEIGHT);
  expect(height).toBeLessThan(17_000_000);
  expect((height - VIEWPORT) * scale + VIEWPORT).toBeCloseTo(total * ROW_HEIGHT);
});

test('a row in view stays put, a near one scrolls in, and a far one lands a third down', () => {
  expect([29, 30, 110].map((row) => offsetToShow(row, 0, VIEWPORT, ROW_HEIGHT) / ROW_HEIGHT)).toEqual([
    0, 1, 100,
  ]);
});

test('a small scroll asks for the same rows', () => {
  expect(getRowRangeAround(100, 130)).toEqual({ first: 80, count: 80 });
  expect(getRowRangeAround(103.5, 133.5)).toEqual({ first: 80, count: 80 });
});
