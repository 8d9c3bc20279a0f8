import { readLinkState } from '../../../lib/share';
import { fetchJson } from '../../_site/site-path';
import { beginOpening } from '../store/latest-opening';
import type { PlaygroundStore } from '../store/state';
import { keepProfile } from '../store/trees';
import type { Example } from './example';

type Named = Pick<Example, 'name' | 'title'>;

export async function openExample(store: PlaygroundStore, example: Named): Promise<void> {
  const { replaceTree, notify } = store.getState();
  const isWanted = beginOpening(store);
  try {
    const tree = readLinkState(await fetchJson(`/examples/${example.name}.json`));
    if (isWanted())
      replaceTree(keepProfile({ ...tree, included: 'all' }, store.getState()), `Opened “${example.title}”.`);
  } catch {
    const action = { label: 'Try again', run: () => void openExample(store, example) };
    if (isWanted()) notify({ tone: 'error', message: `“${example.title}” could not be downloaded.`, action });
  }
}
