import { type CycleStep, describeCycle, finding, quote } from '../../core';
import type { Dependency } from '../model';
import { getRecordAnchor, getRecordLabel } from '../record';
import { statusPhrase } from '../transitions';
import { removalFix } from './fixes';
import type { TreeRule } from './rule';

/** Task State Management: no task waits for itself, and an active one has nothing left to wait for. */
export const orderedDependencies: TreeRule = ({ graph }, report) => {
  for (const cycle of graph.cycles) {
    const [first] = cycle;
    if (!first) continue;
    const advice = 'Remove one of these, or move it to `references`.';
    const { message, related } = describeCycle(cycle, toCycleStep, advice);
    const fix = removalFix(first.dependent, first.reference);
    const found = finding('aegis-dependency-cycle', first.reference, message, fix);
    report(first.dependent.path, { ...found, related });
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

function toCycleStep({ dependent, needed, reference: { start, end } }: Dependency): CycleStep {
  const { path: file, lines } = dependent;
  const { line } = lines.position(start);
  return { dependent: getRecordLabel(dependent), needed: getRecordLabel(needed), file, line, start, end };
}
