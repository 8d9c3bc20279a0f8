// The main flows in WebKit, the engine of Safari and of every browser on iOS.

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { decodeLink } from '../../lib/share/link';
import { buildZip } from '../../lib/testing/zips';
import { block } from '../support/host';
import { PROJECT, task } from '../support/panes';
import { serve } from '../support/server';
import { claimTouchScreen } from '../support/test';
import { withWebKit } from './browser';
import { blockServiceWorker, delayWorkers, imitateOldSafari, reportFaults } from './preludes.js';
import { button, DIALOG, LIGHT_EDITOR, link, MONACO, part, role, Tab } from './tab';
import { expect, test } from './test';

const FILES = {
  '.alp/project.alp': PROJECT,
  '.alp/features/a.alp': task('login') + task('logout', '  depends_on:\n    - -> login\n'),
};
const STATE = { files: FILES, active: '.alp/features/a.alp' };
const PROBLEMS = part('Problems');
const NOTICES = part('Notices');

test('an error in a page or a worker is noticed', async ({ tab, site }) => {
  site.preludes.add(() => {
    const place = self.document ? 'page' : 'worker';
    console.error(place);
    void Promise.reject(place);
    setTimeout(() => {
      if (place === 'page') throw new Error(place);
    });
  });
  site.preludes.add(claimTouchScreen);
  await tab.goto('');
  await expect
    .poll(() => [...new Set(site.faults)].sort())
    .toEqual([
      'console error: page',
      'console error: worker',
      'page error: Error: page',
      'unhandled rejection: page',
      'unhandled rejection: worker',
    ]);
  await tab.goto('about:blank');
  site.faults.length = 0;
});

test('a fault is typed and fixed, the fix is undone and redone, and a reload keeps it', async ({ tab }) => {
  await tab.open({ files: { 'a.alp': task('a').trimEnd() } });
  await tab.typeAtEnd(`${Key.ENTER}difficulty: esay`);
  await tab.expectText(PROBLEMS).toMatch(/esay.*a\.alp:5:15/s);
  await tab.find('.squiggly-error');
  await tab.type(Key.ESCAPE);
  await tab.press(Key.CONTROL, '.');
  await tab.expectText('.action-widget .focused').toContain('easy');
  await tab.type(Key.ENTER);
  await tab.expectText(PROBLEMS).toContain('No problems');

  await tab.press(Key.CONTROL, 'z');
  await tab.expectText(MONACO).toContain('difficulty: esay');
  await tab.press(Key.CONTROL, Key.SHIFT, 'z');
  await tab.expectText(MONACO).toContain('difficulty: easy');

  await tab.type(Key.END, ' // mine');
  await tab.expectText(MONACO).toContain('// mine');
  await tab.driver.navigate().refresh();
  await tab.expectText(MONACO).toContain('difficulty: easy // mine');
});

test('a new file is completed, shared, and opened from its link', async ({ tab }) => {
  await tab.open(STATE);
  await tab.click(button('New file'));
  await tab.click(`${DIALOG} input[type=text]`);
  await tab.press(Key.CONTROL, 'a');
  await tab.type('.alp/features/b.alp', Key.ENTER);
  await tab.expectText(`${part('Editor')} h2`).toContain('b.alp');
  await tab.typeAtEnd('');
  await tab.press(Key.CONTROL, 'a');
  await tab.type(Key.DELETE, '@age');
  await tab.expectText('.suggest-widget.visible .focused .label-name').toBe('@agent');
  await tab.type(Key.TAB);
  await tab.expectText(MONACO).toContain('@agent');

  await tab.click(button('Share'));
  await tab.expectText(DIALOG).toContain('Copied a link');
  const address = await tab.paste();
  expect(decodeLink(address).files).toEqual({
    ...FILES,
    '.alp/features/b.alp': expect.stringContaining('@agent'),
  });
  await tab.goto(address);
  await tab.expectText(MONACO).toContain('@agent');
});

