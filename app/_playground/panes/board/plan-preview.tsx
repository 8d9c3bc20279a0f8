import type { PlannedTask, PlanPreview } from '../../../../lib/aegis';
import { count } from '../../../../lib/core';
import shared from './dialogs.module.css';
import { Preview } from './operation-dialog';
import styles from './plan.module.css';

/** What becomes of each phase, and what of the plan is in no task. */
export function PlanPreviewLists({ folder, plan }: { folder: string; plan: PlanPreview }) {
  const { chosen, preview, dropped, leftOut, passedOver } = plan;
  return (
    <div key={chosen.key} className={styles.preview}>
      <Preview title="Phases">
        {preview.map((task) => (
          <li key={task.file}>
            {task.exists ? <KnownTask task={task} /> : <NewTask task={task} folder={folder} />}
            {task.warnings.map((warning) => (
              <div key={warning} className={shared.warning}>
                {warning}
              </div>
            ))}
          </li>
        ))}
        {dropped.map(({ id, phase }, index) => (
          <li key={index} className={shared.warning}>
            {id} was made for “{phase}”, which this list no longer has. The task is kept.
          </li>
        ))}
      </Preview>
      {leftOut.length > 0 && (
        <details className={styles.leftOut}>
          <summary>
            In no task: {count(leftOut.length, 'part')} of the plan outside these phases
            {passedOver.length > 0 && (
              <span className={shared.warning}>
                , with {count(passedOver.length, 'line')} worded like a phase
              </span>
            )}
          </summary>
          <Preview title="They stay in the plan">
            {leftOut.map(({ from, to, title }) => (
              <li key={from}>
                {title} <span className={styles.muted}>· {formatLines(from, to)}</span>
              </li>
            ))}
            {passedOver.map(({ line, text, reason }) => (
              <li key={`phase ${line}`}>
                {text}
                <span className={shared.facts}>
                  Line {line} is not taken for a phase. {reason}
                </span>
              </li>
            ))}
          </Preview>
        </details>
      )}
    </div>
  );
}

function NewTask({ task, folder }: { task: PlannedTask; folder: string }) {
  return (
    <>
      <strong>{task.phase}</strong>
      <span className={shared.facts}>
        {task.id} · {task.priority} priority{task.dependsOn && ` · after ${task.dependsOn}`}
      </span>
      <details className={styles.text}>
        <summary>
          {count(task.checklist.length, 'step')} in <code>{task.file.slice(folder.length)}</code>
        </summary>
        <pre>{task.body}</pre>
      </details>
    </>
  );
}

function KnownTask({ task }: { task: PlannedTask }) {
  const { phase, id, changes, missing } = task;
  return (
    <>
      <span className={changes.length > 0 ? undefined : shared.facts}>
        {phase} · already {id}
      </span>
      {changes.length > 0 && (
        <ul>
          {changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
      )}
      {missing.length > 0 && (
        <div className={shared.warning}>
          The plan’s {formatRuns(missing)} {missing.length > 1 ? 'are' : 'is'} not in this task, whose text is
          never rewritten. Copy in what you need.
        </div>
      )}
    </>
  );
}

function formatLines(from: number, to: number): string {
  return from === to ? `line ${from}` : `lines ${from}–${to}`;
}

/** Such as `lines 3–5, 9`. */
function formatRuns(lines: readonly number[]): string {
  const text = lines.map((line, index) => {
    if (lines[index - 1] !== line - 1) return `, ${line}`;
    return lines[index + 1] === line + 1 ? '' : `–${line}`;
  });
  return `${lines.length > 1 ? 'lines' : 'line'} ${text.join('').slice(2)}`;
}
