import { listRunnables } from '../../alp/simulation/runnables';
import type { Snapshot } from '../../analysis';
import { bestMatches } from '../../core';

/** What a run is of. */
export type RunTarget = { kind: 'project' } | { kind: 'workflow' | 'task'; id: string; name?: string };

const MAX_LISTED_TARGETS = 100;

/** Finds what can be run, by its id, name or kind. */
export function findRunTargets({ analysis }: Snapshot, query: string): { items: RunTarget[]; total: number } {
  const all: RunTarget[] = [
    { kind: 'project' },
    ...listRunnables(analysis.model).map(({ kind, id, name }) => ({ kind, id, name })),
  ];
  const found = bestMatches(query.trim(), all, (target) =>
    target.kind === 'project' ? ['the whole project'] : [target.id, target.name ?? '', target.kind],
  );
  return { items: found.slice(0, MAX_LISTED_TARGETS), total: found.length };
}
