import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './run.mjs';

function readJson(...path) {
  const file = join(...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Installs the locked dependencies of the package in `folder`, unless they are all in place. */
export function install(folder = ROOT) {
  const inPlace = Object.entries(readJson(folder, 'package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      optional || !path || readJson(folder, path, 'package.json')?.version === version,
  );
  if (inPlace) return;
  // Without scripts, because `prepare` would build. A global install hands `--global` down to this one.
  const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--no-audit', '--no-fund'];
  npm(['ci', '--prefix', folder, ...flags]);
}
