import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { archiveSuite, bundleCommands } from '../../scripts/bundle.mjs';

/** Vitest's global setup: bundles the commands as the package does, once for a run and again for each rerun. */
export default async function setup(project: TestProject) {
  const root = mkdtempSync(join(tmpdir(), 'alp-commands-'));
  const dist = join(root, 'dist');
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  async function bundle() {
    await bundleCommands(dist);
    await archiveSuite(dist);
  }
  await bundle();
  project.onTestsRerun(bundle);
  project.provide('commandsRoot', root);
  return () => rmSync(root, { recursive: true });
}
