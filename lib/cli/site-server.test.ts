import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryTree } from '../testing/disk';
import { siteServer } from './site-server';

test.each(['', '/docs/playground'])('serves a site that was built for "%s" there', async (built) => {
  const home = `<script src="${built}/_next/a.js"></script>`;
  const { server, basePath } = siteServer(
    temporaryTree({ 'index.html': home, '404.html': 'absent', '_next/a.js': 'a' }),
  );
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const get = (path, init) => fetch(`http://127.0.0.1:${server.address().port}${path}`, init);

  expect(basePath).toBe(built);
  expect(await (await get(`${built}/_next/a.js`)).text()).toBe('a');
  expect((await get(`${built}/absent/`)).status).toBe(404);
  const landing = await get('/');
  expect([new URL(landing.url).pathname, await landing.text()]).toEqual([`${built}/`, home]);

  // The script in 404.html opens a link whose `#` was encoded, however long it is.
  expect(await (await get(`${built}/%23v1/${'a'.repeat(100_000)}/0`)).text()).toBe('absent');
  if (built === '') return;
  const { headers } = await get(`${built}%23v1/a/0`, { redirect: 'manual' });
  expect(headers.get('Location')).toBe(`${built}/#v1/a/0`);
});
