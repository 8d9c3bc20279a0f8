import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { baseName, type Files, getParentFolder } from '../../../lib/core';
import { createFile, fileOffers, findAlpFolder, resolveNewPath, starterText } from '../../../lib/files';
import { fetchJson } from '../../_site/site-path';
import { useEngine } from '../engine/provider';
import { usePlaygroundStore } from '../store/context';
import { commit, type FileDialogProps, revealEnd } from './file-commands';
import { PathDialog } from './path-dialog';
import { PathResult } from './path-result';

export function NewFileDialog({ path, onDone, onClose }: FileDialogProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  // If the starters cannot be downloaded, as when offline, new files start empty.
  const [download] = useState(() => fetchJson<Files>('/starters.json').catch(() => null));
  const [starters, setStarters] = useState<Files | null>();
  useEffect(() => void download.then(setStarters), [download]);

  // A typed path gets starter content only on request, since its author may be about to type their own.
  const [wantsStarter, setWantsStarter] = useState(false);
  const resolve = (typed: string) => resolveNewPath(store.getState(), path, typed, 'file');

  async function buildStarter(file: string): Promise<string> {
    const alp = findAlpFolder(file);
    const task =
      alp && file.startsWith(`${alp}contexts/`)
        ? await engine.ask('anyTask', alp).catch(() => undefined)
        : undefined;
    return starterText(file, (await download) ?? {}, task);
  }

  async function submit(typed: string, isChoice: boolean): Promise<string | undefined> {
    const name = resolve(typed);
    if (name.refusal !== undefined) return name.refusal;
    const file = name.path;
    const text = isChoice || wantsStarter ? await buildStarter(file) : '';
    const change = createFile(store.getState(), file, text);
    const refusal = commit(store, change, { label: `Created ${file}`, open: file });
    if (refusal) return refusal;
    onDone(file);
    // Nothing behind a modal dialog can take focus.
    flushSync(onClose);
    revealEnd(store, file);
    return undefined;
  }

  function renderResult(typed: string) {
    const name = resolve(typed);
    const hasStarter = name.refusal === undefined && starterText(name.path, starters ?? {}) !== '';
    return (
      <>
        <PathResult verb="Creates" name={name} />
        <label>
          <input
            type="checkbox"
            checked={wantsStarter && hasStarter}
            disabled={!hasStarter}
            onChange={({ target }) => setWantsStarter(target.checked)}
          />
          Fill it with starter content
        </label>
      </>
    );
  }

  /** The folder that a file would be created in, were its name typed next. */
  function findFolder(typed: string): string {
    const name = resolve(`${getParentFolder(typed)}a.alp`);
    return getParentFolder(name.refusal === undefined ? name.path : typed);
  }

  const choices = (typed: string) =>
    fileOffers(store.getState().files, findFolder(typed), starters ?? {})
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
      renderResult={renderResult}
      onChoose={() => setWantsStarter(true)}
      onSubmit={submit}
      onClose={onClose}
    />
  );
}
