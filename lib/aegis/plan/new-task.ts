import { baseName } from '../../core';
import type { AegisTree } from '../model';
import type { Priority } from '../priority';
import { frontMatterText, yamlList, yamlText } from '../syntax/write';
import { buildTaskFileName } from './match-tasks';
import type { Phase } from './phase';

export interface TaskFields {
  id: string;
  title: string;
  priority: Priority;
  /** Such as `Phase 1: Name`. */
  phase: string;
  dependsOn: string | null;
}

/** `plan` is the reference to the plan. */
export function buildFrontMatter(task: TaskFields, plan: string, timestamp: string): string {
  return frontMatterText(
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
}

/** Names each new task's file unlike that of any other task, so that it can move to every status folder. */
export function createFileNamer({ folder, files }: AegisTree): (phase: Phase) => string {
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
    return `${folder}tasks/planned/${name}`;
  };
}
