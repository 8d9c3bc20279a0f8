import { type Code, type CycleStep, describeCycle, finding, quote } from '../../core';
import type { AegisTree, Dependency, TaskGraph } from '../model';
import { getRecordAnchor, getRecordLabel } from '../record';
import { buildTaskGraph } from '../task-graph';
import { statusPhrase } from '../transitions';
import { removalFix } from './fixes';
import type { TreeRule } from './rule';

/** Task State Management: no task waits for itself, and an active one has nothing left to wait for. */
export const orderedDependencies: TreeRule = (tree, report) => {
  const { graph } = tree;
  const reportCycle = (code: Code, cycle: readonly Dependency[], advice: string): void => {
    const [first] = cycle;
    if (!first) return;
    const { message, related } = describeCycle(cycle, toCycleStep, advice);
    const fix = removalFix(first.dependent, first.reference);
    report(first.dependent.path, { ...finding(code, first.reference, message, fix), related });
  };
  for (const cycle of graph.cycles.length > 0 ? findDeclaredCycles(tree) : [])
    reportCycle('aegis-dependency-cycle', cycle, 'Remove one of these, or move it to `references`.');
  // Prose can be misread, so a cycle that needs a `## Dependencies` section is no error.
  for (const cycle of graph.cycles) {
    const at = cycle.findIndex(({ reference }) => reference.isInBody);
    const advice = 'If this task does not wait for that one, mark the item as related.';
    if (at !== -1)
      reportCycle('aegis-listed-dependency-cycle', [...cycle.slice(at), ...cycle.slice(0, at)], advice);
  }
  for (const { dependent, needed, reference, inCycle } of graph.dependencies) {
    if (inCycle || dependent.status !== 'active' || needed.status === 'completed') continue;
    const statusClause = `${quote(getRecordLabel(needed))} is ${statusPhrase(needed.status)}`;
    const message = `Expected the dependencies of an active task to be completed, but ${statusClause}. Finish that first, put this task on hold, or remove the dependency.`;
    const related = [{ file: needed.path, ...getRecordAnchor(needed), message: `${statusClause}.` }];
    const fix = removalFix(dependent, reference);
    report(dependent.path, { ...finding('aegis-unfinished-dependency', reference, message, fix), related });
  }
};

/** Finds the cycles that the `dependencies` fields make by themselves. */
function findDeclaredCycles({ records, links }: AegisTree): TaskGraph['cycles'] {
  const declared = Array.from(
    links,
    ([from, all]) => [from, all.filter(({ reference }) => !reference.isInBody)] as const,
  );
  return buildTaskGraph({ records, links: new Map(declared) }).cycles;
}

function toCycleStep({ dependent, needed, reference: { start, end } }: Dependency): CycleStep {
  const { path: file, lines } = dependent;
  const { line } = lines.position(start);
  return { dependent: getRecordLabel(dependent), needed: getRecordLabel(needed), file, line, start, end };
}
