// Opens 10,000 tasks from a link, as one file and as 1,000, each time in a new profile. It counts from the start of the
// navigation until the editor and the results show and the main thread has gone quiet, so work that is put off counts too.
import { encodeLink } from '../dist/index.js';
import { DESKTOP, PHONE, waitUntilQuiet, withSite } from './browser.mjs';
import { median, ms, printRow } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const ROUNDS = 3;
const MAX_NODES = 20_000;

/** Each device's options, and the editor that it ends up with. */
const DEVICES = {
  desktop: [DESKTOP, '.monaco-editor .view-lines'],
  touch: [PHONE, 'main [data-editor]:read-write'],
};

/** In the page: whether the editor holds the first task, and the analysis has found every task to be right. */
function isOpen(editor) {
  const shows = (selector, pattern) => {
    const element = document.querySelector(selector);
    return pattern.test(element?.value ?? element?.textContent ?? '');
  };
  return (
    shows(editor, /task-0/) &&
    shows('[aria-label=Problems]', /No problems/) &&
    shows('[aria-label=Inspector]', /task-0/)
  );
}

/** Times are the thread's processor time. Nodes include those of shadow trees, and those not yet collected. */
function readTrace(events) {
  const { pid, tid } = events.findLast(({ name }) => name === 'Layout');
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  const times = own.filter(({ name }) => name === 'RunTask').map(({ tdur = 0 }) => tdur / 1000);
  const counts = own.filter(({ name }) => name === 'UpdateCounters').map(({ args }) => args.data.nodes);
  return {
    time: times.reduce((sum, time) => sum + time),
    longest: times.reduce((a, b) => Math.max(a, b)),
    nodes: counts.reduce((a, b) => Math.max(a, b)),
  };
}

async function measureOpening(browser, [options, editor], link) {
  const page = await browser.newPage(options);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForFunction(isOpen, editor, { polling: 250, timeout: 120_000 });
  await waitUntilQuiet(page);
  const trace = await browser.stopTracing();
  await page.close();
  return readTrace(JSON.parse(trace).traceEvents);
}

await withSite(async (browser, site) => {
  const links = [1, 1000].map(
    (count) => site + encodeLink({ files: treeOf(tasks(10_000), count), active: '.alp/features/part-0.alp' }),
  );
  console.log('\nOpening 10,000 tasks as one file, against as 1,000 files');
  for (const [name, device] of Object.entries(DEVICES)) {
    const samples = links.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, link] of links.entries())
        samples[index].push(await measureOpening(browser, device, link));
    for (const [label, part, target] of [
      ['main-thread time', 'time', 1.5],
      ['longest task', 'longest'],
    ]) {
      const [one, many] = samples.map((runs) => median(runs.map((run) => run[part])));
      printRow(`${name}: ${label}`, one / many, target, `${ms(one)}, ${ms(many)}`);
    }
    const [one, many] = samples.map((runs) => Math.max(...runs.map(({ nodes }) => nodes)));
    printRow(`${name}: DOM nodes at the peak, against 20,000`, one / MAX_NODES, 1, `${one}, ${many}`);
  }
});
