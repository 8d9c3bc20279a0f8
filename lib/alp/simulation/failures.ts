import { count, didYouMean, type Location, nearest, quote, quoteAll } from '../../core';
import { getObjectLabel } from '../engines/places';
import type { AlpObject } from '../model';
import { SimulationError } from './error';

/** What is to fail, by name: the first so many times, or always. */
export type Failures = Readonly<Record<string, number | 'always'>>;

/** Something that can be made to fail. */
export interface Failable {
  kind: 'step' | 'task' | 'check';
  /** The `subject` of its events. */
  name: string;
  /** Every name that `fail` takes for it, `name` first. */
  names: string[];
  place: Location;
  /** Who does a step or a task. A check belongs to the task that is listed before it. */
  agent?: string;
  /** A step's `parallel_group`. */
  group?: string;
}

/** Gives how many times the thing with these names fails before it succeeds. Each thing counts for itself. */
export type FailureCounter = (names: readonly string[]) => number;

const MAX_LISTED_NAMES = 8;

/** A task in a workspace's member answers to `project::id` and to its id alone. */
export function listTaskNames(task: AlpObject): string[] {
  return [...new Set([getObjectLabel(task), task.id ?? getObjectLabel(task)])];
}

export function createFailureCounter(fail: Failures, failables: () => readonly Failable[]): FailureCounter {
  const entries = Object.entries(fail);
  const known = entries.length === 0 ? new Set<string>() : collectNames(failables());
  const times = new Map<string, number>();
  for (const [name, value] of entries) {
    if (!known.has(name)) {
      const advice = suggestName(name, [...known], 'It has nothing that can fail.');
      const message = `No step, task or check of this run is called ${quote(name)}. ${advice}`;
      throw new SimulationError('unknown-failure', message);
    }
    if (value !== 'always' && !(typeof value === 'number' && value >= 0 && Math.floor(value) === value)) {
      const message = `Expected a whole number of times or \`always\` for ${quote(name)} to fail, found ${quote(String(value))}.`;
      throw new SimulationError('invalid-option', message);
    }
    times.set(name, value === 'always' ? Infinity : value);
  }
  return (names) => Math.max(0, ...names.map((name) => times.get(name) ?? 0));
}

export function parseFailures(texts: readonly string[], failables: readonly Failable[]): Failures {
  const known = collectNames(failables);
  return Object.fromEntries(
    texts.map((text) => parseFailure(text, known)).map(({ name, times }) => [name, times]),
  );
}

/** Reads `NAME` or `NAME=N`. Commands contain `=`, so a text that is a whole name has no count. */
export function parseFailure(
  text: string,
  known: ReadonlySet<string>,
): { name: string; times: number | 'always' } {
  const [, name, times] = (known.has(text) ? null : /^(.+)=(\d+)$/s.exec(text)) ?? [];
  return name === undefined ? { name: text, times: 'always' } : { name, times: Number(times) };
}

export function describeFailure(times: number): string {
  if (times === Infinity) return 'It is set to fail always.';
  return `It is set to fail the first ${times === 1 ? 'time' : count(times, 'time')}.`;
}

/** Advice for a name that is not known: the nearest, or else some of those that are. */
export function suggestName(name: string, names: readonly string[], whenNone: string): string {
  if (names.length === 0) return whenNone;
  const listed = quoteAll(names.slice(0, MAX_LISTED_NAMES), 'or');
  const rest = names.length - MAX_LISTED_NAMES;
  const meant = nearest(name, names) ?? names.find((known) => name !== '' && known.includes(name));
  return didYouMean(meant, `Choose ${listed}${rest > 0 ? `, or one of ${count(rest, 'other')}` : ''}.`);
}

function collectNames(failables: readonly Failable[]): Set<string> {
  return new Set(failables.flatMap(({ names }) => names));
}
