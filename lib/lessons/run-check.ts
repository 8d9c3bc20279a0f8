import { durationInSeconds } from '../alp/engines/fields';
import { SimulationError } from '../alp/simulation/error';
import { parseFailures } from '../alp/simulation/failures';
import type { Simulation } from '../alp/simulation/result';
import { prepareRun } from '../alp/simulation/simulate';
import { formatDuration } from '../alp/simulation/time';
import type { Snapshot } from '../analysis';
import { count, quote } from '../core';
import type { Check, Obstacle } from './goal';

const ENDINGS = { succeeded: 'succeeds', failed: 'fails', stalled: 'stalls' };

export function checkRun(check: Check<'run'>, { analysis, settings }: Snapshot): Obstacle {
  try {
    const prepared = prepareRun(analysis, { ...settings, workflow: check.workflow, task: check.task });
    const failures = parseFailures(check.fail ?? [], prepared.listFailables());
    const fault = findFault(check, prepared.play(failures));
    const causes = Object.entries(failures).map(
      ([name, times]) =>
        `${quote(name)} ${times === 'always' ? 'always fails' : `fails ${count(times, 'time')}`}`,
    );
    return fault && `${causes.length > 0 ? `When ${causes.join(' and ')}, the` : 'The'} run ${fault}`;
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    return error.fault === 'invalid-tree' ? 'Nothing can be run until the errors are fixed.' : error.message;
  }
}

/** What the run does that it should not, as the end of a sentence about it. */
function findFault(check: Check<'run'>, { status, seconds, events, holdUps = [] }: Simulation): Obstacle {
  const { succeeds = [], spares = [], atLeast, within } = check;
  const ending = `${ENDINGS[status]} after ${formatDuration(seconds)}`;
  const [holdUp] = holdUps;
  if (status !== (check.status ?? 'succeeded'))
    return holdUp ? `stalls at ${quote(holdUp.subject)}. ${holdUp.reason}` : `${ending}.`;
  const find = (name: string, kind: string) =>
    events.find(({ subject, event }) => subject === name && event === kind);
  const missed = succeeds.find((name) => !find(name, 'succeeded'));
  if (missed !== undefined) return `ends without ${quote(missed)} having succeeded.`;
  const [started] = spares.flatMap((name) => find(name, 'started') ?? []);
  if (started) return `still starts ${quote(started.subject)}, at ${formatDuration(started.at)}.`;
  if (seconds < (durationInSeconds(atLeast) ?? 0)) return `${ending}, which is less than ${atLeast}.`;
  return seconds > (durationInSeconds(within) ?? Infinity)
    ? `${ending}, which is more than ${within}.`
    : undefined;
}
