import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { treePath, walkWithLinks } from '../cli/disk/walk';

/** Writes files to a folder that goes when the test ends. Its name has a space, as users' folders do. */
export function temporaryTree(files: Record<string, string | Uint8Array> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'alp test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** The text of every file under a folder, by its path from there. */
export function readFolder(root: string): Record<string, string> {
  return Object.fromEntries(
    [...walkWithLinks(root)].map((path) => [treePath(root, path), readFileSync(path, 'utf8')]),
  );
}
