import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../core/text/edits';
import { aegisTask, context, findings } from '../../testing/aegis';
import { run } from '../../testing/analysis';

const [TASK, YAML, JSON_FILE] = ['tasks/planned/a.md', 'ai/core.yaml', 'plan/a.json'];
const SYNTAX = /invalid-(yaml|json)|lookalike/;

function check(path, text) {
  const files = context({ [path]: text });
  const found = run(files).diagnostics.find(({ code }) => SYNTAX.test(code));
  const [fix] = found?.fixes ?? [];
  return { ...found, safe: fix?.safe, fixed: fix && applyEdits(files, fix.edits)[`.context/${path}`] };
}

test.each([
  [
    'a:\n\u00A0\u00A0- b\n\u00A0\u00A0- c\nd: e',
    'a:\n  - b\n  - c\nd: e',
    'a no-break space (U+00A0)',
    'error',
    true,
  ],
  ['a: b\nc:\u00A0d\ne: f', 'a: b\nc: d\ne: f', 'U+00A0', 'error', true],
  ['a:\n\u3000b: c', 'a:\n b: c', 'an unusual space (U+3000)', 'warning', true],
  ['a:\n  -\u202Fb', 'a:\n  - b', 'U+202F', 'warning', true],
  ['a: b\u00A0\r\nc: [d,\u00A0e]\r\n', 'a: b \r\nc: [d, e]\r\n', 'U+00A0', 'warning', true],
  ['a: "b"\u00A0', 'a: "b" ', 'U+00A0', 'error', true],
  ['a: b\n\uFEFFc\u200B: hi\u00ADgh', 'a: b\nc: high', 'a byte order mark', expect.any(String), true],
  ['a: “b: c”', 'a: "b: c"', 'a curly quote (U+201C)', 'error', false],
  ['a: [“b, c”, ‘d’]', 'a: ["b, c", "d"]', 'a curly quote', 'warning', false],
  ['a:\n  – b\n  • c', 'a:\n  - b\n  - c', 'a typographic dash (U+2013)', 'warning', false],
  ['a: [TASK\u2011001，TASK-002]', 'a: [TASK-001,TASK-002]', 'U+2011', 'warning', false],
  ['a: b\nc：d', 'a: b\nc: d', 'full-width punctuation (U+FF1A)', 'error', false],
  ['a:\n\t- b\n\t- c', 'a:\n  - b\n  - c', 'a tab', 'error', false],
])('%j is corrected to %j', (text, fixed, name, severity, safe) => {
  expect(check(YAML, text)).toMatchObject({ fixed, message: expect.stringContaining(name), severity, safe });
});

test.each([
  'a: Quoi\u00A0? 10\u00A0km, “so” – 2020–2021 👩\u200D🍳',
  'a: "\u00A0b\n \u00A0c"\nd: \'\u200B\'',
  'a: |\n  \u00A0b:\u00A0c\n\n  – d',
  '- a: long\n    – text\n  b: “c” and “d”',
  '# \u00A0“a”\nb: c # d\u00A0',
  'a: [你好，世界, {b: "c,\u00A0d"}]\ne: 注意：小心',
  '- 注意：小心\n- Note\u00A0: ceci',
  'a: –\nb: می\u200Cخواهم\nc: 🏴\u{E0067}\u{E0062}\u{E007F}',
])('the text in %j is left alone', (text) => {
  expect(findings(context({ [YAML]: text }))).toEqual([]);
});

test('another mistake is not blamed on a lookalike', () => {
  expect(check(YAML, 'a: “b”\nc: [d\n').message).toContain('closing `]`');
});

test.each([
  [/^---/, '---\u00A0', 'U+00A0'],
  [/^---/, '—', 'U+2014'],
  [/---\n$/, '\u200B---\n', 'U+200B'],
  [/ /g, '\u00A0', 'U+00A0'],
])('front matter with %s as %j gets one error, and its fix', (pattern, typed, name) => {
  const text = aegisTask('A').replace(pattern, typed);
  expect(findings(context({ [TASK]: text }))).toEqual([expect.stringContaining('error invalid-yaml')]);
  expect(check(TASK, text)).toMatchObject({ message: expect.stringContaining(name), fixed: aegisTask('A') });
});

test.each([
  ['\uFEFF{\n\u00A0\u00A0"a": "\u00A0“"\n}', '\uFEFF{\n  "a": "\u00A0“"\n}', 'U+00A0'],
  ['{“a b”: “c”}', '{"a b": "c"}', 'a curly quote'],
])('the JSON %j is corrected to %j', (text, fixed, name) => {
  expect(check(JSON_FILE, text)).toMatchObject({ fixed, message: expect.stringContaining(name) });
});

test('whichever spaces of a record are no-break ones, one safe fix restores it', () => {
  const clean = aegisTask('A', {
    dependencies: '[B, "C"]',
    references: '\n  - B\n  - C',
    more: '\n  a: b\n  c:\n    - d: e\n      f: g',
  });
  const places = Array.from(clean.matchAll(/ /g), ({ index }) => index);
  fc.assert(
    fc.property(fc.subarray(places, { minLength: 1 }), (chosen) => {
      const pasted = clean.replace(/ /g, (space, at) => (chosen.includes(at) ? '\u00A0' : space));
      expect(check(TASK, pasted)).toMatchObject({ fixed: clean, safe: true });
    }),
    { seed: 8 },
  );
});
