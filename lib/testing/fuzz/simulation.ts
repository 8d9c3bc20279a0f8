import assert from 'node:assert/strict';
import { SimulationError } from '../../alp/simulation/error';
import { parseFailures } from '../../alp/simulation/failures';
import { findRunProblems } from '../../alp/simulation/problems';
import { listRunnables } from '../../alp/simulation/runnables';
import { prepareRun } from '../../alp/simulation/simulate';
import { createAnalyzer } from '../../analysis/analyze';
import { printSimulationText } from '../../cli/simulation-report';
import { toGantt } from '../../diagrams';
import { assertInFiles, assertPrintable, withoutColour } from './assertions';

/** Its lines are options of `simulate`, such as `workflow release` and `fail Publish=2`. */
const OPTIONS = 'run.txt';
const NOW = '2030-01-01T00:00:00Z';

/** Gives a tree with options for each of its first runs. Some of what can fail does. */
export function listRuns(files) {
  const analysis = createAnalyzer().analyze({ files, now: NOW });
  const runnables = listRunnables(analysis.model).slice(0, 2);
  if (runnables.length === 0 || findRunProblems(analysis.model, analysis.diagnostics).errors.length > 0)
    return [];
  return [{ kind: 'project', id: '' }, ...runnables].flatMap(({ kind, id }) => {
    const failables = prepareRun(analysis, { [kind]: id }).listFailables();
    const failures = failables
      .slice(0, 3)
      .map(({ name }, index) => `fail ${name}${['=1', '=2', ''][index]}\n`);
    return failures.length === 0 ? [] : { ...files, [OPTIONS]: `${kind} ${id}\n${failures.join('')}` };
  });
}

export function simulation(files) {
  const read = (name) => (files[OPTIONS] ?? '').match(new RegExp(`(?<=^${name} ).*`, 'gm')) ?? [];
  const [[workflow], [task]] = ['workflow', 'task'].map(read);
  try {
    const prepared = prepareRun(createAnalyzer().analyze({ files, now: NOW }), { workflow, task, now: NOW });
    checkRun(prepared, {}, files);
    checkRun(prepared, parseFailures(read('fail'), prepared.listFailables()), files);
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
  }
}

function checkRun(prepared, fail, files) {
  const run = prepared.play(fail);
  const { status, seconds, events, spans, holdUps = [], project } = run;
  assert.deepEqual(prepared.play(fail), run, 'A run differs when it is played again.');
  for (const [index, { at }] of events.entries())
    assert(at >= (events[index - 1]?.at ?? 0) && at <= seconds, 'An event is out of order.');
  for (const { place } of [...events.slice(0, 50), ...holdUps]) assertInFiles(place, files, 'A cause');
  for (const { kind, start, end, outcome } of spans) {
    assert(start >= 0 && start <= end && end <= seconds, `A span of the kind ${kind} leaves the run.`);
    if (kind === 'attempt' || kind === 'iteration') assert(outcome, 'Something starts and never ends.');
  }
  for (const { subject, event } of events)
    assert(event !== 'succeeded' || fail[subject] !== 'always', 'Something succeeds that is set to fail.');
  assert.equal(status === 'stalled', holdUps.length > 0, 'A run stalls exactly when something holds it up.');
  if (project && !run.cut)
    assert.equal(status === 'succeeded', project.tasks.unfinished === 0, 'A project ends with tasks left.');
  for (const { limit, workSeconds } of project?.agents ?? [])
    assert(limit === null || workSeconds <= limit * seconds + 0.001, 'An agent works past its limit.');
  assertPrintable(printSimulationText(run, 'Run', (file) => file, withoutColour));
  assertPrintable(toGantt(run, 'Run'));
}
