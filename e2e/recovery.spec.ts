import { filesInZipFrom } from './support/downloads';
import { showDrafts, storedTexts, typeAtEnd } from './support/drafts';
import { editorText, isChunkWith, openPlayground, part, sharedState } from './support/playground';
import { expect, test } from './support/test';

const MINE = { files: { 'mine.alp': '// ' } };

/** Makes a built-in method throw, as a fault of ours would. Call the result to repair it. */
async function breakMethod(page, owner, name) {
  await page.evaluate(
    ([owner, name]) => {
      const { prototype } = window[owner];
      const sound = prototype[name];
      window.repair = () => Object.assign(prototype, { [name]: sound });
      prototype[name] = () => {
        throw new Error('Planted fault.');
      };
    },
    [owner, name],
  );
  return () => page.evaluate(() => void window.repair());
}

function expectOnly(faults, cause) {
  expect(faults.splice(0).filter((fault) => !cause.test(fault))).toEqual([]);
}

/** Sends the analyser, which is the first worker to start, into an endless loop when `!` is typed. */
function setTrap(page) {
  return page.workers()[0].evaluate(() => {
    self.addEventListener('message', ({ data }) => {
      while (JSON.stringify(data).includes('"text":"!"'));
    });
  });
}

test('a pane that crashes leaves the others and the text, and can be tried again @no-monaco', async ({
  page,
  faults,
}) => {
  await openPlayground(page, MINE);
  await expect(part(page, 'Problems')).toContainText('No problems');
  const repair = await breakMethod(page, 'Number', 'toLocaleString');
  await typeAtEnd(page, 'mine');
  await expect(part(page, 'Problems')).toContainText('This pane failed');
  await expect(editorText(page)).toHaveText('// mine');
  await repair();
  await part(page, 'Problems').getByRole('button', { name: 'Try again' }).click();
  await expect(part(page, 'Problems')).toContainText('No problems');
  expectOnly(faults, /Planted fault/);
});

test('a pane whose code did not arrive comes back by a reload, with the text @no-monaco', async ({
  page,
  faults,
}) => {
  await openPlayground(page, MINE);
  await typeAtEnd(page, 'mine');
  const chunk = isChunkWith('No objects in this file');
  await page.route(chunk, (route) => route.abort());
  await page.getByRole('tab', { name: 'Objects' }).click();
  await expect(part(page, 'Inspector')).toContainText('could not be downloaded');
  await page.unroute(chunk);
  await page.getByRole('button', { name: 'Reload the page' }).click();
  await expect(part(page, 'Inspector')).toContainText('No objects');
  await expect(editorText(page)).toHaveText('// mine');
  expectOnly(faults, /ERR_FAILED|DownloadError/);
});

test('a crash outside the panes offers the text as a zip, and a way back @no-monaco', async ({
  page,
  faults,
}) => {
  await openPlayground(page, MINE);
  await typeAtEnd(page, 'mine');
  const repair = await breakMethod(page, 'HTMLElement', 'showPopover');
  await page.getByRole('button', { name: 'Examples' }).click();
  await expect(page.getByText('The playground failed')).toBeVisible();
  await repair();
  const zip = page.getByRole('button', { name: 'Download a zip' });
  expect(await filesInZipFrom(zip)).toEqual({ 'mine.alp': '// mine' });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(editorText(page)).toHaveText('// mine');
  expectOnly(faults, /Planted fault/);
});

for (const [way, recover] of [
  ['by Restart', (page) => page.getByRole('button', { name: 'Restart' }).click()],
  ['by itself at the next edit', (page) => typeAtEnd(page, '\n')],
]) {
  test(`a stuck analyser is reported, and recovers ${way} @isolated @no-monaco`, async ({ page }) => {
    await page.clock.install();
    await openPlayground(page, { files: { 'a.alp': '@task\n' } });
    await setTrap(page);
    await typeAtEnd(page, '');
    await page.keyboard.insertText('!');
    const banner = page.getByRole('alert').filter({ hasText: 'has not answered for 10 seconds' });
    await expect(page.getByRole('progressbar', { name: 'Analysing…' })).toBeVisible();
    await page.clock.fastForward(10_000);
    await banner.waitFor();
    await recover(page);
    await expect(banner).toBeHidden();
    await expect(part(page, 'Problems')).toContainText('SyntaxError');
    expect((await sharedState(page)).files['a.alp']).toMatch(/^@task\n!/);
  });
}

test('a draft that freezes the page is left closed next time, and can still be had @isolated @no-monaco', async ({
  page,
  context,
}) => {
  await openPlayground(page, MINE);
  await typeAtEnd(page, 'freeze');
  await expect.poll(() => storedTexts(page)).toEqual(['// freeze']);
  await page.close();
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parts) {
      if (JSON.stringify(parts[0]).includes('// freeze')) {
        console.log('frozen');
        for (;;);
      }
      postMessage.apply(this, parts);
    };
  });

  const frozen = await context.newPage();
  await Promise.all([
    frozen.waitForEvent('console', (message) => message.text() === 'frozen'),
    frozen.goto('./', { waitUntil: 'commit' }),
  ]);
  await frozen.close();

  const next = await context.newPage();
  await openPlayground(next);
  await expect(part(next, 'Notices')).toContainText('Your draft was left closed');
  await expect(editorText(next)).toContainText('@feature');
  const zip = (await showDrafts(next)).getByRole('button', { name: 'Download mine' });
  expect(await filesInZipFrom(zip)).toEqual({ 'mine.alp': '// freeze' });
});
