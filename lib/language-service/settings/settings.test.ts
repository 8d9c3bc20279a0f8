import { expect, test } from 'vitest';
import { createSnapshotBuilder } from '../../analysis';
import { createAnalyzer } from '../../analysis/analyze';
import { applyTextEdits, LineIndex } from '../../core';
import { task } from '../../testing/analysis';
import { languageService } from '..';

const FILE = 'alp-playground.json';

/** Asks at the `|` in a file's text. */
async function ask(file, marked) {
  const text = marked.replace('|', '');
  const snapshot = await createSnapshotBuilder(createAnalyzer())({ [file]: text });
  const at = new LineIndex(text).position(marked.indexOf('|'));
  const list = languageService.doComplete(snapshot, file, at);
  const accept = (label) =>
    applyTextEdits(text, [
      { ...list.range, text: list.items.find((item) => item.label === label).insertText },
    ]);
  const hover = languageService.doHover(snapshot, file, at, '')?.contents;
  return { labels: list?.items.map(({ label }) => label), accept, hover };
}

test.each([
  ['{|}', 'profile', '{"profile": }'],
  ['{ "pro|" }', 'profile', '{ "profile":  }'],
  ['{ "profile": | }', 'strict', '{ "profile": "strict" }'],
  ['{ "profile": "st|, "rules": {} }', 'strict', '{ "profile": "strict", "rules": {} }'],
  [
    '{ "rules": { "key-style": "off", dang| } }',
    'dangling-cwd',
    '{ "rules": { "key-style": "off", "dangling-cwd":  } }',
  ],
  ['{ "rules": { "k|y": "off" } }', 'key-style', '{ "rules": { "key-style": "off" } }'],
  ['{ "rules": { "key-style": "|" } }', 'error', '{ "rules": { "key-style": "error" } }'],
])('%s completes to %s', async (marked, label, expected) => {
  expect((await ask(FILE, marked)).accept(label)).toBe(expected);
});

test('settings are offered only what the reader takes', async () => {
  expect((await ask(FILE, '{ "rules": { | } }')).labels).not.toContain('missing-colon');
  expect((await ask(FILE, '{ "rules": {}, | }')).labels).toEqual(['profile', 'rules', '$schema']);
  expect((await ask(FILE, '{ "other": { | } }')).labels).toBeUndefined();
});

test('a comment is first offered the codes that it would silence', async () => {
  const { labels, accept } = await ask('a.alp', task('a', '  // allow:|', '  colour: red'));
  expect(labels[0]).toBe('unknown-field');
  expect(accept('unknown-field')).toBe(task('a', '  // allow: unknown-field', '  colour: red'));
  expect(
    (await ask('a.alp', task('a', '  // allow: key-style -- |', '  colour: red'))).labels,
  ).toBeUndefined();
});

test.each([
  [FILE, '{ "rules": { "dangling-|reference": "off" } }'],
  ['a.alp', `// allow: key-style, dangling-|reference\n${task('a')}`],
])('a code in %s explains itself', async (file, marked) => {
  const { hover } = await ask(file, marked);
  expect(hover).toContain('A reference finds no object');
  expect(hover).toContain('/reference/errors/dangling-reference/');
});
