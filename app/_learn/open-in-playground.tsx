import { SquareArrowOutUpRight } from 'lucide-react';
import { LinkError } from '../../lib/share';
import { buildLinkFragment } from '../_playground/sharing/links';
import { usePlaygroundStore } from '../_playground/store/context';
import { snapshotTree } from '../_playground/store/trees';
import { sitePath } from '../_site/site-path';
import { IconButton } from '../_ui/button';

/** The copy travels as a link, so the lesson and the playground share no storage. */
export function OpenInPlayground() {
  const store = usePlaygroundStore();

  function openCopy(): void {
    try {
      open(sitePath('/') + buildLinkFragment(snapshotTree(store.getState())), '_blank', 'noopener');
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      store.getState().notify({ tone: 'error', message: `Nothing was opened. ${error.message}` });
    }
  }

  return <IconButton icon={SquareArrowOutUpRight} label="Open a copy in the playground" onClick={openCopy} />;
}
