import { readLinkState } from '../../../lib/share';
import { fetchJson } from '../../_site/site-path';
import type { PlaygroundStore } from '../store/state';
import type { Example } from './example';

type Named = Pick<Example, 'name' | 'title'>;

/** Of several downloads in flight, only the one asked for last may open. */
const latest = new WeakMap<PlaygroundStore, Named>();

export async function openExample(store: PlaygroundStore, example: Named): Promise<void> {
  const { generation, replaceTree, notify } = store.getState();
  latest.set(store, example);
  try {
    const tree = readLinkState(await fetchJson(`/examples/${example.name}.json`));
    const overtaken = latest.get(store) !== example || store.getState().generation !== generation;
    if (!overtaken) replaceTree({ ...tree, included: 'all' }, `Opened “${example.title}”.`);
  } catch {
    const action = { label: 'Try again', run: () => void openExample(store, example) };
    notify({ tone: 'error', message: `“${example.title}” could not be downloaded.`, action });
  }
}
