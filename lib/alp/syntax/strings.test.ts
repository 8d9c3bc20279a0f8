import { expect, test } from 'vitest';
import { analyze } from '../../analysis/analyze';

test.each([
  [String.raw`"C:\docs\old"`, '"C:/docs/old"', false],
  [String.raw`"docs\old"`, String.raw`docs\old`, true],
  [String.raw`"Match \d,\nthen stop"`, String.raw`"Match \\d,\nthen stop"`, true],
  [String.raw`"C:\new\dir"`, String.raw`"C:\\new\\dir"`, false],
  [String.raw`"C:\Program Files\tools"`, String.raw`"C:\\Program Files\\tools"`, false],
  [String.raw`'src\\lib\test\a.ts'`, String.raw`'src\\lib\\test\\a.ts'`, false],
])('the fix of %s is %s, and safe only if it keeps the value', (typed, text, safe) => {
  const { diagnostics } = analyze({ files: { 'a.alp': `@task a\n  name: ${typed}\n` } });
  expect(diagnostics.find(({ code }) => code === 'unknown-escape').fixes).toMatchObject([
    { safe, edits: [{ text }] },
  ]);
});
