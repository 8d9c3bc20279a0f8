// What the benchmark and the browser test count as the download before the first keystroke is answered.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The commonest mistakes, each made by typing an `x` after some text of the first example. */
const MISTAKES = {
  'dangling-reference': 'owner: -> tester',
  'misspelled-field': 'estimated_time',
  'text-after-string': '"Pick dates"',
  'invalid-enum': 'priority: critical',
};
const WORKER = 'turbopack-worker';
const PORTABLE_RULES = 'The official parser rejects';

/**
 * Types into the page before its worker has started, and waits until Problems and the AST show the effect. Gives the
 * gzipped size of each file that arrived, by path. What the page asks for once typing begins, such as menus and Monaco,
 * never arrives, nor do the rules of the verdict line: so the wait fails if the answer needs any of it.
 */
export async function measureFirstDownload(page, address) {
  const sizes = new Map();
  let isTyping = false;
  let startWorker;
  const typed = new Promise((resolve) => {
    startWorker = resolve;
  });
  await page.context().route('**', async (route) => {
    const request = route.request();
    const path = new URL(request.url()).pathname;
    const body = readFileSync(`out${path.replace(/\/$/, '/index.html')}`);
    const isForWorker = path.includes(WORKER) || request.headers().referer?.includes(WORKER);
    if (isForWorker ? body.includes(PORTABLE_RULES) : isTyping) return;
    if (isForWorker) await typed;
    sizes.set(path, gzipSync(body).length);
    await route.continue();
  });

  await page.goto(address);
  const editor = page.locator('main textarea[data-editor]:read-write');
  await editor.waitFor();
  isTyping = true;
  await editor.focus();
  for (const text of Object.values(MISTAKES)) {
    await editor.evaluate((area, text) => {
      const end = area.value.indexOf(text) + text.length;
      area.setSelectionRange(end, end);
    }, text);
    await page.keyboard.press('x');
  }
  startWorker();

  const findRows = (name) => page.getByRole('region', { name, exact: true }).getByRole('treeitem');
  for (const code of Object.keys(MISTAKES)) await findRows('Problems').filter({ hasText: code }).waitFor();
  await findRows('Inspector').filter({ hasText: '"criticalx"' }).waitFor();
  return sizes;
}
