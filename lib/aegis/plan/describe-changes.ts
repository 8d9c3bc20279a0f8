import type { AegisRecord } from '../model';
import { fieldText, getRecordLabel } from '../record';
import type { ChainChange } from './chain';
import type { KnownTask } from './match-tasks';
import { getPhaseLabel } from './phase-title';

// `before` is the id of the task of the phase before.

const MARKED_DONE = /[✅✔]|\((?:done|completed?)\)/iu;

export function describeChanges(
  record: AegisRecord,
  { phase, isRelabelled, adds, removed }: ChainChange,
  before: string | null,
): string[] {
  const old = fieldText(record, 'phase');
  const changes = isRelabelled
    ? [`Its phase becomes “${getPhaseLabel(phase)}”${old ? `, in place of “${old}”` : ''}.`]
    : [];
  const dropped = removed && getRecordLabel(removed.needed);
  if (adds) changes.push(`It now waits for ${before}${dropped ? `, in place of ${dropped}` : ''}.`);
  else if (dropped) changes.push(`It no longer waits for ${dropped}.`);
  return changes;
}

export function listWarnings(
  { phase, task, adds, obstacle }: ChainChange,
  before: string | null,
  needed: KnownTask | undefined,
): string[] {
  if (obstacle === 'cycle')
    return [
      `It cannot wait for ${before}, which already waits for it through a dependency that was added by hand.`,
    ];
  if (obstacle === 'unreadable')
    return ['Its dependencies cannot be edited as they are written, so they are left as they are.'];
  if (adds && task?.record.status === 'active' && needed?.record.status !== 'completed')
    return [`It is active, so it will have a warning until ${before} is completed.`];
  return !task && (phase.block.checked || MARKED_DONE.test(phase.text))
    ? ['The plan marks it as done. Like every new task, it starts as planned.']
    : [];
}
