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

test('a notice covers nothing and moves nothing, and a long one can be read whole @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: { ...BROKEN.files, 'b.alp': '' }, active: 'a.alp', pane: 'graph' });
  const notices = part(page, 'Notices');
  const measure = () =>
    Promise.all(
      (['Files', 'Editor', 'Problems', 'Inspector'] as const).map((name) => part(page, name).boundingBox()),
    );
  const before = await measure();
  await page.getByRole('button', { name: 'Format' }).click();
  await expect(notices).toContainText('was left alone');
  await part(page, 'Files').getByRole('button', { name: 'Delete' }).click();
  await expect(notices.getByRole('button', { name: 'Undo' })).toBeInViewport({ ratio: 1 });
  expect(await measure()).toEqual(before);
  const bottom = Math.max(...before.map(({ y, height }) => y + height));
  expect((await notices.boundingBox()).y).toBeGreaterThanOrEqual(bottom);

  await page.setViewportSize({ width: 390, height: 700 });
  await notices.getByRole('button', { name: 'More' }).click();
  const refusal = notices.getByText('was left alone');
  await expect(refusal).toBeInViewport({ ratio: 1 });
  expect(await refusal.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(2);
});

test('the tabs follow the tree, and an Aegis tree starts from the Files menu @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, BROKEN);
  const tab = (name) => page.getByRole('tablist', { name: 'Inspector' }).getByRole('tab', { name });
  await expect(tab('Board')).toHaveCount(0);
  await page.getByRole('button', { name: 'Import and export' }).click();
  await page.getByRole('menuitem', { name: 'Start an Aegis tree' }).click();
  await page.getByRole('button', { name: 'Create', exact: true }).click();
  await expect(tab('Board')).toHaveAttribute('aria-selected', 'true');
  await part(page, 'Notices').getByRole('button', { name: 'Undo' }).click();
  await expect(part(page, 'Inspector')).toContainText('No Aegis tree');
  await tab('Graph').click();
  await expect(tab('Board')).toHaveCount(0);
});

test('every page has the same header, with each control in the same place @no-monaco', async ({ page }) => {
  const measure = () =>
    page
      .getByRole('banner')
      .locator('a, [aria-label^=Search], [aria-label=Theme]')
      .evaluateAll((controls) =>
        controls.map((control) => {
          const { x, y } = control.getBoundingClientRect();
          return [control.ariaLabel ?? control.textContent, x, y];
        }),
      );
  await openPlayground(page);
  const expected = await measure();
  expect(expected.map(([name]) => name)).toContain('Compliance');
  for (const route of ['learn/cycles/', '404.html']) {
    await page.goto(route);
    expect(await measure(), route).toEqual(expected);
  }

  await page.setViewportSize({ width: 390, height: 700 });
  await page.getByRole('button', { name: 'site menu' }).click();
  await page.getByRole('banner').getByRole('link', { name: 'Learn' }).click();
  await expect(page).toHaveURL('learn/');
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

test('a pane’s dialog stays usable when the screen narrows @no-monaco', async ({ page }) => {
  await openPlayground(page);
  await part(page, 'Files').getByRole('button', { name: 'New file' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
});
