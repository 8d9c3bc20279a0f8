import { quote } from '../../../lib/core';
import { formatParserName, type Observed } from '../../../lib/share';
import type { KeptRecording, PlaygroundStore } from '../store/state';
import { copyTree, snapshotTree } from '../store/trees';

/** Records output for the files on screen, in place of an older recording if one is given. */
export function saveRecording(store: PlaygroundStore, observed: Observed, old?: KeptRecording): void {
  const { files, included, hidden, notify } = store.getState();
  const recording = { ...observed, files, included, hidden };
  swap(store, old, recording);
  if (!old) return;
  const action = { label: 'Undo', run: () => swap(store, recording, old) };
  notify({ message: `Replaced the output of ${quote(formatParserName(old.name))}.`, action });
}

export function removeRecording(store: PlaygroundStore, recording: KeptRecording): void {
  const { recordings, notify } = store.getState();
  const index = recordings.indexOf(recording);
  swap(store, recording, undefined);
  const action = { label: 'Undo', run: () => swap(store, undefined, recording, index) };
  notify({ message: `Removed the output of ${quote(formatParserName(recording.name))}.`, action });
}

/** Opens the files as they were recorded. The edited ones stay as a draft, and Undo brings them back. */
export function openRecordedFiles(store: PlaygroundStore, { files, included, hidden }: KeptRecording): void {
  const state = store.getState();
  const tree = {
    ...snapshotTree(state),
    files,
    included,
    hidden,
    selection: undefined,
    origin: 'as recorded',
  };
  state.replaceTree(copyTree(tree), 'Opened the files as they were recorded.');
  store.setState({ edited: true, part: state.part });
}

/** Takes one recording out and puts another in its place, or else at `index`. */
function swap(store: PlaygroundStore, out?: KeptRecording, into?: KeptRecording, index = Infinity): void {
  const recordings = [...store.getState().recordings];
  const found = out ? recordings.indexOf(out) : -1;
  recordings.splice(found < 0 ? index : found, found < 0 ? 0 : 1, ...(into ? [into] : []));
  store.setState({ recordings, edited: true });
}
