import { ArrowRightLeft, ListChecks, Plus } from 'lucide-react';
import { useState } from 'react';
import type { AegisSummary } from '../../../../lib/aegis';
import { Button } from '../../../_ui/button';
import { Menu, type MenuItem } from '../../../_ui/menu';
import styles from './board.module.css';
import { ConvertDialog } from './convert-dialog';
import { PlanDialog } from './plan-dialog';
import { RecordDialog } from './record-dialog';

const KINDS = ['task', 'session', 'decision'] as const;

export function OperationsBar({ tree, onNewTree }: { tree: AegisSummary; onNewTree(): void }) {
  const [dialog, setDialog] = useState<'plan' | 'convert' | (typeof KINDS)[number]>();
  const common = { folder: tree.folder, onClose: () => setDialog(undefined) };
  const kind = KINDS.find((one) => one === dialog);
  const items: MenuItem[] = [
    ...KINDS.map((one) => ({ label: `New ${one}`, onSelect: () => setDialog(one) })),
    { label: 'New tree', startsGroup: true, onSelect: onNewTree },
  ];
  return (
    <div className={styles.operations}>
      <Menu label="New" size="small" icon={Plus} items={items}>
        New
      </Menu>
      <Button size="small" icon={ListChecks} onClick={() => setDialog('plan')}>
        Plan to tasks
      </Button>
      <Button size="small" icon={ArrowRightLeft} onClick={() => setDialog('convert')}>
        Convert to ALP
      </Button>
      {dialog === 'plan' && <PlanDialog {...common} />}
      {dialog === 'convert' && <ConvertDialog {...common} />}
      {kind && <RecordDialog tree={tree} kind={kind} onClose={common.onClose} />}
    </div>
  );
}
