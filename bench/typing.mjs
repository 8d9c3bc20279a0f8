import { encodeLink } from '../dist/index.js';
import { DESKTOP, withSite } from './browser.mjs';
import { median, ms, printRow } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const FILE = '.alp/features/part-0.alp';
const ROUNDS = 5;
const KEYSTROKES = 10;

/** In the page: the times from the next key to the frames that show its effect in the editor and in both panes. */
function watchNextKey(isWrong) {
  const shows = (selector, text) => document.querySelector(selector).textContent.includes(text) === isWrong;
  const paintOf = (isShown) =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      // A message posted from a frame callback arrives once that frame is painted.
      const look = () => (isShown() ? channel.port2.postMessage(0) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  globalThis.timed = new Promise((resolve) => {
    const time = async ({ timeStamp }) => {
      const [editor, panes] = await Promise.all([
        paintOf(() => shows('.view-lines', 'criticalx')),
        paintOf(
          () => shows('[aria-label=Problems]', 'criticalx') && shows('[aria-label=Inspector]', 'criticalx'),
        ),
      ]);
      resolve({ editor: editor - timeStamp, panes: panes - timeStamp });
    };
    addEventListener('keydown', time, { once: true, capture: true });
  });
}

async function openTasks(context, site, size) {
  const page = await context.newPage();
  await page.goto(site + encodeLink({ files: treeOf(tasks(size), 1), active: FILE }));
  await page.locator('.view-line').nth(5).click();
  await page.keyboard.press('End');
  await page.getByText('No problems').first().waitFor();
  return page;
}

/** Spoils a priority and fixes it again, so that every key changes both panes. */
async function typeIn(page) {
  await page.bringToFront();
  const times = [];
  for (let key = 0; key < KEYSTROKES; key++) {
    const isWrong = key % 2 === 0;
    await page.waitForTimeout(150);
    await page.evaluate(watchNextKey, isWrong);
    await page.keyboard.press(isWrong ? 'x' : 'Backspace');
    times.push(await page.evaluate(() => globalThis.timed));
  }
  return times;
}

await withSite(async (browser, site) => {
  const context = await browser.newContext(DESKTOP);
  console.log('\nFrom a key to the painted result, 1,000 tasks against 10');
  const pages = [await openTasks(context, site, 10), await openTasks(context, site, 1000)];
  const samples = pages.map(() => []);
  // The first round warms up.
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      const times = await typeIn(page);
      if (round >= 0) samples[index].push(...times);
    }
  }
  for (const [name, part, target] of [
    ['Problems and AST', 'panes', 3],
    ['the typed character', 'editor'],
  ]) {
    const [small, large] = samples.map((times) => median(times.map((time) => time[part])));
    printRow(name, large / small, target, `${ms(small)}, ${ms(large)}`);
  }
});
