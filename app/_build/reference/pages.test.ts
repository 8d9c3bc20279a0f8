import { readdirSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { RECORDS } from '../../../lib/aegis/schema';
import { CORE_TYPES } from '../../../lib/alp/schema/core-types';
import { analyze } from '../../../lib/analysis/analyze';
import { CATALOGUE } from '../../../lib/core/diagnostics/catalogue';
import { errorRoute, typeRoute } from '../../../lib/core/reference-routes';
import { decodeLink } from '../../../lib/share';
import { brief, lines } from '../../../lib/testing/analysis';
import { LiveExample } from '../../_reference/live-example';
import { listPageSections } from '../../_reference/sections';
import { listPages, readGuide } from './pages';

const pages = listPages();
const pageAt = (route) => pages.find((page) => page.route === route);
const examplesOf = ({ parts }) => parts.filter(({ kind }) => kind === 'example');
const gradesOf = ({ diagnostics }) => [
  ...new Set(diagnostics.map(({ severity, code }) => `${severity} ${code}`)),
];
const linksOf = (route) => listPageSections(pageAt(route)).flatMap(({ links }) => links);

const written = pages
  .filter(({ parent }) => parent !== '/reference/errors/')
  .flatMap((page) => examplesOf(page).map((example, index) => [page.route, index + 1, example]));

test.each(written)('%s: example %i gives what its page says', (_route, _number, example) => {
  const analysis = analyze(example);
  const messages = analysis.diagnostics.map((found) => `${brief(found)}: ${found.message}`).join('\n');
  expect(gradesOf(analysis).sort(), messages).toEqual(example.problems.toSorted());
  if (example.objects) expect(analysis.objects).toMatchObject(JSON.parse(example.objects));
  if (example.active) expect(Object.keys(example.files)).toContain(example.active);
});

test.each([...CORE_TYPES.keys()])('@%s is in the index, with an example that strict accepts', (name) => {
  expect(linksOf('/reference/types/')).toContain(typeRoute(name));
  const [example] = examplesOf(pageAt(typeRoute(name)));
  expect(Object.values(example.files).join('\n')).toMatch(new RegExp(`^ *@${name}\\s`, 'm'));
  expect(analyze({ ...example, profile: 'strict' }).diagnostics.map(brief)).toEqual([]);
});

test('no notes are written for a type that does not exist', () => {
  const names = readdirSync('fixtures/reference/types').map((file) => file.replace('.md', ''));
  expect(names.filter((name) => !CORE_TYPES.has(name))).toEqual([]);
});

test.each(Object.keys(CATALOGUE))(
  '%s is in the index, and its page has a failing and a fixed example',
  (code) => {
    expect(linksOf('/reference/errors/')).toContain(errorRoute(code));
    const [failing, fixed] = examplesOf(pageAt(errorRoute(code)));
    expect(gradesOf(analyze(failing))).toContain(failing.problems[0]);
    expect(gradesOf(analyze(fixed))).toEqual([]);
  },
);

test('a fixed example names the files that differ, since one that only moves looks the same', () => {
  const describeFix = (code) =>
    listPageSections(pageAt(errorRoute(code))).find(({ heading }) => heading === 'Fixed example').text;
  expect(describeFix('aegis-status-folder')).toBe(
    'Removed: .context/tasks/planned/TASK-001.md. Added: .context/tasks/active/TASK-001.md.',
  );
  expect(describeFix('invalid-enum')).toBe('');
});

test('a change that keeps the meaning is a fix, and any other is a workaround', () => {
  const headings = (code) => listPageSections(pageAt(errorRoute(code))).map(({ heading }) => heading);
  expect(headings('portable-inline-id')).toContain('Fixed example');
  expect(headings('portable-status')).toContain('Workaround');
  expect(headings('portable-status')).not.toContain('Fixed example');
});

test.each(Object.entries(RECORDS))(
  'every field of an Aegis %s is listed with its need',
  (kind, { fields }) => {
    const terms = pageAt('/reference/aegis-records/').parts.flatMap(({ terms = [] }) => terms);
    const termAt = (wanted) => terms.find(({ id }) => id === wanted);
    const needs = fields.map(
      ({ name }) =>
        /required|expected/.exec((termAt(`${kind}.${name}`) ?? termAt(name)).facts)?.[0] ?? 'optional',
    );
    expect(needs).toEqual(fields.map(({ need }) => need));
  },
);

describe('a page of Markdown', () => {
  const read = (body) => readGuide('1-a.md', `# Title\n\nSummary.\n\n${body}`, {});

  test('is cut at headings and examples, with CRLF as with LF', () => {
    const source = lines(
      '# T\n\nS.\n\nSee [`@task`].\n\n## Two\n',
      '```alp group=g file=a/b.alp profile=strict info=unknown-field,missing-id\nx\n```\n',
      '```text group=g file=c open unportable=portable-id\n```\n',
      '```json\n[]\n```',
    );
    const page = readGuide('1-a.md', `\uFEFF${source.replaceAll('\n', '\r\n')}`, {});
    expect(page).toEqual(readGuide('1-a.md', source, {}));
    expect(page.parts).toMatchObject([
      { markdown: 'See [`@task`](/reference/types/task/).\n\n' },
      { markdown: '## Two\n\n' },
      {
        files: { 'a/b.alp': 'x\n', c: '' },
        active: 'c',
        profile: 'strict',
        problems: ['info unknown-field', 'info missing-id'],
        unportable: ['portable-id'],
        objects: '[]\n',
      },
    ]);
  });

  test("hides an example's options and set-up, which its link keeps", () => {
    const [example] = read(
      lines(
        '```alp group=g\n// example: error=invalid-enum\n@task hidden\n// ---cut---\n  name: A\n```\n',
        '```alp group=g\n  priority: soon\n```',
      ),
    ).parts;
    const html = renderToStaticMarkup(LiveExample({ example }));
    const text = html.replace(/<[^>]+>/g, '');
    expect(text).toMatch(/^example\.alp {2}name: A\n {2}priority: soon\nwarning /);
    expect(text).toContain('in the set-up of example.alp: ');
    expect(text).toContain('at example.alp:2:13: ');
    expect(decodeLink(/link="([^"]+)"/.exec(html)[1]).files).toEqual({
      'example.alp': '@task hidden\n// ---cut---\n  name: A\n  priority: soon\n',
    });
  });

  test.each([
    ['[`@tusk`]', 'fixtures/reference/1-a.md: `@tusk` is no type'],
    ['{{tables}}', 'Nothing is named `{{tables}}`'],
    ['Up to {{limit.depth}}.', 'Nothing is named `{{limit.depth}}`'],
    ['[mark:invalid-enum]', '`invalid-enum` is no portable code'],
    ['[mark:portable-lost]', '`portable-lost` is no type'],
    ['```alp fails=x\n```', 'found `fails`'],
    ['```alp error=invalid-enun\n```', 'Did you mean `invalid-enum`?'],
    ['```text group=g file=a strict\n```', 'found `strict`'],
    ['', 'needs a `# Title`'],
  ])('is refused with the cause: %j', (body, message) => {
    expect(() => read(body)).toThrow(message);
  });
});
