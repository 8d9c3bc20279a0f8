import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './run.mjs';

function readJson(...path) {
  const file = join(ROOT, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** Installs the locked dependencies, unless they are all in place. */
export function install() {
  const inPlace = Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      optional || !path || readJson(path, 'package.json')?.version === version,
  );
  if (inPlace) return;
  // Without scripts, because `prepare` would build. A global install hands `--global` down to this one.
  npm(['ci', '--ignore-scripts', '--include=dev', '--global=false', '--no-audit', '--no-fund']);
}
