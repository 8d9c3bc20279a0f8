/** Code that is fetched on demand did not arrive. */
export class DownloadError extends Error {
  override name = 'DownloadError';

  constructor(cause: unknown) {
    super('Part of the page could not be downloaded. Check your connection and reload it.', { cause });
  }
}

/**
 * Declares a module that the first screen does without: `const loadGraph = onDemand(() => import('./graph'))`.
 * The page and the worker load all such code this way, so that a failed download is always a `DownloadError`.
 */
export function onDemand<Module>(importModule: () => Promise<Module>): () => Promise<Module> {
  return () =>
    importModule().catch((cause: unknown) => {
      throw new DownloadError(cause);
    });
}
