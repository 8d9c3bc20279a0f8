import { marked } from 'marked';
import { decodeLink } from '../lib/share/link';
import { htmlSnippet, markdownSnippet } from '../lib/share/snippets';
import { violations } from './support/axe';
import { expect, liveExample, test } from './support/host';
import { manyTasks, PROJECT } from './support/panes';
import { openPlayground } from './support/playground';

const AWKWARD = '.alp/a "b" <c> &amp;.alp';
const PLAIN = {
  files: {
    '.alp/project.alp': PROJECT,
    [AWKWARD]: '  @task a\n\n\tname: "</pre><img src=x> &lt; 😀"  \n````\n',
  },
  active: AWKWARD,
  pane: 'objects',
  profile: 'strict',
};
const EXACT = { files: { 'a.alp': '\uFEFF@task a\r\n  name: "${env.CI}"' }, env: { CI: '1' }, pane: 'ast' };

async function openDialog(page, state) {
  await openPlayground(page, state);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Embed in a page' }).click();
  return page.getByRole('dialog', { name: 'Embed in a page' });
}

for (const [kind, state, formsWithLink] of [
  ['awkward text', PLAIN, ['Iframe']],
  ['a blank first line', { files: { 'a.alp': '\n@task a\n' } }, ['Markdown', 'Iframe']],
  ['CRLF, a BOM and `env`', EXACT, ['HTML', 'Markdown', 'Iframe']],
]) {
  test(`each markup that Share gives keeps ${kind} @no-monaco`, async ({ page, openHost }) => {
    const dialog = await openDialog(page, state);
    const snippets = new Map();
    for (const form of ['HTML', 'Markdown', 'Iframe']) {
      await dialog.getByRole('tab', { name: form }).click();
      await dialog.getByRole('button', { name: 'Copy markup' }).click();
      await expect(dialog).toContainText('Copied the markup');
      snippets.set(form, await page.evaluate(() => navigator.clipboard.readText()));
    }

    for (const [form, snippet] of snippets) {
      expect(snippet.includes('#v1/'), form).toBe(formsWithLink.includes(form));
      if (form === 'Markdown') await openHost(await marked(snippet));
      else await openHost(snippet, { script: false });
      const link = (await liveExample(page)).getByRole('link', { name: 'Open in playground' });
      await link.focus();
      expect(decodeLink(await link.getAttribute('href')), form).toMatchObject(state);
    }
  });
}

test('the markup that Share gives has its room before the script runs, on a wide screen and at 390 px', async ({
  page,
  baseURL,
  openHost,
}) => {
  const files = { '.alp/project.alp': PROJECT, '.alp/a.alp': manyTasks(12), '.alp/b.alp': '@task b\n' };
  const tree = { files, active: '.alp/a.alp', pane: 'ast' };
  const html = htmlSnippet(tree, baseURL).replace(/<script.*\n/, '');
  for (const [width, markup] of [
    [1360, html],
    [390, await marked(markdownSnippet(tree))],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await openHost(`${markup}<footer>After</footer>`, { script: false });
    const before = await page.locator('footer').boundingBox();
    await page.addScriptTag({ url: `${baseURL}embed.js` });
    const example = await liveExample(page);
    await expect(example.getByRole('treeitem', { name: /t0/ }).last()).toBeInViewport();
    expect(await page.locator('footer').boundingBox()).toEqual(before);
    expect((await example.getByRole('group', { name: 'AST' }).boundingBox()).height).toBeGreaterThan(260);
  }
});

test('when copying is refused the markup is selected, and axe finds nothing @no-monaco', async ({ page }) => {
  const dialog = await openDialog(page, PLAIN);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await dialog.getByRole('button', { name: 'Copy markup' }).press('Enter');
  const field = dialog.getByRole('textbox');
  await expect(field).toBeFocused();
  await expect(field).toHaveJSProperty('selectionEnd', (await field.inputValue()).length);
  await expect(dialog).not.toContainText('Copied');
  expect(await violations(page, { within: 'dialog' })).toEqual([]);
});