test('the panes show the open file, and Copy waits for a slow worker', async ({ tab, site }) => {
  site.preludes.add(delayWorkers);
  await tab.open(STATE);
  for (const [name, text] of [
    ['Graph', 'logout'],
    ['Try', 'Expression'],
    ['AST', 'depends_on'],
    ['Objects', '"logout"'],
  ]) {
    await tab.click(role('tab', name));
    await tab.expectText(role('tabpanel', name)).toContain(text);
  }
  // WebKit lets a click reach the clipboard for one second.
  await tab.driver.executeScript('workerDelayMs = 1200');
  await tab.click([`${part('Inspector')} button`, 'Copy']);
  await tab.expectText(NOTICES).toContain('Copied');
  expect(await tab.paste()).toContain('"logout"');
});

test('a zip is downloaded, and opened again', async ({ tab, site, webKit: { home } }) => {
  await tab.open(STATE);
  await tab.click(button('Import and export'));
  await tab.click(role('menuitem', 'Download a zip'));
  const findZips = () => readdirSync(home).filter((name) => name.startsWith('shop'));
  await expect.poll(findZips).toEqual(['shop.zip']);

  await tab.open({ files: { 'mine.alp': '' } });
  await tab.driver
    .findElement({ css: '[type=file]:not([webkitdirectory])' })
    .sendKeys(join(home, 'shop.zip'));
  await tab.expectText(NOTICES).toContain('Opened 2 files from shop.zip');
  await tab.press(Key.CONTROL, 's');
  await expect.poll(() => tab.paste()).toContain(site.address);
  expect(decodeLink(await tab.paste()).files).toEqual(FILES);
});

test('the folder picker opens, and takes a folder or else single files', async ({
  tab,
  webKit: { home },
}) => {
  await tab.open({ files: { 'mine.alp': '' } });
  const input = await tab.driver.findElement({ css: '[webkitdirectory]' });
  // Under WebDriver, a picker that opens is cancelled at once.
  await tab.driver.executeScript((input) => (input.oncancel = () => (document.title = 'Cancelled')), input);
  await tab.click(button('Open folder'));
  await tab.expectResult(() => document.title).toBe('Cancelled');

  // WebKit's driver cannot choose a folder, so its files are listed as the picker would list them.
  const choose = (input: HTMLInputElement, files: Record<string, string>) => {
    const transfer = new DataTransfer();
    for (const [path, text] of Object.entries(files)) transfer.items.add(new File([text], path));
    input.files = transfer.files;
    for (const file of input.files)
      Object.defineProperty(file, 'webkitRelativePath', { value: `shop/${file.name}` });
    input.dispatchEvent(new Event('change', { bubbles: true }));
  };
  await tab.driver.executeScript(choose, input, { ...FILES, 'other.zip': '' });
  await tab.expectText(NOTICES).toContain('Opened 2 files from shop');

  // Before iOS 18.4, the same picker offers only files.
  writeFileSync(join(home, 'picked.zip'), await buildZip({ 'a.alp': task('zipped') }));
  await tab.driver.findElement({ css: '[webkitdirectory]' }).sendKeys(join(home, 'picked.zip'));
  await tab.expectText(MONACO).toContain('@task zipped');
});

test('a touch screen edits in the light editor', async ({ tab, site }) => {
  site.preludes.add(claimTouchScreen);
  await tab.resize(500);
  await tab.open({ files: { 'a.alp': task('a').trimEnd() } }, LIGHT_EDITOR);
  await tab.typeAtEnd(`${Key.ENTER}difficulty: esay`, LIGHT_EDITOR);
  await tab.expectText(LIGHT_EDITOR).toBe(task('a', '  difficulty: esay'));
  await tab.click(role('tab', 'Problems'));
  await tab.expectText(PROBLEMS).toMatch(/esay.*a\.alp:5:15/s);
});

