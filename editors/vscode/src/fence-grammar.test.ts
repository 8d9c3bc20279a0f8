import { createHighlighterCore, type HighlighterCore, type LanguageRegistration } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import markdown from 'shiki/langs/markdown.mjs';
import { beforeAll, expect, test } from 'vitest';
import grammar from '../../../lib/plugins/grammar';
import fenceGrammar from './fence-grammar';

const ALP =
  '@task dig // why\n  depends_on:\n    - -> plant\n  notes: |\n    a: b\n  status: [x]\n  more: |\n    c';

let shiki: HighlighterCore;

beforeAll(async () => {
  const injected = { ...fenceGrammar, injectTo: ['text.html.markdown'] };
  shiki = await createHighlighterCore({
    // Shiki's grammar for Markdown is VS Code's.
    langs: [...markdown, grammar, injected] as LanguageRegistration[],
    themes: [{ name: 'plain', settings: [] }],
    engine: createOnigurumaEngine(import('shiki/wasm')),
  });
  return () => shiki.dispose();
});

/** The text of each token whose innermost scope ends with `language`, after that scope. */
function listTokens(text: string, lang: string, language = '.alp'): string[] {
  return shiki
    .codeToTokensBase(text, { lang, theme: 'plain', includeExplanation: 'scopeName' })
    .flat()
    .flatMap(({ explanation = [] }) => explanation)
    .map(({ content, scopes }) => ({ content: content.trim(), scope: scopes.at(-1)?.scopeName ?? '' }))
    .filter(({ content, scope }) => content && scope.endsWith(language) && !/^(source|meta)\./.test(scope))
    .map(({ content, scope }) => `${scope} ${content}`);
}

test.each([
  ['at the margin', '', '', '```alp', '```'],
  ['with options', '', '', '````alp title="a" {2}', '`````'],
  ['in a list', '- item\n\n', '  ', '```alp', '```'],
  ['in a numbered list', '1. item\n\n', '   ', '```alp', '```'],
  ['in a quote', '', '> ', '~~~alp', '~~~'],
])('a fence %s is coloured as a file is, and ends', (_name, before, prefix, open, close) => {
  const fence = `${open}\n${ALP}\n${close}`.replace(/^/gm, prefix);
  const page = `${before}${fence}\n\nThen **bold**.`;
  expect(listTokens(page, 'markdown')).toEqual(listTokens(ALP, 'alp'));
  expect(listTokens(page, 'markdown')).toContain('string.unquoted.block.alp a: b');
  expect(listTokens(page, 'markdown', '.markdown')).toContain('markup.bold.markdown bold');
});

test.each(['```alpha\n@task\n```', '````\n```alp\n@task\n```\n````'])('%j holds no ALP', (page) => {
  expect(listTokens(page, 'markdown')).toEqual([]);
});
