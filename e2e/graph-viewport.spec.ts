import { encodeLink } from '../lib/share/link';
import { press } from './support/panes';
import { part } from './support/playground';
import { expect, test } from './support/test';

/** Five waves of twenty tasks, which overflow a low pane both ways. */
const TASKS = Array.from(
  { length: 100 },
  (_, at) => `@task t${at}\n  name: Work\n${at < 20 ? '' : `  depends_on: [-> t${at - 20}]\n`}`,
).join('');

const drawing = (page) => part(page, 'Inspector').getByRole('listbox');
const node = (page, id) => drawing(page).getByRole('option', { name: new RegExp(`^${id},`) });

async function locate(page, id = 't22') {
  const { x, y, width, height } = await node(page, id).locator('rect').first().boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

async function expectAt(page, { x, y }) {
  const now = await locate(page);
  expect(Math.hypot(now.x - x, now.y - y)).toBeLessThan(3);
}

test.use({ hasTouch: true, viewport: { width: 1280, height: 560 } });
test.beforeEach(async ({ page }) => {
  await page.goto(`./${encodeLink({ files: { 'a.alp': TASKS }, pane: 'graph' })}`);
  await expect(node(page, 't22')).toBeVisible();
});

test('a drag pans from where scrolling left off, and selects nothing', async ({ page }) => {
  await drawing(page).press('Shift+ArrowDown');
  const start = await locate(page);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 60, start.y - 40, { steps: 3 });
  await page.mouse.up();
  await expectAt(page, { x: start.x - 60, y: start.y - 40 });
  await expect(drawing(page)).not.toHaveAttribute('aria-activedescendant');
});

test('Ctrl with the wheel, and a pinch, zoom about the pointer', async ({ page, context }) => {
  const start = await locate(page);
  await page.mouse.move(start.x, start.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await locate(page)).width / start.width).toBeCloseTo(1.28, 1);
  await expectAt(page, start);

  const session = await context.newCDPSession(page);
  const touch = (type, ...offsets) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: start.x + offset, y: start.y })),
    });
  await touch('touchStart', -40, 40);
  await touch('touchMove', -60, 60);
  await touch('touchMove', -80, 80);
  await touch('touchEnd');
  await expect.poll(async () => (await locate(page)).width / start.width).toBeCloseTo(2.56, 1);
  await expectAt(page, start);
});

test('keys zoom and fit, and the view follows the selection', async ({ page }) => {
  const start = await locate(page);
  await drawing(page).press('+');
  expect((await locate(page)).width / start.width).toBeCloseTo(1.25, 1);
  await press(page, 'End');
  await expect(drawing(page).getByRole('option', { selected: true })).toBeInViewport({ ratio: 1 });
  await expect(node(page, 't0')).not.toBeInViewport();
  await press(page, '0');
  for (const id of ['t0', 't99']) await expect(node(page, id)).toBeInViewport({ ratio: 1 });
});
