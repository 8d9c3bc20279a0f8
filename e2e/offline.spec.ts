import type { Page } from '@playwright/test';
import { encodeLink } from '../lib/share/link';
import { Deployment } from './support/deployment';
import { typeAtEnd } from './support/drafts';
import { append, lightText, summary } from './support/host';
import { editorText, openPlayground, part, sharedState } from './support/playground';
import { test as base, expect } from './support/test';

const test = base.extend<{ site: Deployment }>({
  serviceWorkers: 'allow',
  site: async ({ build }, use, testInfo) => {
    const site = new Deployment(build.folder, testInfo.outputPath('site'));
    await site.start(build.basePath);
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.address),
});
test.setTimeout(90_000);

const EMPTY = { files: { 'a.alp': '// ' } };
const inspector = (page: Page) => part(page, 'Inspector');
const openPane = (page: Page, name: string) =>
  inspector(page).getByRole('tab', { name, exact: true }).click();
const stored = (page: Page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

async function visit(page: Page): Promise<void> {
  await openPlayground(page, EMPTY);
  await waitUntilStored(page);
}

async function waitUntilStored(page: Page): Promise<void> {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 30_000 }).toBe('activated');
}

/** Looks for a new release, as the browser does at each visit, and tells what became of it. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });
}

async function reopen(page: Page): Promise<void> {
  await page.goto('about:blank');
  await openPlayground(page, { ...EMPTY, pane: 'graph' });
}

test('a link whose # was encoded opens from 404.html, and from the service worker with no server', async ({
  page,
  site,
  faults,
}) => {
  site.override = (request, response) =>
    site.files(request, response, () =>
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(site.textAt('/404.html')),
    );
  const link = encodeLink({ files: { 'a.alp': '// By mail\n' } });
  async function follow(path: string): Promise<void> {
    await page.goto('about:blank');
    await page.goto(site.address + path, { waitUntil: 'commit' });
    await expect(page.getByText('// By mail').first()).toBeVisible();
    expect(new URL(page.url()).hash).toMatch(/^#v1/);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  }

  // An embed registers no service worker, so these all reach the server.
  await follow(`embed/${encodeURIComponent(encodeURIComponent(link))}`);
  await follow(`embed/?theme=dark${link.replace('#', '%23')}`);
  await follow(`${link.replace('#', '%23')}/`);
  expect(faults.splice(0).filter((fault) => !fault.includes('status of 404'))).toEqual([]);

  await visit(page);
  site.stop();
  await follow(link.replace('#', '%23'));
});

test('after one visit, Monaco, every pane, links and examples work with no server', async ({
  page,
  site,
}) => {
  await visit(page);
  site.stop();
  await openPane(page, 'Graph');
  await expect(inspector(page)).toContainText('Nothing to draw yet');

  await page.goto('about:blank');
  await openPlayground(page, { files: { 'b.alp': '@task\n\tid: a\n' } });
  await expect(part(page, 'Problems')).toContainText('IndentationError');
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name: 'Aegis project memory' }).click();
  await expect(editorText(page)).toContainText('TASK-002');
  for (const tab of await inspector(page).getByRole('tablist').first().getByRole('tab').all()) {
    await tab.click();
    await expect(inspector(page)).not.toContainText(/Loading…|This pane failed/);
  }
  await openPane(page, 'Graph');
  await expect(inspector(page).getByRole('option', { name: /^TASK-004/ })).toBeVisible();
});

test('the verdict and the portable profile work offline, though the visit needed neither', async ({
  page,
  site,
}) => {
  await openPlayground(page, { files: { 'a.md': '# A' } });
  await waitUntilStored(page);
  site.stop();
  await page.goto('about:blank');
  await openPlayground(page, { files: { 'a.alp': '@task a\n' } });
  await part(page, 'Problems').getByRole('button', { name: 'Show why' }).click();
  await expect(part(page, 'Problems')).toContainText('portable-inline-id');
});

test('the lessons and the search work offline', async ({ page, site, faults }) => {
  await visit(page);
  site.stop();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.locator('a[href$="/learn/cycles/"]').click();
  await expect(editorText(page)).toContainText('depends_on');
  await page.getByRole('button', { name: /^Search the course/ }).click();
  await page.keyboard.type('circular dependancy');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('dependency-cycle');
  await page.close();
  // Next's router first tries to fetch only a part of the page.
  expect(faults.splice(0).filter((fault) => !/ERR_CONNECTION_REFUSED|RSC payload/.test(fault))).toEqual([]);
});

for (const route of ['learn/cycles/', 'reference/']) {
  test(`a first visit to ${route} stores that page and the playground`, async ({ page, site, faults }) => {
    await page.goto(route);
    const heading = await page.getByRole('heading', { level: 1 }).textContent();
    await waitUntilStored(page);
    site.stop();
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await reopen(page);
    await expect(inspector(page)).toContainText('Nothing to draw yet');
    await page.close();
    expect(faults.splice(0).filter((fault) => !/ERR_CONNECTION_REFUSED|RSC payload/.test(fault))).toEqual([]);
  });
}

test('the compliance suite runs offline, even at an address without its last slash', async ({
  page,
  site,
}) => {
  await visit(page);
  site.stop();
  await page.goto('compliance');
  await expect(page).toHaveURL(/compliance\/$/);
  await expect(page.getByRole('main')).toContainText(/(\d+) of \1 /);
});

test('offline, a page that was read opens again, and another says why it does not', async ({
  page,
  site,
}) => {
  await visit(page);
  await page.goto('reference/?from=here');
  const heading = await page.getByRole('heading', { level: 1 }).textContent();
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match(location.pathname))))
    .toBe(true);
  site.stop();
  await page.goto('reference/index.html');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  await page.goto('reference/limits/');
  await expect(page.getByText('This page needs a connection')).toBeVisible();
  await expect(page).toHaveURL(/limits\/$/);
  await page.getByRole('link', { name: 'Open the playground' }).click();
  await expect(editorText(page)).toBeVisible();
});

for (const [trouble, override] of Object.entries({
  fails: (_, response) => response.writeHead(503).end(),
  'never answers': () => {},
})) {
  test(`the copy is used when the server ${trouble}`, async ({ page, site }) => {
    await visit(page);
    site.override = override;
    await reopen(page);
    await expect(inspector(page)).toContainText('Nothing to draw yet');
  });
}

test('a new release replaces the copy, while an open tab keeps its work and its scripts', async ({
  page,
  context,
  site,
}) => {
  await visit(page);
  const [first] = await stored(page);
  await typeAtEnd(page, 'my work');
  await site.release('second-release');

  const other = await context.newPage();
  await openPlayground(other, { ...EMPTY, pane: 'graph' });
  await expect(inspector(other)).toContainText('Nothing to draw in second-release');
  expect(await update(other)).toBe('activated');
  expect(await stored(other)).toEqual([first, 'second-release']);
  await other.close();

  await openPane(page, 'Graph');
  await expect(inspector(page)).toContainText('Nothing to draw yet');
  expect((await sharedState(page)).files).toEqual({ 'a.alp': '// my work' });

  const scripts = await site.release('third-release');
  site.requests.length = 0;
  expect(await update(page)).toBe('activated');
  expect(site.requests.filter((path) => path.includes('/chunks/')).sort()).toEqual(scripts.sort());
  expect(await stored(page)).toEqual(['second-release', 'third-release']);
  site.stop();
  await reopen(page);
  await expect(inspector(page)).toContainText('Nothing to draw in third-release');
});

test('a draft outlives an update, and can be edited offline', async ({ page, site }) => {
  await visit(page);
  await typeAtEnd(page, 'before');
  await site.release('second-release');
  await page.reload();
  await expect(editorText(page)).toHaveText('// before');
  expect(await update(page)).toBe('activated');
  site.stop();
  await typeAtEnd(page, ' after');
  await page.reload();
  await expect(editorText(page)).toHaveText('// before after');
  await openPane(page, 'Graph');
  await expect(inspector(page)).toContainText('Nothing to draw in second-release');
});

for (const what of ['script', 'page']) {
  test(`a release with a wrong ${what} leaves the copy as it was`, async ({ page, site }) => {
    await visit(page);
    const before = await stored(page);
    const [script] = await site.release('second-release');
    site.override = (request, response) =>
      request.url === (what === 'script' ? script : '/')
        ? response.writeHead(200, { 'Content-Type': 'text/html' }).end('Back soon')
        : site.files(request, response);
    expect(await update(page)).toBe('redundant');
    expect(await stored(page)).toEqual(before);
    site.stop();
    await reopen(page);
    await expect(inspector(page)).toContainText('Nothing to draw yet');
  });
}

test('nothing is stored until the first results show', async ({ page, site }) => {
  const held = [];
  site.override = (request, response) =>
    request.url.includes('turbopack-worker') ? held.push([request, response]) : site.files(request, response);
  await page.goto('./');
  await expect.poll(() => held.length).toBe(1);
  await page.getByRole('button', { name: 'Examples' }).click();
  await expect(page.getByRole('menu')).toBeVisible();
  expect(site.requests).not.toContain('/sw.js');
  site.override = undefined;
  site.files(...held[0]);
  await expect.poll(() => site.requests).toContain('/sw.js');
});

test('an embed stores nothing, and fetches Monaco only to be edited', async ({ page, site }) => {
  await page.goto(`embed/${encodeLink(EMPTY)}`);
  await expect(summary(page)).toBeVisible();
  await expect(lightText(page)).toBeVisible();
  expect(site.requests.filter((path) => site.textAt(path).includes('monaco-editor'))).toEqual([]);
  await append(page, page, 'edited');
  expect(site.requests).not.toContain('/sw.js');
  expect(await stored(page)).toEqual([]);
});
