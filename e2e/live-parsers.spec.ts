// Runs on the sub-path build, which has support/planted-parser.js as its live parser.
import { readFileSync } from 'node:fs';
import { card, dialogButton, differences } from './support/compare';
import { typeAtEnd } from './support/drafts';
import { openPlayground, sharedState } from './support/playground';
import { expect, test } from './support/test';

test('a live parser follows each key, outlives a hang, and its difference shrinks and is shared', async ({
  page,
  build,
}) => {
  await openPlayground(page, {
    files: { 'a.alp': '@task a\n  name: A\n@task b\n  name: B' },
    pane: 'compare',
  });
  const live = card(page, 'planted, live');
  await expect(live).toContainText('Both give the same objects.');
  await typeAtEnd(page, `${'b'.repeat(60)} hang-here`);
  await expect(live).toContainText('was stopped after 2 s');
  await page.keyboard.press('Backspace');
  await expect(live).toContainText('Both give the same objects.');
  await page.keyboard.type('\nmax_retries: 3');
  await expect(differences(page)).toHaveText([/@task b\.max_retries a\.alp:5.*ours: 3 theirs: "3"/]);

  await live.getByRole('button', { name: 'Shrink' }).click();
  await expect(page.getByRole('dialog')).toContainText('to 2 lines in 1 file.');
  await dialogButton(page, 'Report').click();
  await expect(page.getByLabel('Title')).toHaveValue(
    '`planted`: a number is read as text: @task b.max_retries',
  );
  await dialogButton(page, 'Close').click();
  const { files, observed } = await sharedState(page);
  expect(files['a.alp'].trimEnd()).toBe('@task b\n  max_retries: 3');
  expect(observed).toEqual([
    { name: 'planted', status: 0, stdout: '[{"_type":"task","id":"b","max_retries":"3"}]\n', stderr: '' },
  ]);
  expect(readFileSync(`${build.folder}/sw.js`, 'utf8')).toContain('parsers/planted.js');
});

test('a recording’s name is only text, even when a live parser has it @no-monaco', async ({
  page,
  context,
}) => {
  const scripts = new Set<string>();
  context.on('request', (request) => scripts.add(/parsers\/.*/.exec(request.url())?.[0]));
  const observed = ['planted', 'other'].map((name) => ({ name, status: 0, stdout: '[]', stderr: '' }));
  await openPlayground(page, { files: { 'a.alp': '@task a\n\tname: A\n' }, observed });
  await expect(card(page, 'planted, recorded')).toContainText('accepts invalid input');
  await expect(card(page, 'planted, live')).toContainText('Both report the same error.');
  await card(page, 'planted, recorded').getByRole('button', { name: 'Report' }).click();
  await expect(page.getByLabel('Title')).toHaveValue(/accepts invalid input/);
  await expect(dialogButton(page, 'Shrink first')).toHaveCount(0);
  expect([...scripts].filter(Boolean)).toEqual(['parsers/planted.js']);
});
