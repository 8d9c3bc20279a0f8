import { useState } from 'react';
import { type PlannedTask, planPaths } from '../../../../lib/aegis';
import { count } from '../../../../lib/core';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import styles from './dialogs.module.css';
import { OperationDialog, Preview } from './operation-dialog';
import { getRecordTime, perform } from './operations';

export function PlanDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [opened] = useState(() => getRecordTime(store));
  const { value, error } = useView('aegisPlanToTasks', [folder, { now: opened }]);
  const { preview, passedOver = [] } = value && 'preview' in value ? value : {};
  const fresh = preview?.filter(({ exists }) => !exists).length;
  return (
    <OperationDialog
      title="Plan to tasks"
      action={fresh ? `Create ${count(fresh, 'task')}` : undefined}
      obstacle={value?.refused ?? error?.message}
      onSubmit={() =>
        perform(
          store,
          (now) => engine.ask('aegisPlanToTasks', folder, { now }),
          ({ edits }) => ({
            label: `Made ${count(edits.length, 'task')} from the plan`,
            sources: planPaths(folder),
          }),
        )
      }
      onClose={onClose}
    >
      <p role="status">
        {fresh === 0
          ? 'Every phase has its task already, so there is nothing to add.'
          : 'Each phase of the plan becomes a planned task. No file is overwritten.'}
      </p>
      {passedOver.length > 0 && (
        <p className={styles.warning}>
          The plan's {passedOver.length > 1 ? 'lines' : 'line'} {passedOver.join(', ')} will give no task.
          Write a phase as a heading such as <code>### Phase 1: Name</code>.
        </p>
      )}
      {preview && (
        <Preview title="Phases">
          {preview.map((task, index) => (
            <Phase key={index} task={task} folder={folder} />
          ))}
        </Preview>
      )}
    </OperationDialog>
  );
}

function Phase({ task, folder }: { task: PlannedTask; folder: string }) {
  if (task.exists) {
    return (
      <li className={styles.facts}>
        {task.phase} · already {task.id}
      </li>
    );
  }
  return (
    <li>
      <strong>{task.phase}</strong>
      <span className={styles.facts}>
        {task.id} · {task.priority} priority{task.dependsOn && ` · after ${task.dependsOn}`}
      </span>
      <span className={styles.facts}>
        <code>{task.file.slice(folder.length)}</code>
      </span>
      <ul>
        {task.checklist.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ul>
    </li>
  );
}
