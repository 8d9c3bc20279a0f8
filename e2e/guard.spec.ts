import { openPlayground } from './support/playground';
import { expect, test } from './support/test';

// The page's policy would stop a request to another origin before the guard saw it.
test.use({ bypassCSP: true });

test('the guard sees another origin, WebAssembly and errors', async ({ page, baseURL, faults }) => {
  await openPlayground(page);
  expect(faults).toEqual([]);
  // The test server under its other name, which makes it another origin.
  const foreign = `${baseURL?.replace('127.0.0.1', 'localhost')}icon.svg`;
  await page.evaluate(async (url) => {
    await Promise.allSettled([fetch(url), fetch('engine.wasm')]);
    console.error('logged');
    reportError(new Error('thrown'));
  }, foreign);
  await expect
    .poll(() => faults)
    .toEqual(
      expect.arrayContaining([
        `request to another origin: ${foreign}`,
        `WebAssembly: ${baseURL}engine.wasm`,
        'console error: logged',
        'page error: thrown',
      ]),
    );
  await page.close();
  faults.length = 0;
});

test('a fault fails a test that would otherwise pass', async ({ page, faults }) => {
  await page.evaluate(() => console.error('logged'));
  await expect.poll(() => faults).toEqual(['console error: logged']);
  test.fail();
});
