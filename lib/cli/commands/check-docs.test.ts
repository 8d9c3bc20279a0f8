import { expect, test } from 'vitest';
import { lines } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const BAD = lines('# Tasks', '', '> ```alp', '> @task a', '>   priority: hihg', '> ```');
const run = (files, ...args) => playground(temporaryTree(files), args);

test("reports a folder's examples at the page's own lines, and exits with 1", () => {
  const files = {
    'docs/a.md': BAD,
    'docs/b.mdx': BAD.replace('alp', 'alp error=invalid-enum'),
    'docs/node_modules/c.md': BAD,
    'docs/d.txt': BAD,
  };
  const { status, stdout } = run(files, 'check-docs', 'docs', 'docs/a.md');
  expect([status, stdout.replace(/: Expected .* \[/, ': … [')]).toEqual([
    1,
    lines(
      'docs/a.md:5:15: error ValidationError: … [invalid-enum]',
      '   5 | >   priority: hihg',
      '     |               ^^^^',
      '  fix: Change to `high`',
      '',
      'Checked 2 examples in 2 files: 1 error.',
    ),
  ]);
});

test('reads the reStructuredText in a folder', () => {
  const page = lines('.. code-block:: alp', '', '   @task a', '     priority: hihg');
  expect(run({ 'a.rst': page }, 'check-docs').stdout).toMatch(/^a\.rst:4:16: error /);
});

test('takes untagged fences on request, and annotates for GitHub', () => {
  const files = { 'a.md': BAD.replace('alp', '') };
  expect(run(files, 'check-docs', '--format=json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"examples": 0'),
  });
  expect(run(files, 'check-docs', '--untagged', '--format=github').stdout).toMatch(
    /^::error file=a\.md,line=5,endLine=5,col=15,/,
  );
});

test('names the encoding that hides the fences', () => {
  expect(run({ 'a.md': Buffer.from(`\uFEFF${BAD}`, 'utf16le') }, 'check-docs')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('UTF-16'),
  });
});

test('check points here for Markdown, and does not read it as ALP', () => {
  expect(run({ 'a.md': BAD }, 'check', 'a.md')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('alp-playground check-docs'),
  });
});

test('our own Markdown passes', () => {
  const paths = ['fixtures/reference', 'fixtures/lessons', 'README.md', 'docs'];
  expect(playground(process.cwd(), ['check-docs', ...paths])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Checked \d{3,} examples in \d+ files: no problems\.\n$/),
  });
});
