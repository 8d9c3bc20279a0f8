import { expect, it } from 'vitest';
import { diffObjectLists } from './object-change';

const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, file: 'a.alp' }));
const fresh = { ...b };
const objects = [a, b, c];
const model = { objects, files: new Map([['a.alp', { objects, firstIndex: 0 }]]) };

it('tells what was kept, added and dropped', () => {
  expect(diffObjectLists(model, [fresh, a, c])).toEqual({
    wasAt: Int32Array.of(-1, 0, 2),
    isAt: Int32Array.of(1, -1, 2),
    added: [fresh],
    dropped: [b],
  });
});

it('takes an object that another has overtaken for a new one, since order decides which is the repeat', () => {
  expect(diffObjectLists(model, [b, a, c])).toMatchObject({ added: [a], dropped: [a] });
});
