import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Files } from '../../lib/core';

// These run while the site is built, never in a browser.

export function readFixture(...path: string[]): string {
  return readFileSync(toFixturePath(path), 'utf8');
}

/** Every file under a folder of `fixtures/`, by its path from that folder. */
export function readFixtureFolder(...path: string[]): Files {
  const root = toFixturePath(path);
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  return Object.fromEntries(paths.sort().map((file) => [file, readFixture(...path, file)]));
}

/** The files under `folder`, with their paths made relative to it. */
export function getFilesUnder(files: Files, folder: string): Files {
  const inside = Object.entries(files).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

function toFixturePath(path: readonly string[]): string {
  return join(process.cwd(), 'fixtures', ...path);
}
