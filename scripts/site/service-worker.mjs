import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { filesUnder } from '../files.mjs';
import { ROOT } from '../run.mjs';
import { digestOf } from './digest.mjs';

/** Scripts, styles and data. Not the `.txt` files of Next's router, which without them loads the whole page. */
const KEPT = /^_next\/static\/|^parsers\/.*\.js$|\.json$|^icon\.svg$/;
/** Besides the start page. The reference is large, and its pages are stored as they are read. */
const KEPT_PAGE = /^(offline|learn|compliance)\/(.*\/)?(?=index\.html$)/;

/** Writes sw.js, with the list of what the playground needs offline. */
export function writeServiceWorker(folder, id) {
  const all = filesUnder(folder, '');
  const pages = all.flatMap((file) => KEPT_PAGE.exec(file)?.[0] ?? []);
  const files = all
    .filter((file) => KEPT.test(file))
    .map((file) => [file, digestOf(readFileSync(join(folder, file)))]);
  return build({
    entryPoints: [join(ROOT, 'app/_offline/service-worker.ts')],
    outfile: join(folder, 'sw.js'),
    define: { RELEASE: JSON.stringify({ id, pages, files: Object.fromEntries(files) }) },
    bundle: true,
    minify: true,
    target: 'es2022',
  });
}
