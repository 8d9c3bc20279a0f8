import { build } from 'esbuild';

/** embed.js runs in other people's pages, so it is bundled apart from the site, without its runtime. */
export async function bundleEmbedScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['app/_embed/script/main.ts'],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
