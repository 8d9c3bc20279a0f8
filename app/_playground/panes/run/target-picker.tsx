import { Boxes, ChevronDown, Repeat, Workflow } from 'lucide-react';
import { useState } from 'react';
import type { RunTarget } from '../../../../lib/views';
import { Button } from '../../../_ui/button';
import { ListPicker } from '../../../_ui/list-picker';
import { useView } from '../../engine/use-view';
import styles from './run.module.css';

const ICONS = { project: Boxes, workflow: Workflow, task: Repeat };

interface TargetPickerProps {
  target: RunTarget;
  onChoose(target: RunTarget): void;
}

export function TargetPicker({ target, onChoose }: TargetPickerProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant="outline"
        icon={ICONS[target.kind]}
        className={styles.target}
        aria-haspopup="dialog"
        aria-label={`What to run: ${describeTarget(target)}`}
        onClick={() => setOpen(true)}
      >
        <span>{describeTarget(target)}</span>
        <ChevronDown aria-hidden />
      </Button>
      {isOpen && <TargetDialog onChoose={onChoose} onClose={() => setOpen(false)} />}
    </>
  );
}

function TargetDialog({ onChoose, onClose }: Pick<TargetPickerProps, 'onChoose'> & { onClose(): void }) {
  const [query, setQuery] = useState('');
  const { value, args, error } = useView('runTargets', [query]);
  return (
    <ListPicker
      title="What to run"
      hint="The id or name of a workflow or task"
      query={query}
      found={value}
      isCurrent={args?.[0] === query}
      failure={error?.message}
      onQuery={setQuery}
      renderItem={renderTarget}
      onChoose={(target) => {
        onChoose(target);
        onClose();
      }}
      onClose={onClose}
    />
  );
}

function renderTarget(target: RunTarget) {
  const Icon = ICONS[target.kind];
  return (
    <>
      <Icon aria-hidden />
      {describeTarget(target)}{' '}
      {target.kind !== 'project' && <span className={styles.targetName}>{target.name}</span>}
    </>
  );
}

function describeTarget(target: RunTarget): string {
  if (target.kind === 'project') return 'The whole project';
  return `${target.kind === 'task' ? 'Task' : 'Workflow'} ${target.id}`;
}
