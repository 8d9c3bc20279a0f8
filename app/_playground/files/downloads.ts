import { baseName } from '../../../lib/core';
import { getTreeName } from '../../../lib/share';
import { download } from '../../_ui/download';
import type { PlaygroundStore, Tree } from '../store/state';
import { loadZip } from './on-demand';

export function downloadOpenFile(store: PlaygroundStore): void {
  const { files, active } = store.getState();
  if (active === undefined) return;
  // With a text MIME type, browsers would add `.txt` to the name.
  download(baseName(active), new Blob([files[active] ?? ''], { type: 'application/octet-stream' }));
}

export async function downloadZip(
  store: PlaygroundStore,
  source: Tree | Promise<Tree> = store.getState(),
  name?: string,
): Promise<void> {
  try {
    const tree = await source;
    const { writeArchive } = await loadZip();
    const stem = name ?? (await store.getState().findDraftName?.()) ?? getTreeName(tree.files);
    download(`${stem}.zip`, await writeArchive(tree));
  } catch (error) {
    const message = `No zip was made. ${error instanceof Error ? error.message : error}`;
    store.getState().notify({ tone: 'error', message });
  }
}
