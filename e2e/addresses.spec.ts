import { readFileSync } from 'node:fs';
import { filesUnder } from '../scripts/files.mjs';
import { expect, test } from './support/test';

test('whatever an exported page links to or loads is in the site', ({ baseURL, build }) => {
  const { folder } = build;
  const files: string[] = filesUnder(folder, '');
  const addressOf = (file: string) => baseURL + file.replace(/(^|\/)index\.html$/, '$1');
  const served = new Set(files.map(addressOf));

  const used = new Set<string>();
  for (const page of files.filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(`${folder}/${page}`, 'utf8');
    for (const [tag, written] of html.matchAll(/<[a-z]+ (?:[^>]* )?(?:href|src)="([^"]*)"/g)) {
      // It names only an origin.
      if (tag.includes('rel="preconnect"')) continue;
      const { origin, pathname } = new URL(written, addressOf(page));
      if (origin === new URL(baseURL).origin) used.add(origin + decodeURIComponent(pathname));
    }
  }
  expect([...used]).toContain(baseURL);
  expect([...used].filter((address) => !served.has(address))).toEqual([]);
});
