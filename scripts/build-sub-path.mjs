// Builds the site as it is hosted under a sub-path, for the browser tests. out/ must be built again afterwards.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SUB_PATH } from '../e2e/support/sites.js';
import { npm, ROOT } from './run.mjs';

const folder = join(ROOT, SUB_PATH.folder);
rmSync(folder, { recursive: true, force: true });
npm(['run', 'build:site'], { BASE_PATH: SUB_PATH.basePath, NEXT_TELEMETRY_DISABLED: '1' });
renameSync(join(ROOT, 'out'), folder);
