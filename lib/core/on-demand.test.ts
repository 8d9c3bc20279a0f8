import { expect, test, vi } from 'vitest';
import { DownloadError, onDemand } from './on-demand';

test('a module is not asked for until it is needed', async () => {
  const importModule = vi.fn(async () => ({ answer: 1 }));
  const load = onDemand(importModule);
  expect(importModule).not.toHaveBeenCalled();
  expect(await load()).toEqual({ answer: 1 });
});

test('a failed download says so in plain words, and is not remembered', async () => {
  const load = onDemand(vi.fn().mockRejectedValueOnce(new Error('chunk 17')).mockResolvedValue('arrived'));
  const error = await load().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DownloadError);
  expect(error.message).toContain('could not be downloaded');
  expect(await load()).toBe('arrived');
});
