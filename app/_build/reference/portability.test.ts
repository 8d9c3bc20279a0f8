import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { CORE_TYPES, DIRECTIVES } from '../../../lib/alp';
import { analyze } from '../../../lib/analysis/analyze';
import { CATALOGUE, errorRoute, PORTABILITY_ROUTE, typeRoute } from '../../../lib/core';
import { OFFICIAL_SCHEMAS, OFFICIAL_VERSION } from '../../../lib/portable';
import { decodeLink } from '../../../lib/share';
import { problems, run } from '../../../lib/testing/analysis';
import { LiveExample } from '../../_reference/live-example';
import { ERRORS_ROUTE } from '../../_reference/page';
import { listPortableCodes } from '../../_reference/portable-codes';
import { listPageSections } from '../../_reference/sections';
import { SupportTable } from '../../_reference/support-table';
import { listPages } from './pages';
import { makePortable } from './prediction';

const PORTABLE_CODES = Object.keys(CATALOGUE).filter((code) => code.startsWith('portable-'));

const pages = listPages();
const getPage = (route) => pages.find((page) => page.route === route);
const getParts = (route, wanted) => getPage(route).parts.filter(({ kind }) => kind === wanted);
const tables = getParts(PORTABILITY_ROUTE, 'support');
const getRows = (wanted) => tables.filter(({ subject }) => subject === wanted).flatMap(({ rows }) => rows);
const flatten = (terms = []) => terms.flatMap((term) => [term, ...flatten(term.inner)]);
const listTerms = (route) => getParts(route, 'terms').flatMap(({ terms }) => flatten(terms));
const listMarks = (markdown = '') =>
  Array.from(markdown.matchAll(/([\w-]+)\/ "mark"\)/g), ([, code]) => code);

describe('the table', () => {
  test.each(tables.flatMap(({ rows }) => rows).map((row) => [row.written, row]))(
    'says of %s what the rules say of its example, which is valid',
    (_written, { example, gap }) => {
      expect(problems(example).filter((problem) => problem.includes(' error '))).toEqual([]);
      const found = run(example, { profile: 'portable' }).diagnostics.filter(({ code }) =>
        PORTABLE_CODES.includes(code),
      );
      const worst = found.find(({ severity }) => severity === 'error') ?? found[0];
      expect(gap && [gap.code, `${gap.problem} ${gap.remedy}`]).toEqual(worst && [worst.code, worst.message]);
      const isPortableOnceFixed =
        listPortableCodes({ files: makePortable({ 'a.alp': example }) }).length === 0;
      expect(gap?.isFixable ?? true).toBe(isPortableOnceFixed);
    },
  );

  test('has a row for every portable code, type and directive', () => {
    const codes = new Set(tables.flatMap(({ rows }) => rows.flatMap(({ gap }) => gap?.code ?? [])));
    expect([...codes].sort()).toEqual(PORTABLE_CODES.toSorted());
    const listNames = (subject) => [
      ...new Set(getRows(subject).map(({ written }) => /[\w-]+/.exec(written)[0])),
    ];
    expect(listNames('Type')).toEqual([...CORE_TYPES.keys()]);
    expect(listNames('Directive')).toEqual([...DIRECTIVES.keys()]);
  });

  test('rejects each top-level type that has no official schema', () => {
    const rejected = getRows('Type').filter(({ gap }) => gap?.code === 'portable-type');
    const lacking = [...CORE_TYPES.values()].filter(
      ({ name, nestedOnly }) => !nestedOnly && !OFFICIAL_SCHEMAS.has(name),
    );
    expect(rejected.map(({ written }) => written)).toEqual(lacking.map(({ name }) => `\`@${name}\``));
  });

  test('opens each example under the portable profile', () => {
    const [table] = tables;
    const links = renderToStaticMarkup(SupportTable(table)).matchAll(/href="\/(#[^"]+)"/g);
    expect(Array.from(links, ([, link]) => decodeLink(link))).toMatchObject(
      table.rows.map(({ example }) => ({ files: { 'example.alp': example }, profile: 'portable' })),
    );
  });

  test('names the version that it predicts', () => {
    expect(listPageSections(getPage(PORTABILITY_ROUTE))[0].text).toContain(`version ${OFFICIAL_VERSION}`);
  });
});

describe('the marks', () => {
  test.each([
    ['verification', 'required', ['portable-value']],
    ['event', 'payload', ['portable-value']],
    ['decision', 'status', ['portable-status']],
    ['workflow', 'steps', ['portable-map-as-text', 'portable-list-item']],
    ['task', 'status', ['portable-status']],
    ['task', 'created', ['portable-date']],
    ['task', 'id', ['portable-id']],
    ['task', 'owner', []],
    ['contract', 'created', []],
    ['agent', 'limits.allowed_directories', ['portable-deep-nesting']],
    ['agent', 'limits.max_iterations', []],
  ])('of @%s.%s are %j', (type, field, codes) => {
    expect(listMarks(listTerms(typeRoute(type)).find(({ id }) => id === field).support)).toEqual(codes);
  });

  test('of a type cover the type and its nestings', () => {
    const getFacts = (type) => getPage(typeRoute(type)).parts[0].markdown;
    expect(listMarks(getFacts('loop-state'))).toEqual(['portable-type']);
    expect(listMarks(getFacts('artifact'))).toEqual(['portable-nested-block']);
    expect(listMarks(getFacts('accept'))).toEqual([]);
  });

  test('of the directives are on those that fail in some place', () => {
    const marked = listTerms('/reference/directives/').filter(({ support }) => support);
    expect(marked.map(({ id }) => id)).toEqual(['agent-mode', 'read-only', 'context-scope', 'if', 'assert']);
  });

  test('put every portable code where its construct is explained', () => {
    const guides = pages.filter(
      ({ parent, route }) => parent === '/reference/' && ![ERRORS_ROUTE, PORTABILITY_ROUTE].includes(route),
    );
    const marks = guides.flatMap(({ parts }) => parts.flatMap(({ markdown }) => listMarks(markdown)));
    expect([...new Set(marks)].sort()).toEqual(PORTABLE_CODES.toSorted());
  });
});

describe('a live example', () => {
  const examples = pages
    .filter(({ parent }) => parent !== ERRORS_ROUTE)
    .flatMap(({ route }) => getParts(route, 'example').map((example, index) => [route, index + 1, example]))
    .filter(([, , example]) => example.profile !== 'portable')
    .filter(
      ([, , example]) =>
        !analyze({ ...example, profile: 'default' }).diagnostics.some(({ severity }) => severity === 'error'),
    );

  test.each(examples)('is portable, except for its subject: %s, example %i', (_route, _number, example) => {
    expect(listPortableCodes(example).sort()).toEqual((example.unportable ?? []).toSorted());
  });

  test('says so beside it when it is not portable', () => {
    const render = (type) =>
      renderToStaticMarkup(LiveExample({ example: getParts(typeRoute(type), 'example')[0] }));
    const [, beside] = render('loop-state').split('</alp-playground>');
    expect(beside).toContain('official tools reject');
    expect(beside).toContain(errorRoute('portable-type'));
    expect(render('task')).not.toContain('official tools');
  });
});
