import { finding } from '../../core/diagnostics/diagnostic';
import { type CycleStep, describeCycle } from '../../core/graph/cycle-report';
import type { Edge } from '../engines/order/edges';
import { dependencyCycles } from '../engines/order/graph';
import { labelOf, placeAt } from '../engines/places';
import type { Rule } from './rule';

/** Dependency Graph, "Cycle Detection": no work waits for itself, or none of it could start. */
export const acyclicDependencies: Rule = (model, report) => {
  for (const cycle of dependencyCycles(model)) {
    const [first] = cycle;
    if (!first) continue;
    const { project } = first.declaredBy;
    const stepOf = ({ dependent, needed, declaredBy, reference: { node } }: Edge): CycleStep => {
      const { file, line } = placeAt(model, declaredBy, node);
      const names = { dependent: labelOf(dependent, project), needed: labelOf(needed, project) };
      return { ...names, file, line, start: node.start, end: node.end };
    };
    const advice = 'Remove one of these, or mark it `| uses`, which orders nothing.';
    const { message, related } = describeCycle(cycle, stepOf, advice);
    report(first.declaredBy, { ...finding('dependency-cycle', first.reference.node, message), related });
  }
};
