import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { baseName, type Files, getParentFolder } from '../../../lib/core';
import {
  createFile,
  fileOffers,
  findAlpFolder,
  resolveName,
  starterText,
  withExtension,
} from '../../../lib/files';
import { fetchJson } from '../../_site/site-path';
import { useEngine } from '../engine/provider';
import { usePlaygroundStore } from '../store/context';
import { commit, type FileDialogProps } from './file-commands';
import { PathDialog } from './path-dialog';

export function NewFileDialog({ path, onDone, onClose }: FileDialogProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  // If the starters cannot be downloaded, as when offline, new files start empty.
  const [download] = useState(() => fetchJson<Files>('/starters.json').catch(() => null));
  const [starters, setStarters] = useState<Files | null>();
  useEffect(() => void download.then(setStarters), [download]);

  async function submit(typed: string): Promise<string | undefined> {
    const name = resolveName('', typed === path ? '' : typed, 'file');
    if (name.refusal !== undefined) return name.refusal;
    const file = withExtension(name.path);
    const alp = findAlpFolder(file);
    const task =
      alp && file.startsWith(`${alp}contexts/`)
        ? await engine.ask('anyTask', alp).catch(() => undefined)
        : undefined;
    const change = createFile(store.getState(), file, starterText(file, (await download) ?? {}, task));
    const refusal = commit(store, change, { label: `Created ${file}`, open: file });
    if (refusal) return refusal;
    onDone(file);
    // Nothing behind a modal dialog can take focus.
    flushSync(onClose);
    const { reveal, selection } = store.getState();
    reveal({ ...selection, file });
    return undefined;
  }

  const choices = (typed: string) =>
    fileOffers(store.getState().files, getParentFolder(typed), starters ?? {})
      .filter((offer) => offer.path.slice(findAlpFolder(offer.path)?.length).includes(baseName(typed)))
      .map(({ path, role, needsName }) => ({ value: path, note: role, needsEditing: needsName }));
  return (
    <PathDialog
      title="New file"
      label="Path"
      action="Create"
      initial={path}
      choicesLabel={
        starters === null ? 'Starter content could not be downloaded' : 'Standard files, with starter content'
      }
      choices={choices}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
