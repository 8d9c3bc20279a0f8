import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core/text/edits';
import { aegisTask, context, findings, NOW } from '../testing/aegis';
import { run } from '../testing/analysis';

const A = 'tasks/planned/a.md';
const WITNESS = { 'tasks/planned/z.md': aegisTask('Z', { priority: 'soon' }) };
const WITNESSED = 'tasks/planned/z.md 8:11 warning unlisted-value';

const bomb = Array.from(
  { length: 12 },
  (_, level) => `k${level}: &k${level} [${Array(9).fill(level ? `*k${level - 1}` : 'x')}]\n`,
).join('');

test.each([
  ['broken YAML', A, aegisTask('A', { title: '"open' }), 'error invalid-yaml'],
  ['a tab for indentation', A, '---\nid: A\nreferences:\n\t- a\n---\n', 'error invalid-yaml'],
  ['a repeated key', A, '---\nid: A\nid: B\n---\n', 'error invalid-yaml'],
  ['an alias of itself', A, '---\nid: &a [*a]\n---\n', 'error invalid-yaml'],
  ['an alias bomb', A, `---\n${bomb}---\n`, 'error yaml-too-costly'],
  ['an alias bomb in a YAML file', 'ai/core.yaml', bomb, 'error yaml-too-costly'],
  ['a mebibyte of YAML', 'ai/core.yaml', '- a\n'.repeat(300_000), 'error yaml-too-costly'],
  ['deep YAML', A, `---\nid: ${'['.repeat(100_000)}\n---\n`, 'error nesting-too-deep'],
  ['deep JSON', 'plan/a.json', '['.repeat(100_000), 'error invalid-json'],
  ['an empty file', A, '', 'error missing-front-matter'],
  ['a file of blanks', A, '\uFEFF \r\n\t\n', 'error missing-front-matter'],
  ['UTF-16', A, Buffer.from(`\uFEFF${aegisTask('A')}`, 'utf16le'), 'error invalid-utf8'],
  ['UTF-16 without a mark', A, Buffer.from(aegisTask('A'), 'utf16le'), 'error invalid-utf8'],
  ['UTF-16 as text', 'ai/core.yaml', [...'a: b\n'].map((one) => `\0${one}`).join(''), 'error invalid-utf8'],
  ['a zip', A, 'PK\x03\x04\n\0', 'error invalid-utf8'],
  ['NULs', 'plan/a.json', new Uint8Array(64), 'error invalid-utf8'],
  ['a colon in the name', 'tasks/planned/10:30.md', aegisTask('A'), 'info file-name'],
  ['an accent in the name', 'tasks/planned/café.md', aegisTask('A'), 'info file-name'],
])('%s gives one diagnostic on its file, and the others are still checked', (_, path, content, expected) => {
  const found = findings(context({ [path]: content, ...WITNESS }));
  expect([found[0].replace(/ \d+:\d+/, ''), ...found.slice(1)]).toEqual([`${path} ${expected}`, WITNESSED]);
});

test('a name finds its file however the accent is stored', () => {
  const files = context({
    [`docs/${'café'.normalize('NFD')}.txt`]: '',
    [A]: aegisTask('A', { references: '[docs/café.txt]' }),
  });
  expect(findings(files)).toEqual([]);
});

test('keys and ids that JavaScript objects have are only words', () => {
  const text = aegisTask('__proto__', { constructor: 'a', references: '[toString]' });
  expect(findings(context({ [A]: text }))).toEqual([`${A} 11:14 warning dangling-reference`]);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['blanks at line ends', (text) => text.replaceAll('\n', ' \n')],
  ['no final line end', (text) => text.trimEnd()],
])('a record saved with %s gives the same result', (_, save) => {
  const text = aegisTask('A', { priority: 'soon', references: '[gone]' });
  const [clean, saved] = [text, save(text)].map((one) => context({ [A]: one }));
  expect(findings(saved)).toEqual(findings(clean));
  expect(run(saved).aegis).toEqual(run(clean).aegis);
});

test('no damage to a record throws, gives a fix that cannot apply, or leaves a stale result', {
  tags: ['slow'],
}, () => {
  const text = aegisTask('A', { references: '\n  - Z\n  - gone', dependencies: '[Z, A]' }, '# T\n- [ ] a\n');
  const piece = fc.constantFrom(
    '',
    '\n',
    '\r',
    '---\n',
    ': ',
    '[',
    ']',
    '{',
    '"',
    "'",
    '*a',
    '&a ',
    '#',
    '\t',
    '- ',
    '? ',
    '|',
    '😀',
    '!!x ',
    '${id}',
  );
  const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), piece), { minLength: 1, maxLength: 3 });
  const analyzer = createAnalyzer();
  fc.assert(
    fc.property(damage, (cuts) => {
      const damaged = cuts.reduce(
        (sum, [at, cut, put]) => sum.slice(0, at) + put + sum.slice(at + cut),
        text,
      );
      const files = context({ [A]: damaged, ...WITNESS });
      const { diagnostics } = run(files, { now: NOW });
      expect(findings(files)).toContain(WITNESSED);
      expect(analyzer.analyze({ files, now: NOW }).diagnostics).toEqual(diagnostics);
      for (const { edits } of diagnostics.flatMap(({ fixes = [] }) => fixes))
        expect(applyEdits(files, edits)).not.toEqual(files);
    }),
    { seed: 8, numRuns: 200 },
  );
});
