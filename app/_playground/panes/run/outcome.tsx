import { X, Zap } from 'lucide-react';
import { formatDuration } from '../../../../lib/alp';
import { count, quote } from '../../../../lib/core';
import { getItem, type PlayedRun } from '../../../../lib/views';
import { Message } from '../../../_ui/message';
import { ToneIcon } from '../try/parts';
import styles from './run.module.css';
import { describeTimes, type FailureControls } from './use-failures';

const STATUSES = {
  succeeded: { word: 'Succeeded', tone: 'success' },
  failed: { word: 'Failed', tone: 'error' },
  stalled: { word: 'Stalled', tone: 'warning' },
} as const;

/** How the run ends, and the failures that it was given. */
export function Outcome({ run, failures }: { run: PlayedRun; failures: FailureControls }) {
  const { word, tone } = STATUSES[run.status];
  return (
    <div className={styles.outcome} data-state={run.status}>
      <output className={styles.headline}>
        <ToneIcon tone={tone} />
        <span>
          <strong>
            {word} after {formatDuration(run.seconds)}
          </strong>{' '}
          <Message text={describeRun(run)} />
        </span>
      </output>
      {run.failures.length > 0 && (
        <ul aria-label="Failures" className={styles.chips}>
          {run.failures.map(({ name, times, isInRun }) => {
            const effect = isInRun ? `fails ${describeTimes(times)}` : 'is not in this run';
            return (
              <li key={name}>
                <button
                  type="button"
                  data-unused={isInRun ? undefined : ''}
                  aria-label={`Remove: ${name} ${effect}`}
                  title="Remove this failure"
                  onClick={() => failures.remove([name])}
                >
                  <Zap aria-hidden className={styles.bolt} />
                  <b>{name}</b> {effect}
                  <X aria-hidden />
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

/** The one fact that best explains the outcome. */
function describeRun({ status, cut, checkpoint, holdUps, project, task, timeline }: PlayedRun): string {
  if (cut) return cut;
  const [holdUp] = holdUps.items;
  if (holdUps.total > 1) return `${count(holdUps.total, 'hold-up')} keep it from finishing.`;
  if (holdUp) {
    const held = holdUp.holds.total;
    const others = `holds up ${holdUp.holdsMore ? 'over ' : ''}${count(held, project ? 'task' : 'step')}`;
    return `${quote(holdUp.subject)} ${held > 0 ? others : 'never finishes'}.`;
  }
  if (project)
    return project.bottleneck
      ? `The bottleneck is ${quote(project.bottleneck)}.`
      : 'No task waited for an agent.';
  if (task) return `It used ${task.iterations} of ${count(task.maxIterations, 'iteration')}.`;
  if (checkpoint !== undefined)
    return `It rolled back to ${checkpoint === null ? 'its start' : quote(checkpoint)}.`;
  const last = getItem(timeline.events, timeline.events.length - 1);
  return status === 'failed' && last?.event === 'failed' ? `It stopped at ${quote(last.subject)}.` : '';
}
