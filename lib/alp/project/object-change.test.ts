import { expect, it } from 'vitest';
import { changeBetween } from './object-change';

const [a, b, c] = ['a', 'b', 'c'].map((id, index) => ({ id, index }));
const fresh = { id: 'b', index: -1 };

it('tells what was kept, added and dropped', () => {
  expect(changeBetween([a, b, c], [fresh, a, c])).toEqual({
    wasAt: Int32Array.of(-1, 0, 2),
    isAt: Int32Array.of(1, -1, 2),
    added: [fresh],
    dropped: [b],
  });
});

it('takes an object that another has overtaken for a new one, since order decides which is the repeat', () => {
  expect(changeBetween([a, b, c], [b, a, c])).toMatchObject({ added: [a], dropped: [a] });
});
