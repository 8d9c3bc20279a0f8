import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type CaseFiles, unpackSuite } from '../../compliance';
import { treePath, tryStat, walkWithLinks } from '../disk/walk';
import { UsageError } from '../main';

/** The packed suite, which lies beside the bundle in dist/. */
const ARCHIVE = './suite.json';

export function packagedSuite(): CaseFiles {
  return unpackSuite(JSON.parse(readFileSync(new URL(ARCHIVE, import.meta.url), 'utf8')));
}

export function suiteOnDisk(folder: string): CaseFiles {
  if (!statSync(folder).isDirectory()) throw new UsageError(`${folder} is not a folder.`);
  const paths = ['valid', 'invalid']
    .map((name) => join(folder, name))
    .flatMap((part) => (tryStat(part)?.isDirectory() ? [...walkWithLinks(part)] : []));
  const files = [...paths, join(folder, 'cases.json')].filter((path) => tryStat(path)?.isFile());
  return Object.fromEntries(files.map((path) => [treePath(folder, path), readFileSync(path)]));
}
