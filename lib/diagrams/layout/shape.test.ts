import { expect, test } from 'vitest';
import { pictures } from '../../testing/pictures';
import { needs, task } from '../../testing/work';
import {
  chooseShape,
  getOpeningScale,
  isSameShape,
  isWholeAndReadable,
  OPENING_SCALES,
  type Shape,
} from './shape';

const TALL = { width: 380, height: 560 };
const WIDE = { width: 1280, height: 560 };

/** Waves of the given sizes. Each task needs one of the wave before. */
function waves(...sizes) {
  const tasks = sizes.flatMap((size, wave) =>
    Array.from({ length: size }, (_, at) =>
      task(`t${wave}-${at}`, ...(wave ? [needs(`t${wave - 1}-${at % sizes[wave - 1]}`)] : [])),
    ),
  );
  return pictures(tasks);
}

function open(draw, pane) {
  const { drawing } = draw({ shape: chooseShape(draw().drawing.shapes, pane) });
  const size = { width: drawing.width, height: drawing.height + drawing.headroom };
  const scale = getOpeningScale(size, pane);
  const scrolls = ['width', 'height'].filter((side) => size[side] * scale > pane[side] + 0.01);
  expect(scale).toBeGreaterThanOrEqual(OPENING_SCALES.least);
  return [drawing.flow, drawing.shape.abreast ? 'wrapped' : [], scrolls].flat().join(' ');
}

test.each([
  [[1, 2, 1, 1], 'down', 'across'],
  [[1, 3, 3, 2, 1], 'down', 'across'],
  [[1, 8, 1], 'down wrapped', 'across'],
  [[16], 'down wrapped', 'across wrapped'],
])('waves of %j open whole: %s in a tall pane, and %s in a wide one', (sizes, tall, wide) => {
  const draw = waves(...sizes);
  expect([open(draw, TALL), open(draw, WIDE)]).toEqual([tall, wide]);
});

test('a graph too large to be whole stays readable, and scrolls one way if it can', () => {
  const long = waves(...Array(20).fill(3));
  expect([open(long, TALL), open(long, WIDE)]).toEqual(['down height', 'across width']);
  expect(open(waves(60), TALL)).toBe('down wrapped height');
});

test('a wave does not wrap where its edges would tangle, even when asked to', () => {
  const { drawing } = waves(20, 20, 20, 20, 20)({ shape: { flow: 'down', nodeWidth: 124, abreast: 2 } });
  expect(drawing.shape.abreast).toBeUndefined();
});

test('a splitter that shakes does not shake the layout, and a graph that can be whole is', () => {
  for (const sizes of [[1], [1, 2, 1, 1], [2, 5, 3, 1], [9], Array(8).fill(2)]) {
    const { shapes } = waves(...sizes)().drawing;
    let shape: Shape | undefined;
    for (let width = 240; width <= 1400; width += 10) {
      const choose = (offset) => {
        const next = chooseShape(shapes, { width: width + offset, height: 560 }, shape);
        const changes = !isSameShape(next, shape);
        shape = next;
        return changes;
      };
      choose(0);
      choose(-10);
      expect([choose(0), choose(-10), choose(0)]).toEqual([false, false, false]);

      const fits = (pane) =>
        shapes.filter((each) => isWholeAndReadable(each, pane)).map((each) => each.shape);
      if (fits({ width: width * 0.9, height: 500 }).length > 0)
        expect(fits({ width, height: 560 })).toContain(shape);
    }
  }
});
