import { cached } from '../../core';
import { isSharedArea } from '../areas';
import { buildFileName } from '../file-names';
import { getMarkdownStem } from '../layout';
import { getLinkTarget } from '../links';
import type { AegisRecord, AegisTree } from '../model';
import { fieldText, getRecordSource, getRecordTitle } from '../record';
import { ITEM } from '../syntax/outline';
import { listDescendants } from './blocks';
import type { Phase, PhaseList } from './phase';
import { getNameKey, getPhaseLabel, type PhaseTitle, readPhaseTitle } from './phase-title';
import { toWords } from './words';

/** A task, with what it tells of the phase that it was made from. */
export interface KnownTask {
  record: AegisRecord;
  /** From its `phase`, or else from its file's name. Undefined for a task that was not made from a plan. */
  was: PhaseTitle | undefined;
  /** The plans that it refers to. */
  plans: string[];
}

export interface Matches {
  tasks: Map<Phase, KnownTask>;
  /** The tasks of phases that the list no longer has. */
  dropped: KnownTask[];
}

export function listKnownTasks({ graph, links }: AegisTree, planFiles: ReadonlySet<string>): KnownTask[] {
  return graph.tasks.map((record) => {
    const plans = (links.get(record) ?? [])
      .flatMap((link) => getLinkTarget(link) ?? [])
      .filter((path) => planFiles.has(path));
    const [, number, words = ''] = /^(\d{2,4})_(.+)/.exec(getMarkdownStem(record.path)) ?? [];
    const byName =
      number && plans.length > 0
        ? readPhaseTitle(`Phase ${Number(number)}: ${words.replaceAll('_', ' ')}`)
        : undefined;
    const written = readPhaseTitle(fieldText(record, 'phase') ?? '');
    // Several tasks that were written by hand may say which phase they are part of.
    const isMade =
      plans.length > 0 ||
      number !== undefined ||
      getNameKey(getRecordTitle(record)) === getNameKey(written?.name ?? '');
    return { record, was: (isMade ? written : undefined) ?? byName, plans };
  });
}

export function buildTaskFileName({ number, name, prefix }: PhaseTitle): string {
  return buildFileName(String(number).padStart(2, '0'), name || prefix);
}

/** Pairs each phase with the task that it has already. The surest evidence is used first, and numbers last. */
export function matchTasks(
  list: PhaseList,
  others: readonly PhaseList[],
  known: readonly KnownTask[],
): Matches {
  const tasks = new Map<Phase, KnownTask>();
  const free = new Set(withoutOtherLists(list, others, known));
  const listOpen = () => list.phases.filter((phase) => !tasks.has(phase));
  const pair = (phase: Phase, task: KnownTask | undefined): void => {
    if (task && !tasks.has(phase) && free.delete(task)) tasks.set(phase, task);
  };
  const pairBy = (
    ofPhase: (phase: Phase) => string,
    ofTask: (task: KnownTask) => string | undefined,
  ): void => {
    const index = new Map<string | undefined, KnownTask[]>();
    for (const task of [...free].sort(compareTasks).reverse())
      cached(index, ofTask(task), () => []).push(task);
    for (const phase of listOpen()) pair(phase, index.get(ofPhase(phase) || '\n')?.pop());
  };
  const isMade = ({ was }: KnownTask) => was !== undefined && list.phases[0]?.series === was.series;
  const ofName = ({ name }: Phase) => getNameKey(name);
  const ofOldName = ({ was }: KnownTask) => was && getNameKey(was.name);
  const ofLabel = (phase: Phase) => toWords(getPhaseLabel(phase));
  const ofOldLabel = ({ record }: KnownTask) => toWords(fieldText(record, 'phase') ?? '');

  // Phases that share a name are told apart by their text.
  const alike = findAlikeTasks(list.phases, [...free].filter(isMade));
  for (const [phase, task] of alike) if (ofName(phase) === ofOldName(task)) pair(phase, task);
  // Where such phases outnumber their tasks, order tells nothing, so a task stays with the phase of its number.
  const surplus = new Map<string | undefined, number>();
  for (const name of listOpen().map(ofName)) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of [...free].map(ofOldName)) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  pairBy(
    (phase) => ((surplus.get(ofName(phase)) ?? 0) > 0 ? ofLabel(phase) : ''),
    (task) => task.was && ofOldLabel(task),
  );
  pairBy(
    ({ name }) => toWords(name),
    ({ was }) => was && toWords(was.name),
  );
  pairBy(ofName, ofOldName);
  for (const [phase, task] of alike) pair(phase, task);
  pairBy(ofLabel, ofOldLabel);
  pairBy(ofName, ({ record }) =>
    getNameKey(readPhaseTitle(getRecordTitle(record))?.name ?? getRecordTitle(record)),
  );
  pairBy(
    (phase) => buildTaskFileName(phase),
    ({ record }) => `${getMarkdownStem(record.path).toLowerCase()}.md`,
  );
  for (const [phase, task] of findTasksInPlace(list.phases, tasks, [...free].filter(isMade)))
    pair(phase, task);
  return { tasks, dropped: [...free].filter(isMade) };
}

/** The tasks of phases that share a number are in the order of their ids, in which they were made. */
function compareTasks(a: KnownTask, b: KnownTask): number {
  const byPhase = Number(!a.was) - Number(!b.was) || (a.was?.order ?? 0) - (b.was?.order ?? 0);
  return byPhase || (a.record.id ?? '').localeCompare(b.record.id ?? '', 'en', { numeric: true });
}

