import { readFileSync } from 'node:fs';
import { filesUnder } from '../scripts/files.mjs';
import { editorText, openPlayground, part } from './support/playground';
import { expect, test } from './support/test';

const FILES: string[] = filesUnder('out', '');

test('every page opens with a policy that allows its own scripts and no others', async ({ page }) => {
  test.setTimeout(180_000);
  await page.goto('icon.svg');
  const pages = FILES.filter((file) => file.endsWith('.html'));
  expect(pages).toEqual(expect.arrayContaining(['index.html', '404.html', 'embed/index.html']));
  for (const file of pages) {
    // The browser's parser and hash are the judges, and not those that wrote the policy.
    const { policy, hashes, handlers } = await page.evaluate(
      async (html) => {
        const { head, scripts, all } = new DOMParser().parseFromString(html, 'text/html');
        const hashes = [...scripts]
          .filter((script) => !script.hasAttribute('src'))
          .map(async ({ text }) => {
            const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
            return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
          });
        return {
          policy: head.querySelector('[charset]:first-child + [http-equiv=Content-Security-Policy]')?.content,
          hashes: [...new Set(await Promise.all(hashes))],
          handlers: [...all].flatMap((element) =>
            element.getAttributeNames().filter((name) => /^on/.test(name)),
          ),
        };
      },
      readFileSync(`out/${file}`, 'utf8'),
    );
    expect(policy?.split('; '), file).toEqual([
      "default-src 'none'",
      "style-src 'self' 'unsafe-inline'",
      "img-src 'self' data:",
      ...['font', 'connect', 'worker', 'frame'].map((kind) => `${kind}-src 'self'`),
      "base-uri 'none'",
      "form-action 'self'",
      ["script-src 'self'", ...hashes].join(' '),
    ]);
    expect(handlers, file).toEqual([]);
  }
});

for (const route of ['./', 'embed/', 'learn/', '404.html']) {
  test(`${route} runs no added script, handler or eval`, async ({ page, faults }) => {
    // Code that Playwright evaluates may call eval whatever the policy, so the site serves the probe.
    const body = `
      window.ran = [];
      window.refused = [];
      addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement('script'), { text: 'ran.push("script")' }));
      const button = document.body.appendChild(document.createElement('button'));
      button.setAttribute('onclick', 'ran.push("handler")');
      button.click();
      try { eval('ran.push("eval")'); } catch {}`;
    await page.route('**/probe.js', (request) => request.fulfill({ body, contentType: 'text/javascript' }));
    await page.goto(route);
    await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement('script'), { src: 'probe.js' }));
    });
    await expect
      .poll(() => page.evaluate(() => window.refused?.toSorted()))
      .toEqual(['script-src', 'script-src-attr', 'script-src-elem']);
    expect(await page.evaluate(() => window.ran)).toEqual([]);
    expect(
      faults.splice(0).filter((fault) => !/Content.Security.Policy|violates the following/.test(fault)),
    ).toEqual([]);
  });
}

test('Monaco, its font and the workers break no rule', async ({ page }) => {
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.refused.push(blockedURI));
  });
  await openPlayground(page, { files: { 'a.alp': '@task a\n  ' } });
  await editorText(page).click();
  await page.keyboard.type('prio');
  await expect(page.locator('.suggest-widget')).toContainText('priority');
  await expect(part(page, 'Problems')).toContainText('Error');
  // Monaco's worker is what finds an invisible character.
  await page.keyboard.insertText('\u200B');
  await expect(page.locator('.unicode-highlight')).toBeAttached();
  expect(page.workers()).toHaveLength(2);
  expect(await page.evaluate(async () => (await document.fonts.load('16px codicon')).length)).toBe(1);
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test('the export holds no sources of workers', () => {
  expect(FILES.filter((file) => /\.tsx?$|media\/.*\.js$/.test(file))).toEqual([]);
});
