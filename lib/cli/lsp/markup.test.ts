import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { bold, code, escapeMarkdownText, paragraphs, prose } from '../../language-service/markdown';
import { toMarkup } from './markup';

const PIECES = [...'ab1 _-.:;,@*`\\()[]<>/!#&"\'', 'www', 'http', 'x.org', 'amp'];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }).map((pieces) => pieces.join(''));
const settings = { seed: 1, numRuns: 2000 };

test('ordinary text has no backslashes', () => {
  const markdown = paragraphs(
    bold('@task sign-up_2'),
    prose("Users' log-in (and/or exit), as `a\\.b` says."),
  );
  expect(toMarkup(markdown, ['markdown']).value).toBe(
    "**@task sign-up_2**\n\nUsers' log-in (and/or exit), as `a\\.b` says.",
  );
});

test("fewer escapes render as all of them do, in VS Code's Markdown parser", () => {
  const render = (markdown) => marked.parse(markdown, { gfm: true });
  fc.assert(
    fc.property(texts, (text) => {
      const markdown = paragraphs(prose(text), bold(`a${text}a`), code(text));
      expect(render(toMarkup(markdown, ['markdown']).value)).toBe(render(markdown));
    }),
    settings,
  );
});

test("plain text is the user's text", () => {
  fc.assert(
    fc.property(texts, (typed) => {
      const text = `a${typed}a`.replace(/ +/g, ' ');
      expect(toMarkup(paragraphs(escapeMarkdownText(text), bold(text), code(text))).value).toBe(
        paragraphs(text, text, text),
      );
    }),
    settings,
  );
});
