import fc from 'fast-check';
import { createHighlighterCore, type HighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { beforeAll, describe, expect, test } from 'vitest';
import { fixtureTrees } from '../testing/corpus';
import { listTokenPieces } from '../testing/highlighting';
import grammar from './grammar';

/** Our kind for each scope. An escape is part of its string, and an arrow of its reference. */
const KINDS = Object.entries({
  comment: 'comment',
  'storage.type': 'marker',
  'entity.name.type': 'id',
  'keyword.control': 'directive',
  'entity.name.tag': 'key',
  punctuation: 'punctuation',
  'keyword.operator.text': 'punctuation',
  'constant.language.status': 'status',
  'constant.language': 'literal',
  'constant.numeric': 'literal',
  'variable.interpolation': 'expression',
  'keyword.operator.arrow': 'reference',
  'support.class': 'reference',
  string: 'string',
});

const SAMPLES = [
  '@task login extra // why\n@ // half typed\n---\n--- // next',
  '!import: "a.alp" as a\n!if: task.done // c\n!assert',
  '  name: "a // b" c "d" // e\n  name: "open // still\n  a: "x ${y} \\${z} \\" \\\\" 1',
  "  name: It's // Sam's\n  run: echo 'a // ${b}' // c\n  size: 5\" // wide\n  url: https://x.test/a",
  '  a: 4h\n  a: 4 h\n  a: b 4\n  a: 1.0.0\n  a: -2.5 // c\n  a: 2026-03-01T09:00:00+01:00\n  a: true\n  a: truer',
  '  status: [!] No key\n  status: [x]y\n    - [ ] One\n    - -> api::login | requires\n    - Note: x\n    - - a: 1',
  '  a: { b: [1, "c", -> d, null, 1x, ${ e, f }], "g h": i:j } // k\n  é: 1\n  "a b": 1',
  '  a: |\n    // no ${b}\n\n    @no\n   b: 1\n  a: | // c\n    d\n  e: | f\n    g: 1',
  '  - run: |\n      a: 1\n    b: 1\n  -   run: |\n        a: 1\n      b: 1\n  - |\n    a: 1\n  - - |\n      a: 1\n    - 1',
];

const TEXTS = fixtureTrees().flatMap(([, files]) =>
  Object.entries(files).flatMap(([path, text]) =>
    path.endsWith('.alp') && typeof text === 'string' ? text.replace(/^\uFEFF|\r/g, '') : [],
  ),
);

/** Writes each token as ‹kind text›. Spaces have no colour, so they are left out. */
function paint(pieces) {
  const runs = [];
  for (const { kind, piece } of pieces) {
    const text = piece.replace(/\s/g, '');
    if (runs.at(-1)?.kind === kind) runs.at(-1).text += text;
    else if (text) runs.push({ kind, text });
  }
  return runs.map(({ kind, text }) => `‹${kind} ${text}›`).join('');
}

describe.each([
  ['Oniguruma', () => createOnigurumaEngine(import('shiki/wasm'))],
  ['JavaScript', createJavaScriptRegexEngine],
])('with the %s engine', (_, createEngine) => {
  let shiki: HighlighterCore;
  beforeAll(async () => {
    const themes = [import('shiki/themes/github-light.mjs')];
    shiki = await createHighlighterCore({ langs: [grammar], themes, engine: createEngine() });
    return () => shiki.dispose();
  });

  function paintByGrammar(text) {
    let state = null;
    return text.split('\n').map((line) => {
      const { tokens, ruleStack } = shiki.getLanguage('alp').tokenizeLine(line, state);
      state = ruleStack;
      return paint(
        tokens.map(({ startIndex, endIndex, scopes }) => ({
          kind: KINDS.find(([prefix]) => scopes.some((scope) => scope.startsWith(prefix)))?.[1] ?? 'text',
          piece: line.slice(startIndex, endIndex),
        })),
      );
    });
  }

  test('it agrees with our highlighter on every token of the fixtures and of awkward lines', () => {
    expect(TEXTS.length).toBeGreaterThan(100);
    for (const text of new Set([...SAMPLES, ...TEXTS]))
      expect(paintByGrammar(text), text).toEqual(listTokenPieces('alp', text).map(paint));
  });

  test('it agrees on broken lines too', () => {
    const unit = fc.constantFrom(
      ...'a1 "\'\\:-[]{},|@!/$',
      ' ',
      '${a}',
      '->',
      ' //',
      '[x]',
      'a: ',
      '- ',
      'true',
      '\n  ',
    );
    const property = fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      expect(paintByGrammar(text)).toEqual(listTokenPieces('alp', text).map(paint));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('an ordinary theme colours every kind of token', () => {
    const text = '@task a // b\n!if: c\n  d: "e" ${f}\n  g: 1\n  h: [x]\n  i: -> j';
    const { tokens, fg } = shiki.codeToTokens(text, { lang: 'alp', theme: 'github-light' });
    const plain = tokens.flat().filter(({ color }) => color.toLowerCase() === fg.toLowerCase());
    expect(plain.map(({ content }) => content.replace(/[\s:]/g, '')).join('')).toBe('c');
  });
});
