import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAST_LIMITS } from '../lib/testing/past-limits';
import { drop } from './support/drop';
import { fileRow, PROJECT, tree } from './support/panes';
import { moveTo, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, '--js-flags=--max-old-space-size=1024'] }),
    { scope: 'worker' },
  ],
});

/** Sizes are judged before any file is read, so these never reach the analyser. */
const NOTICES = {
  'a large file': 'a file may be at most 16 MiB',
  'a large tree': 'past 64 MiB',
  'many files': 'f9998.alp: it would take the tree past 10,000 files',
};

for (const [name, code, files] of PAST_LIMITS) {
  test(`the page refuses ${name} within a heap of 1 GB, and goes on working`, async ({ page }, info) => {
    test.slow();
    const root = info.outputPath('tree');
    mkdirSync(join(root, '.alp'), { recursive: true });
    const pastLimit = files();
    for (const [path, text] of Object.entries({ '.alp/project.alp': PROJECT, ...pastLimit }))
      writeFileSync(join(root, path), text);
    await openPlayground(page, { files: { 'a.alp': PROJECT } });
    await drop(page, root);

    const patiently = { timeout: 60_000 };
    if (NOTICES[name]) await expect(part(page, 'Notices')).toContainText(NOTICES[name], patiently);
    else {
      if (name === 'millions of mistakes')
        await expect(page.getByRole('progressbar', { name: 'Analysing…' })).toBeVisible(patiently);
      // The pointer keeps the notice open, however long the analysis takes.
      const undo = part(page, 'Notices').getByRole('button', { name: 'Undo' });
      await undo.hover();
      await expect(fileRow(page, Object.keys(pastLimit)[0])).toBeVisible(patiently);
      await expect(async () => {
        await tree(page, 'Problems').press('End', { timeout: 1000 });
        await expect(part(page, 'Problems')).toContainText(code, { timeout: 1000 });
      }).toPass(patiently);
      await undo.click();
    }
    await moveTo(page, 2);
    await page.keyboard.type('#');
    await expect(part(page, 'Problems')).toContainText('hash-comment', patiently);
  });
}
