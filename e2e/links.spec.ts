import { readFileSync } from 'node:fs';
import { CORE_TYPES } from '../lib/alp/schema/core-types';
import { DIRECTIVES } from '../lib/alp/schema/directives';
import { CATALOGUE } from '../lib/core/diagnostics/catalogue';
import {
  directiveRoute,
  EXPRESSIONS_ROUTE,
  errorRoute,
  SYNTAX_ROUTE,
  typeRoute,
} from '../lib/core/reference-routes';
import { decodeLink } from '../lib/share/link';
import { filesUnder } from '../scripts/files.mjs';
import { expect, test } from './support/test';

const SITE = 'https://site.invalid';

const attributes = (html: string, name: string) =>
  [...html.matchAll(new RegExp(`<[a-z][^<>]*? (?:${name})="([^"]*)"`, 'g'))].map(([, value = '']) => value);

/** Every file of the export by its address, with the links and anchors of those that are pages. */
function readExport() {
  return new Map(
    filesUnder('.', 'out').map((path: string) => {
      const html = path.endsWith('.html') ? readFileSync(path, 'utf8') : '';
      const address = path.slice('out'.length).replace(/index\.html$/, '');
      return [address, { links: attributes(html, 'href|src'), ids: attributes(html, 'id') }];
    }),
  );
}

function isBroken(site: ReturnType<typeof readExport>, link: string, from = '/'): boolean {
  const { origin, pathname, hash } = new URL(link, SITE + from);
  if (origin !== SITE) return false;
  const target = site.get(decodeURIComponent(pathname));
  if (!target || hash === '') return !target;
  if (hash.startsWith('#v1/')) return Object.keys(decodeLink(hash).files).length === 0;
  return !target.ids.includes(decodeURIComponent(hash.slice(1)));
}

test('no link or anchor in the export is broken, and no anchor is used twice', () => {
  const site = readExport();
  expect(site.get('/reference/errors/')?.links.length).toBeGreaterThan(Object.keys(CATALOGUE).length);
  expect(
    ['/nowhere/', '/reference/#nowhere', '/reference/#profiles'].map((link) => isBroken(site, link)),
  ).toEqual([true, true, false]);

  const faults = [...site].flatMap(([address, { links, ids }]) => [
    ...links.filter((link) => isBroken(site, link, address)).map((link) => `${link} from ${address}`),
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `#${id} twice in ${address}`),
  ]);
  expect(faults).toEqual([]);
});

test('search results, hovers and problems lead to places that exist', () => {
  const site = readExport();
  const routes = [
    ...JSON.parse(readFileSync('out/search.json', 'utf8')).map(({ route }: { route: string }) => route),
    ...[...CORE_TYPES.values()].flatMap(({ name, fields, items }) => {
      const keys = items ? [...((items.kind === 'Map' && items.fields?.keys()) || [])] : [...fields.keys()];
      return [typeRoute(name), ...keys.map((key) => typeRoute(name, key))];
    }),
    ...[...DIRECTIVES.keys()].map((name) => directiveRoute(name)),
    ...Object.keys(CATALOGUE).map(errorRoute),
    typeRoute('task', 'accept'),
    EXPRESSIONS_ROUTE,
    SYNTAX_ROUTE,
  ];
  expect(routes.filter((route) => isBroken(site, route))).toEqual([]);
});
