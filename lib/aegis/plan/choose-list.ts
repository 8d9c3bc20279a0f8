import type { KnownTask } from './match-tasks';
import type { PhaseList } from './phase';
import { getNameKey, getPhaseLabel } from './phase-title';
import type { Plan } from './plans';

/** One list of phases, for the user to choose. */
export interface ListChoice {
  key: string;
  file: string;
  line: number;
  heading: string;
  size: number;
  /** The label of its first phase. */
  first: string;
}

/** Orders the lists of all plans, the best first. A list that tasks were made from stays ahead of the others. */
export function rankLists(plans: readonly Plan[], known: readonly KnownTask[]): PhaseList[] {
  const made = new Set(
    known.flatMap(({ was, plans }) => (was ? plans.map((file) => `${file} ${getNameKey(was.name)}`) : [])),
  );
  const lists = plans.flatMap((plan) => plan.lists);
  const counts = lists.map(
    ({ file, phases }) => phases.filter(({ name }) => made.has(`${file} ${getNameKey(name)}`)).length,
  );
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  const inUse = lists.filter((_, index) => (counts[index] ?? 0) * 2 >= most);
  return [...new Set([...inUse, ...lists])];
}

export function describeList({ file, heading, phases }: PhaseList): ListChoice {
  const [first] = phases;
  const line = first?.block.line ?? 1;
  return {
    key: `${file}:${line}`,
    file,
    line,
    heading,
    size: phases.length,
    first: first ? getPhaseLabel(first) : '',
  };
}
