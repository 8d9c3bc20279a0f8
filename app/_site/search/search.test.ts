import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CORE_TYPES } from '../../../lib/alp/schema/core-types';
import { DIRECTIVES } from '../../../lib/alp/schema/directives';
import { CATALOGUE } from '../../../lib/core/diagnostics/catalogue';
import { directiveRoute, errorRoute, typeRoute } from '../../../lib/core/reference-routes';
import { readFixture } from '../../_build/fixtures';
import { listLessons } from '../../_build/lessons';
import { buildSearchIndex } from '../../_build/search-index';
import { createSearch } from './search';

const index = buildSearchIndex();
const search = createSearch(index);
const routes = (query, most) =>
  search(query)
    .items.slice(0, most)
    .map(({ route }) => route);

test('the name of each type, directive and code finds it first', () => {
  const wanted = [
    ...[...CORE_TYPES.keys()].map((name) => [`@${name}`, typeRoute(name)]),
    ...[...DIRECTIVES.keys()].map((name) => [`!${name}`, directiveRoute(name)]),
    ...Object.keys(CATALOGUE).map((code) => [code, errorRoute(code)]),
  ];
  expect(wanted.map(([query]) => [query, ...routes(query, 1)])).toEqual(wanted);
});

test('the title of each lesson finds it', () => {
  for (const { title, slug } of listLessons()) expect(routes(title, 3), title).toContain(`/learn/${slug}/`);
});

test.each([
  ['TASK', '/reference/types/task/'],
  ['depends on', '/reference/types/task/#depends_on'],
  ['task owner', '/reference/types/task/#owner'],
  ['tab', '/reference/errors/tab-indentation/'],
  ['adddays', '/reference/expressions/#date.addDays'],
  ['cron', '/reference/types/timeline/#cron'],
  ['critical path', '/reference/work/#graph'],
  ['[invalid-enum]', '/reference/errors/invalid-enum/'],
  ['[-]', '/reference/syntax/#status-markers'],
  ['[x]', '/reference/syntax/#status-markers'],
  ['multiline', '/reference/syntax/#multi-line-text'],
  ['dependsOn', '/reference/types/task/#depends_on'],
  ['circular dependency', '/reference/errors/dependency-cycle/'],
  ['portability', '/reference/portability/'],
  ['alp validate', '/reference/portability/'],
  ['references in brackets', '/reference/portability/#references'],
  ['memory_types', '/reference/aegis-records/#memory_types'],
])('%s finds %s among the first five', (query, route) => {
  expect(routes(query, 5)).toContain(route);
});

test('the name of each field finds a field of that name first, unless a type or a code has it', () => {
  const names = [...new Set([...CORE_TYPES.values()].flatMap(({ fields }) => [...fields.keys()]))];
  const letters = (name) => name.replace(/[^a-z\d]/g, '');
  expect(names.map((name) => letters(search(name).items[0].title))).toEqual(names.map(letters));
});

test("for 90 of a newcomer's 100 queries, the right page is among the first three", () => {
  const queries = Object.entries(parse(readFixture('search', 'queries.yaml')));
  expect(queries).toHaveLength(100);
  const isRight = (route, pages) => pages.includes(route) || pages.includes(route.split('#')[0]);
  const misses = queries.flatMap(([query, pages]) =>
    routes(query, 3).some((route) => isRight(route, pages)) ? [] : query,
  );
  expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(10);
});

test.each([
  ['how do I write a comment', '/reference/syntax/#comments'],
  ['multiline string', '/reference/syntax/#multi-line-text'],
  ['max file size', '/reference/limits/#files'],
  ['strict mode', '/reference/#profiles'],
  ['unresolved reference', '/reference/errors/dangling-reference/'],
  ['embed in my docs', '/manual/embedding/'],
  ['dependancy', '/learn/dependencies/'],
  ['environment variable', '/reference/expressions/#environment-variables'],
  ['include a file', '/reference/directives/#imports'],
  ['Expected a `@task` with the id `pay-rent`, found none.', '/reference/errors/dangling-reference/'],
  ['a.alp:3:1: error Whatever the message is. [missing-dash]', '/reference/errors/missing-dash/'],
  ['indenta', '/reference/syntax/#indentation'],
  ['at', '/reference/types/timeline/#at'],
  ['->', '/reference/syntax/#references'],
  ['date.addDays', '/reference/expressions/#date.addDays'],
])('%s finds %s first', (query, route) => {
  expect(routes(query, 1)).toEqual([route]);
});

test('a status marker finds only what holds that marker', () => {
  const { items } = search('[x]');
  expect(items).not.toEqual([]);
  for (const { snippet } of items) expect(snippet.join('')).toContain('[x]');
});

test('what every page of a kind repeats is not searched', () => {
  expect(routes('profile')).toContain('/reference/#profiles');
  const texts = index.filter(({ route }) => /errors\/./.test(route)).map(({ text }) => text);
  expect(texts).not.toContainEqual(expect.stringMatching(/Category|Failing example/));
});

test('not every word must match', () => {
  expect(routes('task zzzz', 3)).toContain('/reference/types/task/');
});

test.each(['zzzz', 'no such zzzz', 'purple monkey dishwasher', 'task zzzz qqqq', '(.*)+\\'])(
  '%s finds nothing',
  (query) => {
    expect(search(query)).toEqual({ items: [], total: 0 });
  },
);

test('only the start of a huge query is read', () => {
  const start = 'Expected spaces in the indentation, found a tab. '.repeat(30);
  const rest = index.map(({ text }) => text).join(' ');
  expect(search(start + rest.slice(0, 100_000))).toEqual(search(start));
  expect(search('q'.repeat(100_000)).total).toBe(0);
});

describe('in a small index', () => {
  const find = (text, query) => createSearch([{ title: 'A', place: 'B', route: '/', text }])(query).items;

  test.each([
    ['dependencies', 'dependency', true],
    ['dependencies', 'dependenc', true],
    ['dependencies', 'depe', true],
    ['dependencies', 'depe ', false],
    ['dependencies', 'depandancies', true],
    ['task', 'tsak', true],
    ['task', 'mask', false],
    ['multi-line', 'multiline', true],
    ['constructor', 'constructor', true],
  ])('whether %s is found by "%s" is %s', (text, query, isFound) => {
    expect(find(text, query)).toHaveLength(isFound ? 1 : 0);
  });

  test('a result shows the text where most words match, and marks them', () => {
    const filler = 'Other words. '.repeat(40);
    const [{ snippet }] = find(`A needle. ${filler}The needles are in the hay.`, 'hay needle');
    expect(snippet).toEqual([expect.stringMatching(/^….{20,45}$/), 'needles', ' are in the ', 'hay', '.']);
  });
});
