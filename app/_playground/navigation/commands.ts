import { flushSync } from 'react-dom';
import { count, type Position, quote } from '../../../lib/core';
import type { Destination } from '../../../lib/language-service';
import { askAboutOpenFile } from '../engine/ask-about-open-file';
import type { Playground } from '../engine/client';
import type { NavigationDialog, PlaygroundStore } from '../store/state';

const MAX_PLACES = 500;

export function goTo(store: PlaygroundStore, { kind, location }: Destination): void {
  const { setDialog, openFile, reveal } = store.getState();
  // Nothing behind a modal dialog can take focus.
  flushSync(() => setDialog(undefined));
  if (kind !== 'file') reveal(location);
  else {
    openFile(location.file);
    // The microtask runs after the editor has reported its last cursor position in that file.
    queueMicrotask(() => reveal({ ...store.getState().selection, file: location.file }));
  }
}

export async function goToDefinition({ store, engine }: Playground, at: Position): Promise<void> {
  const places = await askAboutOpenFile(store, (file) => engine.ask('findDefinition', file, at, MAX_PLACES));
  if (!places) return;
  const { notify, setDialog, active } = store.getState();
  const [first, second] = places.items;
  if (!first) return notify({ message: 'Nothing at the cursor has a definition in this tree.' });
  if (second) return setDialog({ kind: 'places', title: count(places.total, 'definition'), places });
  const { file, line, column, endColumn } = first.location;
  const isHere = file === active && line === at.line && column <= at.column && at.column <= endColumn;
  return isHere ? findReferences({ store, engine }, at) : goTo(store, first);
}

export async function findReferences({ store, engine }: Playground, at: Position): Promise<void> {
  const places = await askAboutOpenFile(store, (file) => engine.ask('findReferences', file, at, MAX_PLACES));
  if (!places) return;
  const { notify, setDialog } = store.getState();
  if (places.total === 0) notify({ message: 'Put the cursor on an id, or on a reference that finds one.' });
  else setDialog({ kind: 'places', title: `Named in ${count(places.total, 'place')}`, places });
}

export async function startRename({ store, engine }: Playground, at: Position): Promise<void> {
  const target = await askAboutOpenFile(store, (file) => engine.ask('prepareRename', file, at));
  const { notify, setDialog, active: file } = store.getState();
  if (!target || file === undefined) return;
  if (target.refusal !== undefined) notify({ tone: 'warning', message: target.refusal });
  else setDialog({ kind: 'rename', file, at, id: target.placeholder });
}

/** Renames as one undoable step, or gives the reason for a refusal. */
export async function finishRename(
  { store, engine }: Playground,
  dialog: Extract<NavigationDialog, { kind: 'rename' }>,
  id: string,
): Promise<string | undefined> {
  const answer = await askAboutOpenFile(store, () => engine.ask('doRename', dialog.file, dialog.at, id));
  if (store.getState().dialog !== dialog) return undefined;
  if (!answer) return 'The tree could not be checked, so nothing was renamed.';
  if (answer.refusal !== undefined || answer.edits.length === 0) return answer.refusal;
  const { edits } = answer;
  const files = new Set(edits.map(({ file }) => file));
  const label = `Renamed ${quote(dialog.id)} to ${quote(id)}: ${count(edits.length, 'place')} in ${count(files.size, 'file')}`;
  store.getState().applyEdits(edits, { label, announce: true });
  return undefined;
}
