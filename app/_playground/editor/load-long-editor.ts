import { onDemand } from '../../../lib/core';

const importLongEditor = onDemand(() => import('./long/long-editor'));
let hasArrived = false;

export async function loadLongEditor(): ReturnType<typeof importLongEditor> {
  const module = await importLongEditor();
  hasArrived = true;
  return module;
}

/** Whether the long editor can take over before the next key. */
export function isLongEditorLoaded(): boolean {
  return hasArrived;
}
