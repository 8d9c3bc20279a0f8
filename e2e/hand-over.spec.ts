import { encodeLink } from '../lib/share/link';
import { editorText, holdMonaco, part } from './support/playground';
import { expect, test } from './support/test';

const TEXT = Array.from({ length: 200 }, (_, at) => `// line ${at + 1}\n`).join('');

test('Monaco takes over the cursor, the focus and the scroll position', async ({ page }) => {
  const release = await holdMonaco(page);
  await page.goto(`./${encodeLink({ files: { 'a.alp': TEXT } })}`);
  const light = part(page, 'Editor').getByRole('textbox');
  await expect(light).toHaveValue(TEXT);
  await light.click({ position: { x: 300, y: 99.5 * 20 } });
  await expect(part(page, 'Editor')).toContainText('Ln 100, Col 12');
  const top = (await light.boundingBox()).y + 99 * 20;

  release();
  const line = editorText(page).locator('.view-line', { hasText: 'line 100' });
  await expect.poll(async () => (await line.boundingBox())?.y).toBeCloseTo(top, 0);
  await page.keyboard.type('!');
  await expect(line).toHaveText('// line 100!');
});
