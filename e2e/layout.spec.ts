import { slowIfDark, violations } from './support/axe';
import { editorText, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const BROKEN = { files: { 'a.alp': '// why\n@task a\n\tstatus: [x]\n  owner: -> b\n  name: "x ${y}"\n' } };

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme}, with a menu open${slowIfDark(colorScheme)}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await openPlayground(page, BROKEN);
    await page.getByRole('button', { name: 'Examples' }).click();
    expect(await violations(page)).toEqual([]);
  });
}

test('a theme is chosen by keyboard, reaches Monaco, and is remembered', async ({ page }) => {
  await openPlayground(page);
  const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  const light = await background(page.locator('body'));
  await page.getByRole('button', { name: 'Theme' }).focus();
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Theme' })).toBeFocused();
  const dark = await background(page.locator('body'));
  expect(dark).not.toBe(light);
  await expect(page.locator('.monaco-editor').first()).toHaveCSS('background-color', dark);
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', dark);
});

test('parts are resized by pointer and by keyboard @no-monaco', async ({ page }) => {
  await openPlayground(page);
  const width = async () => (await part(page, 'Files').boundingBox())?.width;
  const splitter = page.getByRole('separator', { name: 'Resize files' });
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(350, 400);
  await page.mouse.up();
  expect(await width()).toBeCloseTo(350, -1);
  await splitter.press('ArrowLeft');
  expect(await width()).toBeLessThan(340);
});

test('under 800 px the parts are tabs, and a problem leads back to the editor', async ({ page }) => {
  await page.setViewportSize({ width: 799, height: 700 });
  await openPlayground(page, BROKEN);
  await expect(part(page, 'Files')).toBeHidden();
  await page.getByRole('tab', { name: 'Problems' }).click();
  await expect(editorText(page)).toBeHidden();
  await part(page, 'Problems').getByText('IndentationError').first().click();
  await expect(page.getByRole('textbox', { name: 'Text of a.alp' })).toBeFocused();
  await expect(part(page, 'Editor')).toContainText('Ln 3, Col 1');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('the light editor stays, nothing overflows, and axe finds nothing', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('textbox', { name: 'Text of' }).fill(BROKEN.files['a.alp']);
    await expect(page.getByRole('tab', { name: /Problems \d/ })).toBeVisible();
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(editorText(page)).toHaveCount(0);
  });

  test('Enter at the end of a long last line scrolls to the start of the new one', async ({ page }) => {
    await page.goto('./');
    const input = page.getByRole('textbox', { name: 'Text of' });
    await input.fill('//\n'.repeat(60));
    await page.keyboard.type(`// ${'long '.repeat(20)}\n\n\n`);
    const hidden = () =>
      input.evaluate(({ parentElement: { parentElement: box } }) => ({
        left: box.scrollLeft,
        isBelow: box.scrollHeight - box.scrollTop - box.clientHeight > 1,
      }));
    await expect.poll(hidden).toEqual({ left: 0, isBelow: false });
  });
});

test('every tab is in sight, with room around its name, at 390 px @no-monaco', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await openPlayground(page, BROKEN);
  await expect(page.getByRole('tab', { name: /Problems \d/ })).toBeVisible();
  const tabs = page.getByRole('tablist', { name: 'Parts' }).getByRole('tab');
  await expect(tabs.first()).toBeInViewport({ ratio: 0.99 });
  await expect(tabs.last()).toBeInViewport({ ratio: 0.99 });
  const margins = await tabs.evaluateAll((all) =>
    all.map((tab) => {
      const name = new Range();
      name.selectNodeContents(tab);
      return name.getBoundingClientRect().left - tab.getBoundingClientRect().left;
    }),
  );
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(8);
});
