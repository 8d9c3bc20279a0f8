import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseFiles } from '../../compliance';
import { statOf, treePath, walkWithLinks } from '../disk/walk';
import { CallError } from '../main';

/** Beside the bundle in dist/. It holds each file in base64, as some cases are not UTF-8. */
const ARCHIVE = './suite.json';

export function packagedSuite(): CaseFiles {
  const files: Record<string, string> = JSON.parse(readFileSync(new URL(ARCHIVE, import.meta.url), 'utf8'));
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text, 'base64')]));
}

export function suiteOnDisk(folder: string): CaseFiles {
  if (!statSync(folder).isDirectory()) throw new CallError(`${folder} is not a folder.`);
  const paths = ['valid', 'invalid']
    .map((name) => join(folder, name))
    .flatMap((part) => (statOf(part)?.isDirectory() ? [...walkWithLinks(part)] : []));
  return Object.fromEntries(
    [...paths, join(folder, 'cases.json')]
      .filter((path) => statOf(path)?.isFile())
      .map((path) => [treePath(folder, path), readFileSync(path)]),
  );
}
