import { baseName, type Edit, toTextEdit } from '../../core';
import { chooseIdPrefix, createIdGenerator } from '../file-names';
import { findTemplate, PLAN_FILE } from '../layout';
import type { AegisTree } from '../model';
import { planChain } from '../plan/chain';
import { describeList, type ListChoice, rankLists } from '../plan/choose-list';
import { describeChanges, listWarnings } from '../plan/describe-changes';
import { findLeftOut, isLeftOut, type LeftOut } from '../plan/left-out';
import { findMissingLines, listKnownTasks, type Matches, matchTasks } from '../plan/match-tasks';
import { mendTask } from '../plan/mend-task';
import type { PassedOver, PhaseList } from '../plan/phase';
import { getPhaseLabel } from '../plan/phase-title';
import { type Plan, readPlans } from '../plan/plans';
import { buildTaskBody } from '../plan/task-body';
import { toWords } from '../plan/words';
import { fieldText, getRecordLabel } from '../record';
import { findErrorAfterEdits, type OperationContext, type Outcome, requireTimestamp } from './outcome';
import { buildFrontMatter, chooseArea, createFileNamer, type TaskFields } from './phase-task';

export interface PlanRequest extends OperationContext {
  /** The `key` of one of the outcome's `lists`. Without it, the best list is used. */
  list?: string;
}

/** One phase of the plan, for the preview. */
export interface PlannedTask extends TaskFields {
  /** A task for this phase is there already, at `file`. */
  exists: boolean;
  /** A new task's text, below its front matter. */
  body: string;
  /** A new task's checkboxes. */
  checklist: string[];
  /** What changes in a task that exists. */
  changes: string[];
  /** The lines of the plan that a task that exists does not hold. Its text is never rewritten. */
  missing: number[];
  warnings: string[];
}

export interface PlanPreview {
  /** The list that is used. */
  chosen: ListChoice;
  preview: PlannedTask[];
  /** The tasks whose phases are gone. They are kept as they are. */
  dropped: { id: string; phase: string }[];
  leftOut: LeftOut[];
  passedOver: PassedOver[];
}

/**
 * Creates a task for each phase that has none, and mends the `phase` and `dependencies` of those that exist.
 * `lists` has every list of phases, the best first, even when the chosen one is refused.
 */
export function planToTasks(
  tree: AegisTree,
  request: PlanRequest,
): Outcome<PlanPreview> & { lists: ListChoice[] } {
  if (tree.plan !== undefined && !tree.files.get(tree.plan)?.syntax)
    return { refused: `${tree.plan} cannot be read. Fix its error first.`, lists: [] };
  const plans = readPlans(tree);
  const known = listKnownTasks(tree, new Set(plans.map(({ file }) => file)));
  const ranked = rankLists(plans, known);
  const lists = ranked.map(describeList);
  const list = ranked[request.list === undefined ? 0 : lists.findIndex(({ key }) => key === request.list)];
  const plan = plans.find(({ file }) => file === list?.file);
  if (!list || !plan)
    return {
      refused:
        lists.length > 0
          ? 'That list is no longer in the plan. Choose another.'
          : explainNoPhase(tree, plans),
      lists,
    };

  const matches = matchTasks(
    list,
    plan.lists.filter((other) => other !== list),
    known,
  );
  const { preview, edits } = buildTasks(tree, list, matches, requireTimestamp(request));
  const written = edits.map(({ file }) => file);
  const error = findErrorAfterEdits(tree, edits, written, request);
  if (error) return { refused: `Nothing was changed, since a task would have an error. ${error}`, lists };
  const leftOut = findLeftOut(plan, list.phases);
  return {
    edits,
    open: written[0] ?? list.file,
    lists,
    chosen: describeList(list),
    preview,
    dropped: matches.dropped.map(({ record }) => ({
      id: getRecordLabel(record),
      phase: fieldText(record, 'phase') ?? baseName(record.path),
    })),
    leftOut,
    passedOver: plan.passedOver.filter(({ line }) => isLeftOut(leftOut, line)),
  };
}

function explainNoPhase({ folder, plan }: AegisTree, plans: readonly Plan[]): string {
  if (plan === undefined) return `There is no plan. Write one as ${folder}plan/${PLAN_FILE}.`;
  const [near] = plans[0]?.passedOver ?? [];
  const hint = near ? ` Line ${near.line} looks like one. ${near.reason}` : '';
  return `${plan} has no phase.${hint} Write a heading such as \`### Phase 1: Name\`, with its steps below it.`;
}

function buildTasks(
  tree: AegisTree,
  { file: plan, phases }: PhaseList,
  matches: Matches,
  timestamp: string,
): { preview: PlannedTask[]; edits: Edit[] } {
  const entries = phases.map((phase) => {
    const task = matches.tasks.get(phase);
    const isRelabelled =
      task?.was !== undefined &&
      toWords(fieldText(task.record, 'phase') ?? '') !== toWords(getPhaseLabel(phase));
    return { phase, task, isRelabelled };
  });
  const area = chooseArea(tree, plan, entries.find(({ task }) => task?.was)?.task?.record);
  const nextId = createIdGenerator(tree, chooseIdPrefix(tree, area, 'TASK'));
  const nextFile = createFileNamer(tree, area);
  const template = tree.files.get(findTemplate([...tree.files.keys()], tree.folder, 'task', area) ?? '')
    ?.lines.text;
  const ids = new Map<string | undefined, number>();
  for (const { id } of tree.records) ids.set(id, (ids.get(id) ?? 0) + 1);
  // An id that two records have would name neither.
  const spellReference = ({ id, file }: PlannedTask): string =>
    (ids.get(id) ?? 0) > 1 ? file.slice(tree.folder.length) : id;
  const preview: PlannedTask[] = [];
  const edits: Edit[] = [];
  for (const [index, link] of planChain(entries, matches.dropped, tree).entries()) {
    const { phase, task: known } = link;
    const previous = preview.at(-1);
    const before = previous ? spellReference(previous) : null;
    const body = known ? undefined : buildTaskBody(phase);
    const task: PlannedTask = {
      phase: getPhaseLabel(phase),
      title: phase.name || phase.prefix,
      id: known ? getRecordLabel(known.record) : nextId(),
      file: known?.record.path ?? nextFile(phase),
      priority: index === 0 ? 'high' : index === phases.length - 1 ? 'low' : 'medium',
      dependsOn: link.obstacle ? null : before,
      exists: known !== undefined,
      body: body?.text ?? '',
      checklist: body?.steps ?? [],
      changes: known ? describeChanges(known.record, link, before) : [],
      missing: known ? findMissingLines(phase, known) : [],
      warnings: listWarnings(link, before, entries[index - 1]?.task),
    };
    preview.push(task);
    if (!known) {
      edits.push({
        kind: 'create',
        file: task.file,
        text: `${buildFrontMatter(tree, task, plan, template, timestamp)}\n${task.body}`,
      });
      continue;
    }
    const changes = {
      phase: link.isRelabelled ? task.phase : undefined,
      added: (link.adds && before) || undefined,
      removed: link.removed?.reference,
    };
    for (const edit of mendTask(known.record, changes))
      edits.push(toTextEdit(task.file, known.record.lines, edit));
  }
  return { preview, edits };
}
