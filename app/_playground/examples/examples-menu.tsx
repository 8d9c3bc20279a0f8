import { ChevronDown, History } from 'lucide-react';
import { count } from '../../../lib/core';
import { Menu, type MenuItem } from '../../_ui/menu';
import { buildEmptyProjectItem } from '../files/empty-project';
import { usePlayground, usePlaygroundStore } from '../store/context';
import type { Example } from './example';
import { openExample } from './open-example';

export function ExamplesMenu({ examples }: { examples: readonly Example[] }) {
  const store = usePlaygroundStore();
  const setAside = usePlayground((state) => state.setAside);

  const items: MenuItem[] = [
    buildEmptyProjectItem(store),
    ...examples.map((example, index) => ({
      label: example.title,
      description: example.description,
      startsGroup: index === 0,
      onSelect: () => openExample(store, example),
    })),
    ...setAside.map((tree, index) => ({
      label: index === 0 ? 'Your earlier work' : `Your earlier work (${index + 1})`,
      description: [count(Object.keys(tree.files).length, 'file'), tree.active].filter(Boolean).join(' · '),
      icon: History,
      startsGroup: index === 0,
      onSelect: () => store.getState().replaceTree(tree, 'Opened your earlier work.'),
    })),
  ];
  return (
    <Menu label="Examples" items={items}>
      Examples <ChevronDown aria-hidden />
    </Menu>
  );
}
