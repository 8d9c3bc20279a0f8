import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { FOR_NODE } from './bundle.mjs';
import { ROOT } from './run.mjs';

/** Imports a module that imports the TypeScript sources, bundled as the commands are. */
export async function loadSource(contents) {
  const folder = mkdtempSync(join(tmpdir(), 'alp-source-'));
  const outfile = join(folder, 'bundle.mjs');
  await build({ ...FOR_NODE, stdin: { contents, resolveDir: ROOT }, outfile });
  return import(pathToFileURL(outfile)).finally(() => rmSync(folder, { recursive: true }));
}
