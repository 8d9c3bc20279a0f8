import { createElement, type ReactNode } from 'react';
import { createCssVariablesTheme, createHighlighterCoreSync, type HighlighterCore } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import html from 'shiki/langs/html.mjs';
import javascript from 'shiki/langs/javascript.mjs';
import python from 'shiki/langs/python.mjs';
import shell from 'shiki/langs/shellscript.mjs';
import typescript from 'shiki/langs/typescript.mjs';
import type { Fence } from '../_site/markdown';
import { CodeFrame } from '../_site/prose';

/** The site's colour for each of Shiki's variables. Any other token has the colour of text. */
const COLOURS = new Map([
  ['var(--shiki-token-comment)', 'var(--syntax-comment)'],
  ['var(--shiki-token-constant)', 'var(--syntax-literal)'],
  ['var(--shiki-token-function)', 'var(--syntax-key)'],
  ['var(--shiki-token-keyword)', 'var(--syntax-marker)'],
  ['var(--shiki-token-string)', 'var(--syntax-string)'],
  ['var(--shiki-token-string-expression)', 'var(--syntax-string)'],
]);

let highlighter: HighlighterCore | undefined;

/** Colours a block in a programming language, at build time. It gives undefined for any other block. */
export function renderProgramCode({ language = '', text }: Fence): ReactNode {
  highlighter ??= createHighlighterCoreSync({
    themes: [createCssVariablesTheme({ name: 'site' })],
    langs: [html, javascript, python, shell, typescript],
    engine: createJavaScriptRegexEngine(),
  });
  if (!highlighter.getLoadedLanguages().includes(language)) return undefined;
  // With a time limit, a busy machine would leave some lines without colour.
  const options = { lang: language, theme: 'site', tokenizeTimeLimit: 0 };
  const pieces = highlighter
    .codeToTokensBase(text.trimEnd(), options)
    .flatMap((tokens) => [
      ...tokens.map(({ content, color = '' }) =>
        COLOURS.has(color)
          ? createElement('span', { style: { color: COLOURS.get(color) } }, content)
          : content,
      ),
      '\n',
    ]);
  return createElement(CodeFrame, null, ...pieces);
}
