import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { run, task } from '../testing/analysis';
import { issueAddress, LONGEST_ISSUE_ADDRESS, writeReport } from './report';

const LINK = 'https://example.org/#v1/a+b/0';
const reportOf = (files, rest = {}) =>
  writeReport({ files, version: '1.2.3', link: LINK, expected: '', diagnostics: [], ...rest });

test('a report holds the link, what was expected, the problems, the files and the settings', () => {
  const files = { 'a.alp': task('a').replace('low', 'extreme') };
  const { diagnostics } = run(files);
  const { title, body } = reportOf(files, { diagnostics, expected: 'No error.', profile: 'strict' });
  const [{ message, code }] = diagnostics;
  expect(title).toContain(`${code}: `);
  expect(body.split('\n\n')).toEqual([
    `[Open in the playground](<${LINK}>)`,
    '### Expected',
    'No error.',
    '### Actual',
    `\`\`\`text\na.alp:4:13: error ValidationError: ${message} [${code}]\n\`\`\``,
    '### Files',
    '`a.alp`',
    `\`\`\`alp\n${files['a.alp']}\`\`\``,
    '### Settings',
    '- Version: 1.2.3\n- Profile: strict\n',
  ]);
});

test('backticks and HTML in a path or a file stay text', () => {
  const piece = fc.constantFrom('`', '```', '~~~', '\n', ' ', '<img src=x>', '</code>', '[a](b)', '# h');
  const text = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  const staysText = fc.property(text, text, (path, content) => {
    const { body } = reportOf({ [path]: `${content}.\n` }, { expected: 'x', env: { [path]: content } });
    expect(marked.lexer(body).flatMap((token) => (token.type === 'code' ? token.text : []))).toEqual([
      `${content}.`,
    ]);
    expect(marked.parse(body)).not.toMatch(/<img|<h1|href="b"/);
  });
  fc.assert(staysText, { seed: 1, numRuns: 500 });
});

test('what Markdown cannot show is said', () => {
  expect(reportOf({ 'a.alp': '\uFEFF@task\r\n' }).body).toContain(
    '`a.alp` (byte order mark, CRLF line ends)',
  );
  expect(reportOf({}, { diagnostics: undefined }).body).toContain('The analyser gave no answer.');
});

test("a large tree fits GitHub's limit, with the troubled file first and the rest counted", () => {
  const files = Object.fromEntries(Array.from({ length: 2_000 }, (_, n) => [`f${n}.alp`, task(`t${n}`)]));
  files['z.alp'] = '@task\n\tid: a\n';
  const { diagnostics } = run({ 'z.alp': files['z.alp'] });
  const { body } = reportOf(files, { diagnostics, link: 'x'.repeat(20_000) });
  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(body).toContain('### Files\n\n`z.alp`');
  expect(body).toMatch(/Left out for length: 1,\d+ files/);
});

test("an issue's address holds the body up to 8,000 characters, and then leaves it out", () => {
  const addressOf = (length) => issueAddress('owner/name', { title: 'a & b', body: 'x'.repeat(length) });
  const room = LONGEST_ISSUE_ADDRESS - addressOf(0).url.length;
  const { url, holdsBody } = addressOf(room);
  expect([url.length, holdsBody, new URL(url).searchParams.get('title')]).toEqual([8_000, true, 'a & b']);
  expect(addressOf(room + 1)).toEqual({ url: expect.stringContaining('Paste+the+report'), holdsBody: false });
});
