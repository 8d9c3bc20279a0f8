import { expect, test } from 'vitest';
import { CORE_TYPES } from '../../../lib/alp/schema/core-types';
import { DIRECTIVES } from '../../../lib/alp/schema/directives';
import { CATALOGUE } from '../../../lib/core/diagnostics/catalogue';
import { directiveRoute, errorRoute, typeRoute } from '../../../lib/core/reference-routes';
import { listLessons } from '../../_build/lessons';
import { buildSearchIndex } from '../../_build/search-index';
import { search } from './search';

const index = buildSearchIndex();
const routes = (query, most) =>
  search(index, query)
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

test('a status marker finds only what holds that marker', () => {
  for (const { text } of search(index, '[x]').items) expect(text).toContain('[x]');
});

test('what every page of a kind repeats is not searched', () => {
  expect(routes('profile')).toContain('/reference/#profiles');
  expect(routes('strict profile category')).not.toContainEqual(expect.stringMatching(/errors\/./));
});

test('every word must match, and marks are only text', () => {
  expect(search(index, 'task zzzz')).toEqual({ items: [], total: 0 });
  expect(search(index, '(.*)+\\').total).toBe(0);
});

test('a result shows the text where it matches', () => {
  const text = `${'Other words. '.repeat(40)}The needle is here.`;
  const [found] = search([{ title: 'A', place: 'B', route: '/', text }], 'needle').items;
  expect(found.text).toMatch(/^….{20,45}needle is here\.$/);
});
