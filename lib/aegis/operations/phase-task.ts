import { baseName } from '../../core';
import { getArea } from '../areas';
import { PLAN_FILE } from '../layout';
import type { AegisRecord, AegisTree } from '../model';
import { buildTaskFileName } from '../plan/match-tasks';
import type { Phase } from '../plan/phase';
import type { Priority } from '../priority';
import { Source } from '../source';
import { listAreas } from '../summary';
import { frontMatterText, yamlList, yamlText } from '../syntax/write';
import { fillTemplate } from './fill-template';

export interface TaskFields {
  id: string;
  file: string;
  title: string;
  priority: Priority;
  /** Such as `Phase 1: Name`. */
  phase: string;
  dependsOn: string | null;
}

/** Where a plan's new tasks go: beside its other tasks, or else in the plan's own feature, or else in the usual place. */
export function chooseArea(tree: AegisTree, plan: string, made: AegisRecord | undefined): string {
  const own = plan.startsWith(tree.folder) ? getArea(plan.slice(tree.folder.length)) : '';
  return made?.area ?? (own || (listAreas(tree)[0] ?? ''));
}

/**
 * `plan` is the plan's path. Of the tree's template a task takes the other fields, such as `type`. The template's body
 * would only add dummy steps to the phase's own.
 */
export function buildFrontMatter(
  { folder }: AegisTree,
  task: TaskFields,
  plan: string,
  template: string | undefined,
  timestamp: string,
): string {
  const own = new Map(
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
      references: yamlList([plan.startsWith(folder) ? plan.slice(folder.length) : PLAN_FILE]),
    }),
  );
  if (template === undefined) return frontMatterText(own);
  const { text } = fillTemplate(folder, task.file, template, { ...task, timestamp, resolves: () => false });
  const fields = [...(new Source(folder, task.file, text).record?.fields ?? [])];
  const others = fields.flatMap(([name, { start, end }]) =>
    own.has(name) ? [] : `${text.slice(start, end).trimEnd().replaceAll('\r\n', '\n')}\n`,
  );
  return frontMatterText(own).replace(/---\n$/, (closing) => others.join('') + closing);
}

/** Names each new task's file unlike that of any other task, so that it can move to every status folder. */
export function createFileNamer({ folder, files }: AegisTree, area: string): (phase: Phase) => string {
  // File names are lower-cased, because many file systems ignore case.
  const taken = new Set([...files.keys()].map((path) => baseName(path).toLowerCase()));
  const repeats = new Map<string, number>();
  return (phase) => {
    const plain = buildTaskFileName(phase);
    let name = plain;
    while (taken.has(name)) {
      repeats.set(plain, (repeats.get(plain) ?? 1) + 1);
      name = plain.replace(/\.md$/, `-${repeats.get(plain)}.md`);
    }
    taken.add(name);
    return `${folder}${area}tasks/planned/${name}`;
  };
}
