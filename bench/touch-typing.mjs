// Types into the editor of a phone, and counts the main thread's processor time from a key until all that it causes is done.
import { encodeLink } from '../dist/index.js';
import { PHONE, readWorkTime, waitUntilQuiet, withSite } from './browser.mjs';
import { median, ms, printRow } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const ROUNDS = 5;
const KEYSTROKES = 10;

/** Opens the tasks with the cursor in the name of the middle one. */
async function openTasks(browser, site, size) {
  const page = await browser.newPage(PHONE);
  const files = treeOf(tasks(size), 1);
  const active = '.alp/features/part-0.alp';
  const line = files[active].split('\n').indexOf(`  name: "Build part ${size / 2}"`) + 1;
  const selection = { line, column: 10, endLine: line, endColumn: 10 };
  await page.goto(site + encodeLink({ files, active, selection }));
  await page.getByText('No problems').first().waitFor({ state: 'attached' });
  await page.locator('main [data-editor]:read-write').focus();
  await waitUntilQuiet(page);
  return page;
}

async function timeKey(page) {
  await page.bringToFront();
  const before = await readWorkTime(page);
  for (let key = 0; key < KEYSTROKES; key++) {
    await page.keyboard.insertText('x');
    await page.waitForTimeout(150);
  }
  await waitUntilQuiet(page);
  return ((await readWorkTime(page)) - before) / KEYSTROKES;
}

await withSite(async (browser, site) => {
  console.log('\nA key on a phone, 10,000 tasks in one file against 10');
  const pages = [await openTasks(browser, site, 10), await openTasks(browser, site, 10_000)];
  const samples = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, page] of pages.entries()) samples[index].push(await timeKey(page));
  for (const page of pages) {
    const text = await page
      .locator('main [data-editor]')
      .evaluate((input) => input.value ?? input.textContent);
    if (!text.includes(`"${'x'.repeat(ROUNDS * KEYSTROKES)}Build`))
      throw new Error(`The keys did not all arrive: ${text.match(/.{0,20}xx+.{0,20}/g)}`);
  }
  const [small, large] = samples.map(median);
  printRow('main-thread time', large / small, 1.5, `${ms(small)}, ${ms(large)}`);
});
