import { type ChangeEvent, useRef } from 'react';
import { count } from '../../../lib/core/wording';
import { type Candidate, intake, type Refusal } from '../../../lib/share/intake';
import { usePlaygroundStore } from '../store/context';
import type { PlaygroundStore } from '../store/state';
import { inputCandidates, pickedCandidates } from './disk';

const MOST_NAMED = 100;
const SLOW = 400;
const READING = 'Reading the folder…';
const NOTHING_FOUND =
  'Nothing was opened: no files were found in an .alp/ or .context/ folder. ' +
  'Choose the folder of a project, or drop its .alp folder or single .alp files.';

/** Replaces the tree with the files found, and names those refused. When none loads, the current work stays. */
export async function openCandidates(
  store: PlaygroundStore,
  found: Candidate[] | Promise<Candidate[]>,
): Promise<void> {
  const { notify, dismiss, replaceTree } = store.getState();
  const timer = setTimeout(() => notify({ message: READING }), SLOW);
  const { name, files, refused } = await intake(await found);
  clearTimeout(timer);
  for (const notice of store.getState().notices) if (notice.message === READING) dismiss(notice.id);

  const loaded = Object.keys(files).length;
  if (loaded > 0)
    replaceTree({ files }, `Opened ${count(loaded, 'file')}${name === undefined ? '' : ` from ${name}`}`);
  if (refused.length > 0)
    notify({ tone: loaded > 0 ? 'warning' : 'error', message: describeRefusals(refused) });
  else if (loaded === 0) notify({ tone: 'error', message: NOTHING_FOUND });
}

function describeRefusals(refused: readonly Refusal[]): string {
  const lines = refused.slice(0, MOST_NAMED).map(({ path, reason }) => `${path} ${reason}.`);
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
