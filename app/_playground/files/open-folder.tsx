import { type ChangeEvent, useRef } from 'react';
import { printable } from '../../../lib/core/printable';
import { count } from '../../../lib/core/wording';
import { type Candidate, type Intake, intake, type Refusal } from '../../../lib/share/intake';
import { usePlaygroundStore } from '../store/context';
import type { PlaygroundStore } from '../store/state';
import { inputCandidates, pickedCandidates } from './disk';

type Found = Candidate[] | Promise<Candidate[]>;

const MOST_NAMED = 100;
const SLOW = 400;
const NOTHING_FOUND =
  'Nothing was opened: no files were found in an .alp/ or .context/ folder. ' +
  'Choose the folder of a project, or drop its .alp folder or single .alp files.';

/** Opens files that were dropped or picked: a zip by itself, or else what was `found` among them. */
export function openChosen(store: PlaygroundStore, files: readonly File[], found: Found): Promise<void> {
  const zip = files.find(({ name }) => /\.zip$/i.test(name));
  if (!zip) return openCandidates(store, found);
  return openIntake(store, zip.name, async () => {
    if (files.length > 1) throw new Error('Open a zip by itself.');
    const { readArchive } = await import('../../../lib/share/archive');
    return { ...(await readArchive(zip)), name: zip.name };
  });
}

function openCandidates(store: PlaygroundStore, found: Found): Promise<void> {
  return openIntake(store, 'the folder', async () => intake(await found));
}

/** Replaces the tree with the files read, and names those refused. When none loads, the current work stays. */
async function openIntake(
  store: PlaygroundStore,
  source: string,
  read: () => Promise<Intake>,
): Promise<void> {
  const { notify, dismiss } = store.getState();
  const reading = `Reading ${source}…`;
  const timer = setTimeout(() => notify({ message: reading }), SLOW);
  try {
    show(store, await read());
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    notify({ tone: 'error', message: `Nothing was opened from ${source}. ${cause}` });
  }
  clearTimeout(timer);
  for (const notice of store.getState().notices) if (notice.message === reading) dismiss(notice.id);
}

function show(store: PlaygroundStore, { name, files, folders, refused }: Intake): void {
  const { notify, replaceTree } = store.getState();
  const loaded = Object.keys(files).length;
  if (loaded > 0)
    replaceTree(
      { files, folders },
      `Opened ${count(loaded, 'file')}${name === undefined ? '' : ` from ${name}`}`,
    );
  if (refused.length > 0)
    notify({ tone: loaded > 0 ? 'warning' : 'error', message: describeRefusals(refused) });
  else if (loaded === 0) notify({ tone: 'error', message: NOTHING_FOUND });
}

function describeRefusals(refused: readonly Refusal[]): string {
  const lines = refused.slice(0, MOST_NAMED).map(({ path, reason }) => `${printable(path)} ${reason}.`);
  if (refused.length > MOST_NAMED) lines.push(`And ${count(refused.length - MOST_NAMED, 'other')}.`);
  return [`Left out ${count(refused.length, 'file')}:`, ...lines].join('\n');
}

/** `input` must be rendered. It serves browsers that cannot hand over a folder without first listing all of it. */
export function useFolderPicker() {
  const store = usePlaygroundStore();
  const element = useRef<HTMLInputElement>(null);

  async function open(): Promise<void> {
    try {
      const folder = await window.showDirectoryPicker?.({ mode: 'read' });
      if (folder) return await openCandidates(store, pickedCandidates(folder));
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
    element.current?.click();
  }

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    void openCandidates(store, inputCandidates(Array.from(target.files ?? [])));
    // So that choosing the same folder again is a change.
    target.value = '';
  }

  return {
    open,
    input: <input ref={element} type="file" hidden onChange={onChange} {...{ webkitdirectory: '' }} />,
  };
}
