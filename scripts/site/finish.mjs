// Next calls this as its adapter once the site is exported, so that no way of building can skip it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../files.mjs';
import { withPolicy } from './policy.mjs';
import { writeServiceWorker } from './service-worker.mjs';

/** Turbopack bundles each worker, and also copies its source, which nothing loads. */
const WORKER_SOURCE = /^_next\/static\/media\/.*\.[jt]s$/;

export async function finishSite(folder, release) {
  for (const file of filesUnder(folder, '')) {
    const path = join(folder, file);
    if (WORKER_SOURCE.test(file)) rmSync(path);
    if (file.endsWith('.html')) writeFileSync(path, withPolicy(readFileSync(path, 'utf8')));
  }
  await writeServiceWorker(folder, release);
}

export default {
  name: 'finish-site',
  onBuildComplete: ({ projectDir, buildId }) => finishSite(join(projectDir, 'out'), buildId),
};