test("a lesson's goal is met, and is still met after a reload", async ({ tab }) => {
  await tab.goto('learn/');
  await tab.click(link('Start the course'));
  await tab.typeAtEnd('');
  await tab.press(Key.CONTROL, Key.HOME);
  await tab.type(Key.DOWN, Key.DOWN, Key.END, Key.ENTER, 'version: 0.1.0');
  await tab.expectText('main').toContain('1 of 3 met');
  await tab.driver.navigate().refresh();
  await tab.expectText('main').toContain('1 of 3 met');
});

test('search leads to a reference page', async ({ tab }) => {
  await tab.goto('reference/');
  await expect(async () => {
    // The key does nothing until the page's script runs.
    await tab.press(Key.CONTROL, 'k');
    await tab.driver.findElement({ css: `${DIALOG} [role=combobox]:focus` });
  }).toPass();
  await tab.type('dangling-reference');
  await tab.click(role('option', 'dangling-reference'));
  await tab.expectText('h1').toContain('dangling-reference');
});

test('an example on another origin is marked, and edited', async ({ tab, site }) => {
  const host = await serve(({ url }, response) => {
    if (url === '/fault') return response.writeHead(307, { Location: `${site.address}fault` }).end();
    const scripts = `<script>(${reportFaults})()</script><script src="${site.address}embed.js" defer></script>`;
    response.writeHead(200, { 'Content-Type': 'text/html' });
    response.end(`<!doctype html>${scripts}${block(task('a', '  difficulty: esay\n'))}`);
  });
  try {
    await tab.goto(`http://localhost:${host.port}/`);
    await tab.find(button('1 error'));
    await tab.click(button('Edit'));
    await tab.driver.switchTo().frame(await tab.find('iframe:not([title="ALP checker"])'));
    await tab.typeAtEnd('  owner: 1');
    await tab.find(['h2', '2 errors']);
  } finally {
    host.stop();
  }
});

test('the compliance suite passes in the page', async ({ tab }) => {
  await tab.goto('compliance/');
  await tab.expectText(role('status', 'Summary')).toMatch(/^(\d+) of \1 cases passed$/);
});

// It has a browser of its own. In one that had run the other tests, WebKit sometimes lost the cache between the two visits.
test('the first view fits its window, and loads again without the server', ({ site }) =>
  withWebKit(async ({ driver }) => {
    const tab = new Tab(driver, site.address);
    await tab.resize(1360);
    site.preludes.delete(blockServiceWorker);
    await tab.goto('');
    await tab.expectText(MONACO).toContain('@');
    await tab.expectResult(() => document.documentElement.scrollHeight - innerHeight).toBe(0);
    const getState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
    await tab.expectResult(getState).toBe('activated');
    site.stop();
    await tab.goto('');
    await tab.expectText(MONACO).toContain('@');
    expect(site.faults).toEqual([]);
  }));

test('without what Safari 16.4 lacks, imports, Format, menus and dialogs work', async ({ tab, site }) => {
  site.preludes.add(imitateOldSafari);
  await tab.open({
    files: { 'a.alp': `!import: "http://example.com/a.alp"\n${task('a', '  tags:   [a]')}` },
  });
  await tab.expectText(PROBLEMS).toContain('Expected an https URL');
  await tab.typeAtEnd('');
  await tab.press(Key.SHIFT, Key.ALT, 'f');
  await tab.expectText(MONACO).toContain('tags: [a]');

  for (const name of ['Import and export', 'New file']) {
    await tab.click(button(name));
    await tab.find(`:is([role=menu], ${DIALOG}):focus-within`);
    await tab.type(Key.ESCAPE);
    await tab.find([':focus', name]);
  }
  await tab.click(button('Examples'));
  await tab.click(role('menuitem', 'Aegis'));
  await tab.click(role('tab', 'Board'));
  await tab.find(`${part('Inspector')} [role=option]`);
});
