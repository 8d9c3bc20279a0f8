import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

// embed.js and its checker are downloaded by other people's pages, so they are bundled apart from the site, without its runtime.

export async function bundleEmbedScript(): Promise<string> {
  return bundleScript('app/_embed/script/main.ts');
}

/** The files of `embed/check/`, by name: the hidden frame, its worker, and the code that the worker loads on demand. */
export async function bundleChecker(): Promise<Map<string, string>> {
  const script = await bundleScript('app/_embed/checker/frame.ts');
  const worker = await bundle('app/_embed/checker/worker.ts', {
    format: 'esm',
    splitting: true,
    outdir: 'check',
  });
  const head = '<meta charSet="utf-8"/><meta name="robots" content="noindex"/><title>ALP checker</title>';
  return new Map([
    ['frame.html', `<!DOCTYPE html><html lang="en"><head>${head}<script>${script}</script></head></html>`],
    ...worker.map(({ path, text }) => [basename(path), text] as const),
  ]);
}

async function bundleScript(entry: string): Promise<string> {
  return (await bundle(entry, { format: 'iife' })).map(({ text }) => text).join('');
}

async function bundle(entry: string, options: BuildOptions) {
  const common = { entryPoints: [entry], bundle: true, minify: true, target: 'es2022' };
  return (await build({ ...common, ...options, write: false })).outputFiles;
}