/** Leaves out the tasks of another plan or feature, and of another list in this one. A list that repeats this one is not another. */
function withoutOtherLists(
  list: PhaseList,
  others: readonly PhaseList[],
  known: readonly KnownTask[],
): KnownTask[] {
  const names = new Set(list.phases.map(({ name }) => getNameKey(name)));
  const rivals = others.filter(
    ({ phases }) =>
      phases.filter(({ name }) => names.has(getNameKey(name))).length * 2 <
      Math.min(names.size, phases.length),
  );
  const toKey = ({ series, name, prefix }: PhaseTitle) => `${series} ${getNameKey(name || prefix)}`;
  const own = new Set(list.phases.map(toKey));
  const taken = new Set(rivals.flatMap(({ phases }) => phases.map(toKey)));
  return known.filter(({ record, was, plans }) => {
    const isNear = isSharedArea(record.area) || list.file.includes(`/${record.area}`);
    if (plans.length > 0 ? !plans.includes(list.file) : !isNear) return false;
    return !was || own.has(toKey(was)) || !taken.has(toKey(was));
  });
}

/** The words of a line, whatever its marker and whether or not it is ticked. */
function toLineKey(line: string): string {
  return toWords(line.replace(ITEM, ''));
}

function listPhaseLines(phase: Phase): string[] {
  return listDescendants(phase).map(({ source }) => toLineKey(source));
}

function listTaskLines(record: AegisRecord): string[] {
  const lines = getRecordSource(record, record.syntax.body).split(/[\r\n]+/);
  return lines.filter((line) => !line.startsWith('## ')).map(toLineKey);
}

/** Lists the lines of a phase that its task does not hold. */
export function findMissingLines(phase: Phase, { record }: KnownTask): number[] {
  const held = new Set(
    getRecordSource(record, record.syntax.body)
      .split(/[\r\n]+/)
      .map(toLineKey),
  );
  const missing = listDescendants(phase).filter(
    ({ source }) => toLineKey(source) !== '' && !held.has(toLineKey(source)),
  );
  return [...new Set(missing.map(({ line }) => line))];
}

/** Finds the task that holds most of each phase's lines, or most of whose own lines the phase holds. */
function findAlikeTasks(phases: readonly Phase[], tasks: readonly KnownTask[]): [Phase, KnownTask][] {
  const inPhases = indexOwnLines(phases, listPhaseLines);
  const inTasks = indexOwnLines(tasks, ({ record }) => listTaskLines(record));
  const found: { phase: Phase; task: KnownTask; share: number }[] = [];
  for (const [phase, own] of inPhases.lines) {
    const lines = own.filter((line) => inTasks.owners.get(line) || !inTasks.owners.has(line));
    const shared = new Map<KnownTask | undefined, number>();
    for (const line of lines)
      shared.set(inTasks.owners.get(line), (shared.get(inTasks.owners.get(line)) ?? 0) + 1);
    for (const [task, amount] of shared) {
      // A task's description starts with the phase's name, which is not among the phase's lines.
      const share = task
        ? amount / Math.min(lines.length, Math.max(1, (inTasks.lines.get(task)?.length ?? 0) - 1))
        : 0;
      if (task && share > 0.5) found.push({ phase, task, share });
    }
  }
  return found.sort((a, b) => b.share - a.share).map(({ phase, task }) => [phase, task]);
}

/** Indexes the lines that only one owner has. A line such as `Write tests`, which many have, tells nothing. */
function indexOwnLines<Owner>(all: readonly Owner[], listLines: (owner: Owner) => string[]) {
  const owners = new Map<string, Owner | undefined>();
  for (const owner of all)
    for (const line of new Set(listLines(owner))) owners.set(line, owners.has(line) ? undefined : owner);
  const lines = new Map<Owner, string[]>();
  for (const [line, owner] of owners) if (owner && line !== '') cached(lines, owner, () => []).push(line);
  return { owners, lines };
}

/**
 * Finds the phases that were renamed where they stand: as many phases as tasks are left after the same neighbour.
 * With another name and other text, a phase is a new one.
 */
function findTasksInPlace(
  phases: readonly Phase[],
  matched: ReadonlyMap<Phase, KnownTask>,
  left: readonly KnownTask[],
): [Phase, KnownTask][] {
  const paired = new Set(matched.values());
  const gaps = new Map<KnownTask | undefined, { phases: Phase[]; tasks: KnownTask[] }>();
  const getGap = (after: KnownTask | undefined) => cached(gaps, after, () => ({ phases: [], tasks: [] }));
  let after: KnownTask | undefined;
  for (const phase of phases) {
    if (matched.has(phase)) after = matched.get(phase);
    else getGap(after).phases.push(phase);
  }
  after = undefined;
  for (const task of [...paired, ...left].sort(compareTasks)) {
    if (paired.has(task)) after = task;
    else getGap(after).tasks.push(task);
  }
  return [...gaps.values()].flatMap((gap) =>
    gap.phases.flatMap((phase, index): [Phase, KnownTask][] => {
      const task = gap.phases.length === gap.tasks.length ? gap.tasks[index] : undefined;
      if (!task) return [];
      const [now, before] = [phase, task.was].map((title) => ` ${getNameKey(title?.name ?? '')} `);
      const isBare = phase.children.length === 0 && listTaskLines(task.record).filter(Boolean).length < 2;
      return isBare || now?.includes(before ?? '') || before?.includes(now ?? '') ? [[phase, task]] : [];
    }),
  );
}
