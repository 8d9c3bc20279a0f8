import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { run, task } from '../testing/analysis';
import { issueAddress, writeReport } from './report';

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

test('a report lists the inputs that fit, as code', () => {
  const inputs = { 'try.expression': '`a`\n@b', 'try.facts': 'x'.repeat(3_000) };
  const { body } = reportOf({}, { inputs });
  expect(body).toContain('- Input `try.expression`: ``"`a`\\n@b"``');
  expect(body).not.toContain('xxx');
  expect(body).toContain('Left out for length: 1 input.');
});

test('a report leads with the chosen problem, and otherwise with the most severe', () => {
  const problem = (severity, file) => ({
    file,
    line: 1,
    column: 1,
    severity,
    category: 'C',
    message: 'M',
    code: severity,
  });
  const diagnostics = [problem('info', 'a.alp'), problem('warning', 'b.alp'), problem('error', 'a.alp')];
  const order = ({ title, body }) => [title, ...body.match(/(?<=\[)(info|warning|error)|^`\w\.alp`/gm)];
  const files = { 'a.alp': '', 'b.alp': '' };
  expect(order(reportOf(files, { diagnostics }))).toEqual([
    'error: M',
    'error',
    'warning',
    'info',
    '`a.alp`',
    '`b.alp`',
  ]);
  expect(order(reportOf(files, { diagnostics, lead: diagnostics[1] }))).toEqual([
    'warning: M',
    'warning',
    'error',
    'info',
    '`b.alp`',
    '`a.alp`',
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

/** The length of the address to which GitHub redirects a visitor who is not signed in. */
const lengthAtLogin = (url) =>
  'https://github.com/login?return_to='.length + url.replace(/[^\w.~-]/g, '%XX').length;

test.each([
  ['x', 1],
  [' ', 3],
  ['*', 3],
  ['\n', 5],
  ['語', 15],
])(
  "an issue's address holds a body of %j while the login's address stays within 8,191",
  (character, cost) => {
    const addressOf = (length) =>
      issueAddress('owner/name', { title: 'a & é', body: character.repeat(length) });
    const room = Math.floor((8_191 - lengthAtLogin(addressOf(0).url)) / cost);
    const { url, holdsBody } = addressOf(room);
    expect([holdsBody, ...new URL(url).searchParams.values()]).toEqual([
      true,
      'a & é',
      character.repeat(room),
    ]);
    expect(addressOf(room + 1)).toEqual({
      url: expect.stringContaining('Paste+the+report'),
      holdsBody: false,
    });
  },
);

test("the longest title leaves an issue's address within the limit", () => {
  const diagnostics = [{ file: 'a.alp', severity: 'error', code: 'a', message: '🙂'.repeat(9_000) }];
  const { url } = issueAddress('owner/name', reportOf({}, { diagnostics, expected: 'x'.repeat(9_000) }));
  expect(new URL(url).searchParams.get('title')).toContain('🙂');
  expect(lengthAtLogin(url)).toBeLessThanOrEqual(8_191);
});
