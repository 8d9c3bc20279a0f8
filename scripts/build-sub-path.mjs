// Builds the site as it is hosted under a sub-path, and with a live parser, for the browser tests.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SUB_PATH } from '../e2e/support/sites.js';
import { npm, ROOT, STAMP } from './run.mjs';

const out = join(ROOT, 'out');
const folder = join(ROOT, SUB_PATH.folder);
// Next always writes to out/. The ordinary build and its stamp wait here, so that they need not be made again.
const aside = join(ROOT, 'out-aside');
const kept = [STAMP, out].filter(existsSync);

for (const path of [folder, aside]) rmSync(path, { recursive: true, force: true });
mkdirSync(aside);
for (const path of kept) renameSync(path, join(aside, basename(path)));
npm(['run', 'build:site'], {
  BASE_PATH: SUB_PATH.basePath,
  ALP_PARSERS: 'planted=e2e/support/planted-parser.js',
  ALP_PARSER_TIMEOUT: '2',
  NEXT_TELEMETRY_DISABLED: '1',
});
renameSync(out, folder);
for (const path of kept) renameSync(join(aside, basename(path)), path);
rmSync(aside, { recursive: true });
