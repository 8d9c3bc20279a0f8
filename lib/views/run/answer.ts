import { SimulationError } from '../../alp/simulation/error';
import { parseFailure } from '../../alp/simulation/failures';
import { findRunProblems } from '../../alp/simulation/problems';
import type { HoldUp, ProjectSummary, Run, Simulation } from '../../alp/simulation/result';
import { listRunnables } from '../../alp/simulation/runnables';
import { type PreparedRun, prepareRun } from '../../alp/simulation/simulate';
import type { Snapshot } from '../../analysis';
import type { Diagnostic, Location } from '../../core';
import { buildCommand } from './command';
import type { RunTarget } from './targets';
import { buildTimeline, type Timeline } from './timeline';

export interface RunQuery {
  /** Without one, the project is run, or the first workflow if the project has nothing to start. */
  target?: RunTarget | undefined;
  /** As `--fail` takes them. */
  fail: readonly string[];
}

/** The start of a list that may be long. */
interface Excerpt<Item> {
  items: Item[];
  total: number;
}

/** Something that prevents a run, or may explain a surprising one. */
export interface RunObstacle {
  message: string;
  place?: Location;
}

export interface PlayedRun extends Pick<Simulation, 'status' | 'seconds' | 'cut' | 'checkpoint' | 'task'> {
  target: RunTarget;
  timeline: Timeline;
  /** The entries of `fail`. One whose name is not in this run has no effect. */
  failures: { text: string; name: string; times: number | 'always'; isInRun: boolean }[];
  holdUps: Excerpt<Omit<HoldUp, 'holds'> & { holds: Excerpt<string> }>;
  project?: Pick<ProjectSummary, 'tasks' | 'bottleneck'> & {
    agents: Excerpt<ProjectSummary['agents'][number]>;
    criticalPath: Excerpt<string>;
  };
  caveats: Excerpt<RunObstacle>;
  command: string;
}

export interface RunAnswer {
  /** Absent when the files have errors. When the target is not in the files, this is the default's run. */
  run?: PlayedRun;
  /** Why the run that was asked for cannot be played. */
  obstacle?: RunObstacle;
}

const MAX_LISTED = 30;

export function playRun(snapshot: Snapshot, { target, fail }: RunQuery): RunAnswer {
  try {
    const chosen = target ? { target, prepared: prepare(snapshot, target) } : prepareDefault(snapshot);
    return { run: play(snapshot, chosen.target, chosen.prepared, fail) };
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    const [first] = error.diagnostics;
    if (first) return { obstacle: toObstacle(first) };
    return { run: target && playRun(snapshot, { fail }).run, obstacle: { message: error.message } };
  }
}

function prepare({ analysis, settings }: Snapshot, target: RunTarget): PreparedRun {
  return prepareRun(analysis, {
    ...settings,
    ...(target.kind !== 'project' && { [target.kind]: target.id }),
  });
}

function prepareDefault(snapshot: Snapshot): { target: RunTarget; prepared: PreparedRun } {
  const project = prepare(snapshot, { kind: 'project' });
  const workflow = listRunnables(snapshot.analysis.model).find(({ kind }) => kind === 'workflow');
  if (!workflow || project.listFailables().length > 0)
    return { target: { kind: 'project' }, prepared: project };
  const target: RunTarget = { kind: 'workflow', id: workflow.id };
  return { target, prepared: prepare(snapshot, target) };
}

function play(
  snapshot: Snapshot,
  target: RunTarget,
  prepared: PreparedRun,
  fail: readonly string[],
): PlayedRun {
  const failables = prepared.listFailables();
  const known = new Set(failables.flatMap(({ names }) => names));
  // Of two entries for one name the later counts, as in the command.
  const byName = new Map(
    fail.map((text) => {
      const { name, times } = parseFailure(text, known);
      return [name, { text, name, times, isInRun: known.has(name) }];
    }),
  );
  const failures = [...byName.values()];
  const inForce = failures.filter(({ isInRun }) => isInRun);
  const run = prepared.play(Object.fromEntries(inForce.map(({ name, times }) => [name, times])));
  const { model, diagnostics } = snapshot.analysis;
  return {
    ...summarize(run),
    target,
    failures,
    timeline: buildTimeline(run, failables),
    caveats: toExcerpt(findRunProblems(model, diagnostics).caveats.map(toObstacle)),
    command: buildCommand(
      snapshot,
      target,
      inForce.map(({ text }) => text),
    ),
  };
}

function summarize({ status, seconds, cut, checkpoint, task, project, holdUps = [] }: Run) {
  return {
    status,
    seconds,
    cut,
    checkpoint,
    task,
    holdUps: toExcerpt(holdUps.map((holdUp) => ({ ...holdUp, holds: toExcerpt(holdUp.holds) }))),
    project: project && {
      ...project,
      agents: toExcerpt(project.agents),
      criticalPath: toExcerpt(project.criticalPath),
    },
  };
}

function toExcerpt<Item>(items: readonly Item[]): Excerpt<Item> {
  return { items: items.slice(0, MAX_LISTED), total: items.length };
}

function toObstacle({ message, file, line, column, endLine, endColumn }: Diagnostic): RunObstacle {
  return { message, place: { file, line, column, endLine, endColumn } };
}
