import { useId, useState } from 'react';
import type { ListChoice, PlannedTask } from '../../../../lib/aegis';
import { count, truncate } from '../../../../lib/core';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import { OperationDialog } from './operation-dialog';
import { getRecordTime, perform } from './operations';
import styles from './plan.module.css';
import { PlanPreviewLists } from './plan-preview';

const MAX_LABEL_LENGTH = 40;

export function PlanDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [opened] = useState(() => getRecordTime(store));
  const [list, setList] = useState<string>();
  const { value, error } = useView('aegisPlanToTasks', [folder, { now: opened, list }]);
  const lists = value && 'lists' in value ? value.lists : [];
  const plan = value && 'preview' in value ? value : undefined;
  const action = plan && describeWork(plan.preview, 'Create', 'update');
  return (
    <OperationDialog
      title="Plan to tasks"
      action={action}
      obstacle={value?.refused ?? error?.message}
      onSubmit={() =>
        perform(
          store,
          (now) => engine.ask('aegisPlanToTasks', folder, { now, list }),
          ({ preview, chosen }) => ({
            label: `${describeWork(preview, 'Made', 'updated')} from the plan`,
            sources: [chosen.file],
          }),
        )
      }
      onClose={onClose}
    >
      {lists.length > 1 && <ListSelect folder={folder} lists={lists} chosen={list} onChoose={setList} />}
      <p role="status">
        {plan && (
          <>
            Each phase of <code>{plan.chosen.file}</code>{' '}
            {action
              ? 'gets a task. No text is overwritten.'
              : 'has its task already, so there is nothing to add.'}
          </>
        )}
      </p>
      {plan && <PlanPreviewLists folder={folder} plan={plan} />}
    </OperationDialog>
  );
}

/** Such as `Create 1 task and update 2`. Undefined when there is nothing to do. */
function describeWork(preview: readonly PlannedTask[], create: string, update: string): string | undefined {
  const fresh = preview.filter(({ exists }) => !exists).length;
  const changed = preview.filter(({ changes }) => changes.length > 0).length;
  if (fresh > 0) return `${create} ${count(fresh, 'task')}${changed > 0 ? ` and ${update} ${changed}` : ''}`;
  return changed > 0 ? `${update.replace('u', 'U')} ${count(changed, 'task')}` : undefined;
}

interface ListSelectProps {
  folder: string;
  lists: readonly ListChoice[];
  chosen: string | undefined;
  onChoose(key: string): void;
}

function ListSelect({ folder, lists, chosen, onChoose }: ListSelectProps) {
  const id = useId();
  const isOneFile = lists.every(({ file }) => file === lists[0]?.file);
  return (
    <>
      <label htmlFor={id}>List of phases ({lists.length} found)</label>
      <select
        id={id}
        className={styles.lists}
        value={chosen ?? lists[0]?.key}
        onChange={({ target }) => onChoose(target.value)}
      >
        {lists.map(({ key, file, line, heading, first, size }) => (
          <option key={key} value={key}>
            {truncate(heading || first, MAX_LABEL_LENGTH)}: {count(size, 'phase')} (
            {isOneFile ? 'line ' : `${file.replace(folder, '')}:`}
            {line})
          </option>
        ))}
      </select>
    </>
  );
}
