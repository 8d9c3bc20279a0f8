import { storedTexts, typeAtEnd } from './support/drafts';
import { openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const PADDING = `// ${'-'.repeat(200)}\n`.repeat(1_000);
const TEXT = `${PADDING}@task\n  name: Paint\n  id: paint`;

test('in a large tree, Problems does not wait for the graph, which says that it is behind @no-monaco', async ({
  page,
}) => {
  await openPlayground(page, { files: { 'a.alp': TEXT }, pane: 'graph' });
  const inspector = part(page, 'Inspector');
  await expect(inspector.getByRole('listbox')).toContainText('paint');
  // The second worker now keeps its messages until it is released, as if it were busy.
  const background = page.workers()[1];
  await background.evaluate(() => {
    const held = [];
    const { postMessage } = self;
    self.postMessage = (...message) => held.push(message);
    self.release = () => {
      self.postMessage = postMessage;
      for (const message of held) self.postMessage(...message);
    };
  });

  await typeAtEnd(page, 'ing\npriority: soon');
  await expect(part(page, 'Problems')).toContainText('soon');
  await expect(inspector.locator('[aria-busy=true]').getByRole('listbox')).not.toContainText('painting');
  await background.evaluate(() => self.release());
  await expect(inspector.getByRole('listbox')).toContainText('painting');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
});

test('keys in a large file share a write, which comes soon or when the page is left @isolated @no-monaco', async ({
  page,
}) => {
  const readStored = async () => (await storedTexts(page)).map((text) => text.slice(TEXT.length));
  await page.clock.install();
  await openPlayground(page, { files: { 'a.alp': TEXT } });
  await typeAtEnd(page, '-');
  await expect.poll(readStored).toEqual(['-']);

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('the');
  expect(await readStored()).toEqual(['-']);
  await page.clock.runFor(500);
  await expect.poll(readStored).toEqual(['-the']);

  await page.keyboard.type('-wall');
  const isWarned = await page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(isWarned).toBe(true);
  await expect.poll(readStored).toEqual(['-the-wall']);
});
