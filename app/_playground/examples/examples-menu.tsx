import { ChevronDown, History } from 'lucide-react';
import { useRef } from 'react';
import { count } from '../../../lib/core/wording';
import { readLinkState } from '../../../lib/share/link-state';
import { Menu, type MenuItem } from '../../_ui/menu';
import { usePlayground, usePlaygroundStore } from '../store/context';
import type { Example } from './example';

export function ExamplesMenu({ examples }: { examples: readonly Example[] }) {
  const store = usePlaygroundStore();
  const setAside = usePlayground((state) => state.setAside);
  const latest = useRef<Example>(undefined);

  async function open(example: Example): Promise<void> {
    const { generation, replaceTree, notify } = store.getState();
    latest.current = example;
    try {
      const response = await fetch(`${process.env.NEXT_PUBLIC_BASE_PATH}/examples/${example.name}.json`);
      const tree = readLinkState(await response.json());
      const overtaken = latest.current !== example || store.getState().generation !== generation;
      if (!overtaken) replaceTree(tree, `Opened “${example.title}”.`);
    } catch {
      const action = { label: 'Try again', run: () => void open(example) };
      notify({ tone: 'error', message: `“${example.title}” could not be downloaded.`, action });
    }
  }

  const items: MenuItem[] = [
    ...examples.map((example) => ({
      label: example.title,
      description: example.description,
      onSelect: () => void open(example),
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
