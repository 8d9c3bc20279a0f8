import { type CycleStep, describeCycle, finding } from '../../core';
import type { Edge } from '../engines/order/edges';
import { findDependencyCycles } from '../engines/order/graph';
import { getObjectLabel, getSpanLocation } from '../engines/places';
import type { Rule } from '../model';

/** Dependency Graph, "Cycle Detection": no work waits for itself, or none of it could start. */
export const acyclicDependencies: Rule = (model, report) => {
  for (const cycle of findDependencyCycles(model)) {
    const [first] = cycle;
    if (!first) continue;
    const { project } = first.declaredBy;
    const toCycleStep = ({ dependent, needed, declaredBy, reference: { node } }: Edge): CycleStep => {
      const { file, line } = getSpanLocation(model, declaredBy, node);
      const names = {
        dependent: getObjectLabel(dependent, project),
        needed: getObjectLabel(needed, project),
      };
      return { ...names, file, line, start: node.start, end: node.end };
    };
    const advice = 'Remove one of these, or mark it `| uses`, which orders nothing.';
    const { message, related } = describeCycle(cycle, toCycleStep, advice);
    report(first.declaredBy, { ...finding('dependency-cycle', first.reference.node, message), related });
  }
};
