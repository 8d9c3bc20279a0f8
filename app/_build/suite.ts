import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeUtf8 } from '../../lib/core';
import type { PackedSuite } from '../_compliance/packed-suite';
import { readFixtureFolder } from './fixtures';

export function packSuite(): PackedSuite {
  const entries = Object.keys(readFixtureFolder('compliance')).map((path) => {
    const bytes = readFileSync(join(process.cwd(), 'fixtures', 'compliance', path));
    return [path, decodeUtf8(bytes) ?? [...bytes]];
  });
  return Object.fromEntries(entries);
}
