import { storedTexts, typeAtEnd } from './support/drafts';
import { openPlayground } from './support/playground';
import { expect, test } from './support/test';

test.describe.configure({ mode: 'serial' });

let used: unknown;

test('a test leaves things behind in the tab @no-monaco', async ({ page, context }) => {
  used = page;
  await openPlayground(page, { files: { 'a.alp': '// ' } });
  await typeAtEnd(page, 'mine');
  await expect.poll(() => storedTexts(page)).toEqual(['// mine']);
  await page.evaluate(() => {
    localStorage.setItem('left', '');
    sessionStorage.setItem('left', '');
    return navigator.clipboard.writeText('left');
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 400, height: 400 });
  for (const owner of [page, context]) {
    await owner.addInitScript('window.left = true');
    await owner.route('**/*', (route) => route.abort());
  }
});

test('the next test finds none of them', async ({ page, viewport }) => {
  test.skip(!used, 'It needs the test before it.');
  expect(page === used).toBe(true);
  await page.reload();
  const found = await page.evaluate(async () => ({
    stored: [...(await indexedDB.databases()), ...Object.keys(localStorage), ...Object.keys(sessionStorage)],
    clipboard: await navigator.clipboard.readText(),
    isDark: matchMedia('(prefers-color-scheme: dark)').matches,
    hasInitScript: 'left' in window,
    history: history.length,
    width: innerWidth,
  }));
  expect(found).toEqual({
    stored: [],
    clipboard: '',
    isDark: false,
    hasInitScript: false,
    history: 1,
    width: viewport.width,
  });
});
