import { encodeLink } from '../dist/index.js';
import { DESKTOP, withSite } from './browser.mjs';
import { median, ms, printRow } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const FILE = '.alp/features/part-0.alp';
const ROUNDS = 3;
/**
 * The milliseconds from each key's result to the next key. Most are a typist's. The longer ones end just after the
 * work that waits for a pause has begun, which is the worst time for a key.
 */
const PAUSES_MS = [60, 120, 60, 180, 90, 270, 120, 620];

const EDITOR = '.view-lines';
const PROBLEMS = '[aria-label=Problems]';
const INSPECTOR = '[aria-label=Inspector]';

/** In the page: the time from the next key to the first painted frame in which each part does or does not show a text. */
function watchNextKey({ parts, text, isShown }) {
  const paintOf = (part) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${part} did not follow the key.`)), 20_000);
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now());
      // A message posted from a frame callback arrives once that frame is painted.
      const look = () =>
        document.querySelector(part).textContent.includes(text) === isShown
          ? channel.port2.postMessage(0)
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  for (const part of parts)
    if (document.querySelector(part).textContent.includes(text) === isShown)
      throw new Error(`The key would not change ${part}.`);
  globalThis.timed = new Promise((resolve) => {
    const time = ({ timeStamp }) =>
      resolve(Promise.all(parts.map(async (part) => (await paintOf(part)) - timeStamp)));
    addEventListener('keydown', time, { once: true, capture: true });
  });
}

async function openTree(context, site, files, pane) {
  const page = await context.newPage();
  await page.goto(site + encodeLink({ files, active: FILE, pane }));
  await page.locator('.view-line').first().click();
  await page.getByText('No problems').first().waitFor();
  await page.getByText('official tools').first().waitFor();
  return page;
}

/**
 * Adds a letter to the end of a line and takes it away again, so that every key changes each of the parts, and gives
 * each key's times. `text` is what they show while the letter is there.
 */
async function typeIn({ page, line, text, parts }) {
  await page.bringToFront();
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`${line}\n`);
  await page.keyboard.press('End');
  await page.waitForTimeout(300);
  const times = [];
  for (const [key, pause] of PAUSES_MS.entries()) {
    const isShown = key % 2 === 0;
    await page.evaluate(watchNextKey, { parts, text, isShown });
    await page.keyboard.press(isShown ? 'x' : 'Backspace');
    times.push(await page.evaluate(() => globalThis.timed));
    await page.waitForTimeout(pause);
  }
  return times;
}

/** The jobs take turns. Gives the times of all the keys of each, after a round that warms up. */
async function raceTyping(jobs) {
  const samples = jobs.map(() => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) {
      const times = await typeIn(job);
      if (round >= 0) samples[index].push(...times);
    }
  }
  return samples;
}

/** Compares the times that keys took to reach the slowest of some parts, which `pick` chooses. */
function printKeys(name, base, keys, target, pick = (times) => times) {
  const [low, high] = [base, keys].map((all) => all.map((times) => Math.max(...pick(times))));
  const slowest = `slowest ${ms(Math.max(...low))}, ${ms(Math.max(...high))}`;
  printRow(name, median(high) / median(low), target, `${ms(median(low))}, ${ms(median(high))}; ${slowest}`);
}

/** The line of a task's field, in a file that starts with the first task. */
function findLine(text, task, field) {
  const offset = text.indexOf(`  ${field}:`, text.indexOf(`  id: task-${task}\n`));
  return text.slice(0, offset).split('\n').length;
}

async function measureHugeFile(context, site) {
  console.log('\nFrom a key to the painted result, 10,000 tasks in one file against 10');
  const [few, many] = [10, 10_000].map((size) => treeOf(tasks(size), 1));
  const [small, huge] = [await openTree(context, site, few), await openTree(context, site, many)];
  const spoilPriority = (page, files, task) => ({
    page,
    line: findLine(files[FILE], task, 'priority'),
    text: 'criticalx',
    parts: [EDITOR, PROBLEMS, INSPECTOR],
  });
  const [base, start, end] = await raceTyping([
    spoilPriority(small, few, 4),
    spoilPriority(huge, many, 4),
    spoilPriority(huge, many, 9_996),
  ]);
  printKeys('Problems and AST, near the start', base, start, 1.5, (times) => times.slice(1));
  printKeys('Problems and AST, near the end', base, end, 1.5, (times) => times.slice(1));
  printKeys('the typed character', base, [...start, ...end], undefined, (times) => times.slice(0, 1));
}

async function measureGraph(context, site) {
  console.log('\nFrom a key to Problems, 10,000 tasks in 1,000 files: Graph open against closed');
  const files = treeOf(tasks(10_000), 1_000);
  const [closed, open] = [
    await openTree(context, site, files),
    await openTree(context, site, files, 'graph'),
  ];
  await open.locator(`${INSPECTOR} [role=option]`).first().waitFor();
  const priority = { line: findLine(files[FILE], 4, 'priority'), text: 'criticalx', parts: [PROBLEMS] };
  // The references to the task then dangle.
  const id = { line: findLine(files[FILE], 1, 'id'), text: 'task-1', parts: [PROBLEMS] };
  const [keptBase, kept, changedBase, changed] = await raceTyping(
    [priority, id].flatMap((key) => [closed, open].map((page) => ({ page, ...key }))),
  );
  printKeys('a key that leaves the graph as it is', keptBase, kept, 1.5);
  printKeys('a key that changes the graph', changedBase, changed, 1.5);
  const followed = await typeIn({ page: open, ...id, text: 'task-1x', parts: [INSPECTOR] });
  printKeys('the graph itself, after such a key', changedBase, followed);
}

await withSite(async (browser, site) => {
  for (const measure of [measureHugeFile, measureGraph]) {
    const context = await browser.newContext(DESKTOP);
    context.setDefaultTimeout(120_000);
    await measure(context, site);
    await context.close();
  }
});
