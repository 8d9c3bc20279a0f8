import { readFixtureFolder } from '../app/_build/fixtures';
import { encodeLink } from '../lib/share/link';
import { editorText, moveTo, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const MINE = { files: { 'mine.alp': '// mine\n' } };
const THEIRS = encodeLink({ files: { 'theirs.alp': '// theirs\n' } });

test('typing never writes the address, unless to take a link out of it @no-monaco', async ({ page }) => {
  await openPlayground(page, MINE);
  const addresses = [];
  page.on('framenavigated', (frame) => addresses.push(new URL(frame.url()).hash));
  await moveTo(page, 2);
  await page.keyboard.type('@task\nid: NO');
  await expect(part(page, 'Problems')).toContainText('NO');
  expect(addresses).toEqual(['']);
});

test('Back from a pasted link returns to the work, and Forward to the link @no-monaco', async ({ page }) => {
  await openPlayground(page, MINE);
  await moveTo(page, 2);
  await page.keyboard.type('// more');
  await page.goto(`./${THEIRS}`);
  await expect(editorText(page)).toHaveText('// theirs');
  await page.goBack();
  await expect(editorText(page)).toContainText('// more');
  await page.goForward();
  await expect(editorText(page)).toHaveText('// theirs');
  expect(new URL(page.url()).hash).toBe(THEIRS);
});

const KEPT = readFixtureFolder('links');
for (const name of Object.keys(KEPT).filter((path) => path.endsWith('.txt'))) {
  test(`the kept link ${name} opens`, async ({ page }) => {
    const { files } = JSON.parse(KEPT[name.replace('.txt', '.json')]);
    await page.goto(`./${KEPT[name].slice(KEPT[name].indexOf('#'))}`);
    await expect(editorText(page)).toBeVisible();
    expect((await sharedState(page)).files).toEqual(files);
  });
}
