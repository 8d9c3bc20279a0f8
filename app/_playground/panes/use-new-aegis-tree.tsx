import { SquareKanban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../../../lib/core';
import type { MenuItem } from '../../_ui/menu';
import { usePlayground } from '../store/context';

const loadDialog = onDemand(() => import('./board/tree-dialog'));

/** A menu item that starts a `.context/` tree, with its dialog. The Board cannot offer this until there is a tree. */
export function useNewAegisTree(): { item: MenuItem; dialog: ReactNode } {
  const notify = usePlayground((state) => state.notify);
  const [dialog, setDialog] = useState<ReactNode>();
  const item: MenuItem = {
    label: 'Start an Aegis tree',
    description: 'Adds a .context/ folder to these files, and opens its Board.',
    icon: SquareKanban,
    startsGroup: true,
    onSelect: () =>
      loadDialog().then(
        ({ TreeDialog }) => setDialog(<TreeDialog onClose={() => setDialog(undefined)} />),
        ({ message }: Error) => notify({ tone: 'error', message }),
      ),
  };
  return { item, dialog };
}
