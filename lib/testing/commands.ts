import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inject } from 'vitest';

/** Runs the commands that bundle-commands.ts has bundled, as real processes. */
export function useCommands() {
  const root = inject('commandsRoot');
  const pathOf = (name: string) => join(root, 'dist', `${name}.js`);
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
