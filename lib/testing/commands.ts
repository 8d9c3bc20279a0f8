import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { archiveSuite, bundleCommands } from '../../scripts/bundle.mjs';

/** Bundles the commands as the package does, for the tests of one file to run as real processes. */
export function useCommands() {
  const root = mkdtempSync(join(tmpdir(), 'alp-commands-'));
  const dist = join(root, 'dist');
  beforeAll(async () => {
    writeFileSync(join(root, 'package.json'), '{"type":"module"}');
    await bundleCommands(dist);
    archiveSuite(dist);
  }, 60_000);
  afterAll(() => rmSync(root, { recursive: true }));

  const pathOf = (name: string) => join(dist, `${name}.js`);
  const command =
    (name: string) =>
    (cwd: string, args: string[], options: SpawnSyncOptions = {}) => {
      const settings = { cwd, maxBuffer: 2 ** 28, timeout: 50_000, ...options, encoding: 'utf8' } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [pathOf(name), ...args], settings);
      return { status, stdout, stderr };
    };
  return {
    root,
    pathOf,
    parse: command('alp-parse'),
    playground: command('alp-playground'),
    harness: command('alp-test-harness'),
  };
}
