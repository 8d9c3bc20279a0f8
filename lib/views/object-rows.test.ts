import { expect, test } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { objectRows, objectsText } from './object-rows';

const FILES = {
  'a.alp': `@task first
  @artifact inner
    path: "a.ts"
@task gone
  !if: false
@macro m
  iterate_over: ["x", "y"]
  template:
    @task
      id: "t-\${item}"
`,
  'b.alp': '@task last\n@task gone-too\n  !if: 1 > 2\n',
  'c.alp': '',
};
const { model, objects } = createAnalyzer().analyze({ files: FILES });
const rowsOf = (query = {}) => objectRows(model, { first: 0, count: 1000, ...query });

test('the rows and the text to copy are the JSON of the objects', () => {
  const printed = rowsOf()
    .rows.filter(({ type }) => type !== 'removed')
    .map(
      ({ depth, key, text, comma }) =>
        `${'  '.repeat(depth)}${key ? `${key}: ` : ''}${text}${comma ? ',' : ''}\n`,
    );
  expect(printed.join('')).toBe(`${JSON.stringify(objects, null, 2)}\n`);
  expect(objectsText(model)).toBe(printed.join(''));
  expect(JSON.parse(objectsText(model, 'b.alp'))).toEqual([{ _type: 'task', id: 'last' }]);
});

test('links every object to its source, and marks the generated and the removed', () => {
  const { rows, counts } = rowsOf();
  expect(counts).toEqual({ objects: 4, generated: 2, removed: 2 });
  const heads = rows.filter((row) => row.heads);
  expect(
    heads.map(({ source, text, generatedFor }) => [source.file, source.line, text, generatedFor]),
  ).toEqual([
    ['a.alp', 1, '{', undefined],
    ['a.alp', 2, '{', undefined],
    ['a.alp', 4, '@task gone · !if "false"', undefined],
    ['a.alp', 9, '{', '`x`'],
    ['a.alp', 9, '{', '`y`'],
    ['b.alp', 1, '{', undefined],
    ['b.alp', 2, '@task gone-too · !if "1 > 2"', undefined],
  ]);
});

test('any range is that part of the whole', () => {
  const { rows, total } = rowsOf();
  expect(total).toBe(rows.length);
  for (let first = 0; first <= total; first++) {
    expect(rowsOf({ first, count: 3 }).rows).toEqual(rows.slice(first, first + 3));
  }
});

test('finds the object at the cursor, which in a macro is its first result', () => {
  const { rows, revealed } = rowsOf({ reveal: { file: 'a.alp', line: 6, column: 2 } });
  expect(rows[revealed + 2].text).toBe('"t-x"');
});

test('a file without objects has no rows', () => {
  expect(rowsOf({ file: 'c.alp' })).toMatchObject({ total: 0, rows: [] });
});
