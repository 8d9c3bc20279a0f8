import { SquareArrowOutUpRight } from 'lucide-react';
import { buildLink } from '../_playground/sharing/links';
import { usePlaygroundStore } from '../_playground/store/context';
import { snapshotTree } from '../_playground/store/trees';
import { sitePath } from '../_site/site-path';
import { IconButton } from '../_ui/button';

/** The copy travels as a link, so the lesson and the playground share no storage. */
export function OpenInPlayground() {
  const store = usePlaygroundStore();

  function openCopy(): void {
    const { url, refusal } = buildLink(snapshotTree(store.getState()), sitePath('/'));
    if (url) open(url, '_blank', 'noopener');
    else store.getState().notify({ tone: 'error', message: `Nothing was opened. ${refusal}` });
  }

  return <IconButton icon={SquareArrowOutUpRight} label="Open a copy in the playground" onClick={openCopy} />;
}
