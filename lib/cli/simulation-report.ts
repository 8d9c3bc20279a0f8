import type { HoldUp, ProjectSummary, Simulation, TaskSummary } from '../alp/simulation/result';
import { formatDuration } from '../alp/simulation/time';
import { count, type Location, printable, printJson, truncate } from '../core';
import type { Colour, Paint } from './colour';

type ShowPath = (file: string) => string;

const MAX_SUBJECT_WIDTH = 32;
const MAX_SUBJECT_LENGTH = 200;
const MAX_LISTED = 20;
const COLOURS: Record<string, Colour> = {
  started: 'blue',
  succeeded: 'green',
  failed: 'red',
  skipped: 'dim',
};

export function printSimulationJson(simulation: Simulation, show: ShowPath): string {
  const showPlace = <Item extends { place: Location }>(item: Item): Item => ({
    ...item,
    place: { ...item.place, file: show(item.place.file) },
  });
  const { events, holdUps, task } = simulation;
  const verification = task?.verification ?? null;
  return printJson({
    ...simulation,
    events: events.map(showPlace),
    holdUps: holdUps?.map(showPlace),
    task: task && {
      ...task,
      verification: verification && { ...verification, checks: verification.checks.map(showPlace) },
    },
  });
}

/** Prints a line for each event, then what the kind of run adds, then the verdict. */
export function printSimulationText(
  simulation: Simulation,
  title: string,
  show: ShowPath,
  paint: Paint,
  advice?: string,
): string {
  const { status, seconds, events, cut, holdUps = [], task, project } = simulation;
  const showPlace = ({ file, line }: Location): string => paint('dim', printable(`${show(file)}:${line}`));
  const times = events.map(({ at }) => formatDuration(at));
  const subjects = events.map(({ subject }) => printable(truncate(subject, MAX_SUBJECT_LENGTH)));
  const timeWidth = getWidth(times);
  const eventWidth = getWidth(events.map(({ event }) => event));
  const subjectWidth = Math.min(getWidth(subjects), MAX_SUBJECT_WIDTH);
  const rows = events.map(({ event, reason, place }, index) =>
    [
      times[index]?.padStart(timeWidth),
      paint(COLOURS[event] ?? 'yellow', event.padEnd(eventWidth)),
      subjects[index]?.padEnd(subjectWidth),
      printable(reason),
      showPlace(place),
    ].join('  '),
  );
  const verdict = `${printable(title)} ${paint(COLOURS[status] ?? 'yellow', status)} after ${formatDuration(seconds)}.`;
  const sections = [
    rows.length > 0 ? rows : ['There was no step or task to start.'],
    ...(task ? describeTask(task) : []),
    ...(project ? describeProject(project) : []),
    holdUps.flatMap((holdUp) => describeHoldUp(holdUp, showPlace(holdUp.place))),
    [cut, verdict, advice].filter((line) => line !== undefined),
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

/** Advice for a project's run that had no task to start. */
export function suggestWorkflows(ids: readonly string[]): string | undefined {
  if (ids.length === 0) return undefined;
  return `A project's run plays only tasks. To run a workflow, add --workflow with its id: ${listSome(ids, ', ')}.`;
}

function describeTask(task: TaskSummary): string[][] {
  const list = (heading: string, items: string[]): string[] =>
    items.length === 0 ? [] : [`${heading} (not judged):`, ...items.map((item) => `  ${printable(item)}`)];
  return [
    task.verification?.checks.length ? [task.verification.text] : [],
    [
      `Iterations: ${task.iterations} of at most ${task.maxIterations}`,
      ...list('Completion conditions', task.completionConditions),
      ...list('Failure conditions', task.failureConditions),
    ],
  ];
}

function describeProject({ tasks, agents, bottleneck, criticalPath }: ProjectSummary): string[][] {
  const table = [
    ['Agent', 'Limit', 'Tasks', 'Work', 'Waited for'],
    ...agents.map(({ agent, limit, tasks, workSeconds, waitSeconds }) => [
      printable(agent),
      String(limit ?? 'none'),
      String(tasks),
      formatDuration(workSeconds),
      formatDuration(waitSeconds),
    ]),
  ];
  const widths = table[0]?.map((_, column) => getWidth(table.map((row) => row[column] ?? ''))) ?? [];
  const printRow = (row: string[]): string =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  const waited = formatDuration(agents[0]?.waitSeconds ?? 0);
  const why = bottleneck
    ? `${printable(bottleneck)}, for which ready tasks waited ${waited} in all`
    : 'none, as no task waited for an agent';
  return [
    agents.length > 0 ? table.map(printRow) : [],
    [
      `Tasks: ${tasks.succeeded} succeeded, ${tasks.unfinished} unfinished, ${tasks.over} over at the start`,
      ...(criticalPath.length > 0
        ? [`Bottleneck: ${why}`, `Critical path: ${listSome(criticalPath, ', then ')}`]
        : []),
    ],
  ];
}

function describeHoldUp({ subject, reason, holds, holdsMore }: HoldUp, place: string): string[] {
  const held = holds.length === 0 && !holdsMore ? 'nothing else' : listSome(holds, ', ', holdsMore);
  return [`${printable(`${subject} never finishes. ${reason}`)}  ${place}`, `  It holds up ${held}.`];
}

function listSome(names: readonly string[], separator: string, isPartial = false): string {
  const rest = names.length - MAX_LISTED;
  const more = isPartial ? ['more'] : rest > 0 ? [count(rest, 'other')] : [];
  return printable([...names.slice(0, MAX_LISTED), ...more].join(separator));
}

function getWidth(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 0);
}
