import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files at or under a path, relative to `base`, `/`-separated and sorted. */
export function filesUnder(base, path) {
  const full = join(base, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesUnder(base, path ? `${path}/${name}` : name));
}
