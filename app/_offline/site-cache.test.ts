import { expect, test, vi } from 'vitest';
import { SiteCache } from './site-cache';

test('a page that arrives while a failed download is being deleted does not bring its cache back', async () => {
  const names = new Set();
  let deleted: () => void;
  const deletion = new Promise((resolve) => {
    deleted = resolve;
  });
  let pageSeen: () => void;
  const pageArrival = new Promise((resolve) => {
    pageSeen = resolve;
  });
  const put = vi.fn(async () => pageSeen());
  vi.stubGlobal('caches', {
    open: async (name) => names.add(name) && { put },
    // The answer is out of date by the time it arrives.
    has: async (name) => {
      const answer = names.has(name);
      pageSeen();
      await deletion;
      return answer;
    },
    delete: async (name) => names.delete(name) && deleted(),
  });
  vi.stubGlobal('fetch', async (address) => {
    if (address.endsWith('learn/')) return new Response('next', { headers: { 'Content-Type': 'text/html' } });
    await pageArrival;
    throw new Error('Wrong hash');
  });

  const cache = new SiteCache('/', { id: 'next', pages: ['learn/'], files: { 'a.json': 'sha256-a' } });
  await expect(cache.download()).rejects.toThrow('Wrong hash');
  await vi.waitFor(() => expect(put).toHaveBeenCalled());
  expect([...names]).toEqual([]);
});
