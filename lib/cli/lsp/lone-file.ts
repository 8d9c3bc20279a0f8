import { basename, dirname, isAbsolute } from 'node:path';
import { SETTINGS_FILE } from '../../core';
import { readTree } from '../disk/read';
import { addSettings, loneTarget, type Target, wholeTarget } from '../disk/target';
import type { Documents } from './documents';

/** Reads an ALP document that is in no project, with the settings beside it, or else settings that belong to nothing. */
export async function readLoneTarget(path: string, documents: Documents): Promise<Target> {
  const text = documents.getText(path);
  const content = text === undefined ? undefined : Buffer.from(text);
  if (!isAbsolute(path)) return loneTarget(path, content);
  const [folder, overlay] = [dirname(path), documents.buildOverlay()];
  return basename(path) === SETTINGS_FILE
    ? wholeTarget(folder, await readTree(folder, [SETTINGS_FILE], { include: [SETTINGS_FILE], overlay }))
    : addSettings(await loneTarget(path, content), folder, overlay);
}
