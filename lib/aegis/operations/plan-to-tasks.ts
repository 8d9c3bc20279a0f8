import { baseName, type Edit } from '../../core';
import { buildFileName, createIdGenerator } from '../file-names';
import { PLAN_FILE } from '../layout';
import type { AegisRecord, AegisTree } from '../model';
import { findMalformedPhaseLines, findPhases, type Phase } from '../phases';
import { fieldText, getRecordLabel } from '../record';
import { frontMatterText, oneLine, yamlList, yamlText } from '../syntax/write';
import { findErrorAfterEdits, type OperationContext, type Outcome, requireTimestamp } from './outcome';

/** One phase of the plan, for the preview. */
export interface PlannedTask {
  /** `Phase 1: Name`. */
  phase: string;
  title: string;
  id: string;
  file: string;
  priority: 'high' | 'medium' | 'low';
  dependsOn: string | null;
  checklist: string[];
  /** A task for this phase is there already, at `file`, and is left alone. */
  exists: boolean;
}

/**
 * Creates a task for each phase of the plan that has none, so a second run gives no edits.
 * `passedOver` lists the lines that look like a phase's heading but are not read as one.
 */
export function planToTasks(
  tree: AegisTree,
  context: OperationContext,
): Outcome<{ preview: PlannedTask[]; passedOver: number[] }> {
  const { folder, plan } = tree;
  if (plan === undefined) return { refused: `There is no plan. Write one as ${folder}plan/${PLAN_FILE}.` };
  const { syntax, lines } = tree.files.get(plan) ?? {};
  if (!syntax || !lines) return { refused: `${plan} cannot be read. Fix its error first.` };
  const phases = findPhases(syntax);
  if (phases.length === 0) {
    return {
      refused: `${plan} has no phase. Write a heading such as \`### Phase 1: Name\` under one that starts with \`Implementation\`.`,
    };
  }

  const known = indexTasks(tree.graph.tasks);
  const nextId = createIdGenerator(tree, 'TASK');
  const timestamp = requireTimestamp(context);
  const preview: PlannedTask[] = [];
  const edits: Edit[] = [];
  const repeats = new Map<string, number>();
  for (const [index, phase] of phases.entries()) {
    const label = `Phase ${phase.number}: ${phase.name}`;
    const plainName = buildFileName(String(phase.number).padStart(2, '0'), phase.name);
    // Two phases may have one number and name; each still gets a task.
    const repeat = (repeats.get(plainName) ?? 0) + 1;
    repeats.set(plainName, repeat);
    const name = repeat === 1 ? plainName : plainName.replace(/\.md$/, `-${repeat}.md`);
    const existing = known.get(name) ?? (repeat === 1 ? known.get(label) : undefined);
    const task: PlannedTask = {
      phase: label,
      title: phase.name,
      id: existing ? getRecordLabel(existing) : nextId(),
      file: existing?.path ?? `${folder}tasks/planned/${name}`,
      priority: index === 0 ? 'high' : index === phases.length - 1 ? 'low' : 'medium',
      dependsOn: preview.at(-1)?.id ?? null,
      checklist: phase.items.map(({ text }) => text),
      exists: existing !== undefined,
    };
    preview.push(task);
    if (existing) continue;
    const source = plan.startsWith(folder) ? plan.slice(folder.length) : PLAN_FILE;
    edits.push({ kind: 'create', file: task.file, text: taskText(task, phase, source, timestamp) });
  }
  const written = edits.map(({ file }) => file);
  const error = findErrorAfterEdits(tree, edits, written, context);
  return error
    ? { refused: `No task was made, since one would have an error. ${error}` }
    : {
        edits,
        open: written[0] ?? plan,
        preview,
        passedOver: findMalformedPhaseLines(syntax, lines, phases),
      };
}

/** Indexes tasks by file name and by `phase`, so that a task is found after it has moved or been renamed. */
function indexTasks(tasks: readonly AegisRecord[]): Map<string | undefined, AegisRecord> {
  // File names are lower-cased, because many file systems ignore case.
  const listKeys = (task: AegisRecord) => [fieldText(task, 'phase'), baseName(task.path).toLowerCase()];
  return new Map(tasks.flatMap((task) => listKeys(task).map((key) => [key, task])));
}

function taskText(task: PlannedTask, { items, remark }: Phase, plan: string, timestamp: string): string {
  const frontMatter = frontMatterText(
    Object.entries({
      id: task.id,
      title: yamlText(task.title),
      created: timestamp,
      updated: timestamp,
      memory_types: '[procedural, working]',
      status: 'planned',
      priority: task.priority,
      phase: yamlText(task.phase),
      dependencies: yamlList(task.dependsOn === null ? [] : [task.dependsOn]),
      references: yamlList([plan]),
    }),
  );
  const steps = items.map(
    ({ text, depth, checked }) => `${'  '.repeat(depth)}- [${checked ? 'x' : ' '}] ${oneLine(text)}\n`,
  );
  return `${frontMatter}\n## Description\n\n${task.phase}${remark && ` ${remark}`}\n\n## Implementation\n${steps.length > 0 ? '\n' : ''}${steps.join('')}`;
}
