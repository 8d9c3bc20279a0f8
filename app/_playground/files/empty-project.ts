import { FilePlus2 } from 'lucide-react';
import type { PlaygroundStore } from '../store/state';
import { keepProfile } from '../store/trees';
import { revealEnd } from './file-commands';

const FILE = '.alp/project.alp';
/** The least that a project needs to have no problem in any profile. */
const TEXT = `!alp-version: 80.0.0

@project
  id: my-project
  name: "My project"
  version: 0.1.0
  state: planning
`;

/** The command that replaces the tree with a project that holds nothing yet, as a menu's item. */
export function buildEmptyProjectItem(store: PlaygroundStore) {
  return {
    label: 'New empty project',
    icon: FilePlus2,
    onSelect(): void {
      store
        .getState()
        .replaceTree(
          keepProfile({ files: { [FILE]: TEXT }, included: 'all' }, store.getState()),
          'Started an empty project.',
        );
      revealEnd(store, FILE);
    },
  };
}
