import type { Page } from '@playwright/test';
import { editorText, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const times = (length: number, make: (index: number) => string) =>
  Array.from({ length }, (_, index) => make(index)).join('');
const list = (length: number) => `string.split('${'a'.repeat(length)}', '')`;

const RUNAWAYS = {
  'deep maps': `@settings s\n${times(300, (n) => `${'  '.repeat(n + 1)}k:\n`)}`,
  'deep lists': `@settings s\n  k: ${'['.repeat(20_000)}\n`,
  'a deep expression': `@task a\n  !if: ${'('.repeat(20_000)}1${')'.repeat(20_000)}\n`,
  'interpolation that doubles': `@settings s\n  k0: abcd\n${times(50, (n) => `  k${n + 1}: "\${k${n}}\${k${n}}"\n`)}`,
  'macros that multiply': `@macro m\n  iterate_over: "${list(400)}"\n  template:\n    @macro n\n      iterate_over: "${list(400)}"\n      template:\n        @lifecycle\n`,
  'a glob past the limit': `@policy p\n  applies_to: "*"\n  deny_paths:\n    - "${'{a,'.repeat(5_000)}"\n`,
};

/** Both the editor and the worker must still be there for a new mistake to be reported. */
async function expectUsable(page: Page): Promise<void> {
  await editorText(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('# fixed');
  await expect(part(page, 'Problems')).toContainText('SyntaxError');
  await expect(part(page, 'Problems')).not.toContainText('LimitError');
}

// lib/alp/limits.test.ts holds each limit, so one of these is enough for `npm test`.
for (const [name, text] of Object.entries(RUNAWAYS)) {
  const tag = name === 'deep maps' ? [] : '@slow';
  test(`${name}: a LimitError, every pane opens, and typing goes on`, { tag }, async ({ page }) => {
    await openPlayground(page, { files: { 'a.alp': text } });
    await expect(part(page, 'Problems')).toContainText('LimitError');
    for (const pane of ['AST', 'Objects', 'Graph', 'Run', 'Try']) {
      await page.getByRole('tab', { name: pane, exact: true }).click();
      const panel = page.getByRole('tabpanel', { name: pane, exact: true });
      await expect(panel).toContainText(/\w/);
      await expect(panel).not.toContainText(/Analysing…|Loading…/);
      await expect(panel).not.toContainText(/could not be/);
    }
    await expectUsable(page);
  });
}

test('a glob that backtracking never finishes gets its verdict @slow', async ({ page }) => {
  const text = `@policy p\n  applies_to: "*"\n  deny_paths:\n    - "${'*a'.repeat(500)}*b"\n`;
  await openPlayground(page, { files: { 'a.alp': text }, pane: 'try' });
  const path = page.getByRole('textbox', { name: 'Path' });
  await path.fill(`b${'a'.repeat(4_000)}`);
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Allowed');
  await path.fill(`${'a'.repeat(4_000)}b`);
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Denied');
  await expectUsable(page);
});

test('a runaway expression in Try is refused, and the next is answered', async ({ page }) => {
  await openPlayground(page, { files: { 'a.alp': '@task a\n' }, pane: 'try' });
  const result = page.getByRole('status', { name: 'Result' });
  for (const text of ['['.repeat(20_000), `${list(500)}.map(a => ${list(500)}.map(b => ${list(500)}))`]) {
    await page.getByRole('textbox', { name: 'Expression' }).fill(text);
    await expect(result).toContainText('at most');
    await page.getByRole('textbox', { name: 'Expression' }).fill('6 * 7');
    await expect(result).toContainText('42');
  }
  await expectUsable(page);
});
