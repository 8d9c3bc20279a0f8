import { expect, it } from 'vitest';
import { diffObjectLists } from './object-change';

const create = (id) => ({ id, file: 'a.alp', data: {} });
const [a, b, c] = ['a', 'b', 'c'].map(create);
const objects = [a, b, c];
const ids = { find: () => undefined, findOnly: (_, id) => objects.findIndex((object) => object.id === id) };
const model = { objects, ids, files: new Map([['a.alp', { objects, firstIndex: 0 }]]) };

it('tells what was kept, added and dropped', () => {
  expect(diffObjectLists(model, [create('d'), a, c])).toEqual({
    wasAt: Int32Array.of(-1, 0, 2),
    isAt: Int32Array.of(1, -1, 2),
    keepsNumbers: false,
    fresh: [0],
    added: [0],
    dropped: [1],
  });
});

it('keeps the numbers when an object is shifted, or built again under the same id', () => {
  expect(diffObjectLists(model, [a, create('b'), { ...c }])).toMatchObject({
    keepsNumbers: true,
    fresh: [1],
  });
});

it.each(['d', 'c'])('keeps the numbers when an id becomes %s', (id) => {
  expect(diffObjectLists(model, [create(id), b, c])).toMatchObject({
    keepsNumbers: true,
    added: [0],
    dropped: [0],
  });
});

it('takes an object that another has overtaken for a new one, since order decides which is the repeat', () => {
  expect(diffObjectLists(model, [b, a, c])).toMatchObject({ added: [1], dropped: [0] });
});
