import type { Priority } from '../priority';
import { frontMatterText, yamlList, yamlText } from '../syntax/write';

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
