import { type ChangeEvent, type Ref, useRef } from 'react';
import type { Candidate } from '../../../lib/files';
import { usePlaygroundStore } from '../store/context';
import { beginOpening } from '../store/latest-opening';
import type { PlaygroundStore } from '../store/state';
import { inputCandidates, pickedCandidates } from './disk';
import { loadOpening, loadZip } from './on-demand';

type Found = Candidate[] | Promise<Candidate[]>;
type Folder = FileSystemDirectoryHandle | undefined;

const NOTICE_DELAY_MS = 400;

/** Opens files that were dropped or picked: a zip by itself, or else what was `found` among them, in `folder`. */
export function openChosen(
  store: PlaygroundStore,
  files: readonly File[],
  found: Found,
  folder?: Folder | Promise<Folder>,
): Promise<void> {
  const zip = files.find(({ name }) => /\.zip$/i.test(name));
  const source = zip?.name ?? 'the folder';
  const reading = `Reading ${source}…`;

  /** `include` lists skipped files to read anyway. With `addsToTree`, they are added to the current tree. */
  async function open(include: readonly string[], addsToTree: boolean): Promise<void> {
    const { notify, dismiss } = store.getState();
    const isWanted = beginOpening(store);
    const timer = setTimeout(() => isWanted() && notify({ message: reading }), NOTICE_DELAY_MS);
    try {
      if (zip && files.length > 1) throw new Error('Open a zip by itself.');
      const { openFiles, showAdded, showOpened } = await loadOpening();
      const opened = zip
        ? { ...(await (await loadZip()).readArchive(zip, include)), name: zip.name }
        : await openFiles(await found, include);
      const handle = await folder;
      if (isWanted() && addsToTree) showAdded(store, opened, include);
      else if (isWanted()) showOpened(store, opened, open, handle);
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      if (isWanted()) notify({ tone: 'error', message: `Nothing was opened from ${source}. ${cause}` });
    }
    clearTimeout(timer);
    for (const notice of store.getState().notices) if (notice.message === reading) dismiss(notice.id);
  }
  return open([], false);
}

/** Callers must render `input`, the fallback for browsers without `showDirectoryPicker`. */
export function useFolderPicker() {
  const store = usePlaygroundStore();
  const element = useRef<HTMLInputElement>(null);

  async function open(): Promise<void> {
    try {
      const folder = await window.showDirectoryPicker?.({ mode: 'read' });
      if (folder) return await openChosen(store, [], pickedCandidates(folder), folder);
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    element.current?.click();
  }

  return { open, input: <FileInput ref={element} kind="folder" /> };
}

/** A hidden input that opens what is chosen in it: a folder, or else a zip or `.alp` files. */
export function FileInput({ kind, ref }: { kind: 'folder' | 'files'; ref: Ref<HTMLInputElement> }) {
  const store = usePlaygroundStore();

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = Array.from(target.files ?? []);
    // Before iOS 18.4, a picker of folders offers single files, which may be a zip.
    const singles = files.filter((file) => !file.webkitRelativePath);
    void openChosen(store, singles, inputCandidates(files));
    // Clearing the value makes the same choice fire a change event again.
    target.value = '';
  }

  // iOS knows no type for `.alp`, and would grey those files out unless any bytes are accepted.
  const accepted =
    kind === 'folder'
      ? { webkitdirectory: '' }
      : { accept: '.zip,.alp,application/zip,application/octet-stream' };
  return <input ref={ref} type="file" hidden multiple onChange={onChange} {...accepted} />;
}
