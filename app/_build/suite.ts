import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Packs the compliance suite for `unpackSuite`. */
export function packSuite(root = process.cwd()): Record<string, string | number[]> {
  const suite = join(root, 'fixtures', 'compliance');
  const paths = readdirSync(suite, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(suite, path)).isFile(),
  );
  const entries = paths.sort().map((path) => {
    const bytes = readFileSync(join(suite, path));
    return [path.replaceAll(sep, '/'), isUtf8(bytes) ? bytes.toString() : [...bytes]];
  });
  return Object.fromEntries(entries);
}
