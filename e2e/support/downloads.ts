import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { readArchive } from '../../lib/files/archive';

/** Clicks a control, and gives the file that the browser saves. */
export async function downloadBy(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export async function filesInZipFrom(control: Locator) {
  return (await readArchive(new Blob([(await downloadBy(control)).buffer]))).files;
}
