import { finding } from '../../core/diagnostics';
import { count, quote } from '../../core/wording';
import { dependencyCycles, type Edge } from '../engines/order/graph';
import { labelOf, placeAt } from '../engines/places';
import type { Rule } from './rule';

const EDGES_IN_MESSAGE = 12;
const EDGES_AS_PLACES = 100;

/** Dependency Graph, "Cycle Detection": no work waits for itself, or none of it could start. */
export const acyclicDependencies: Rule = (model, report) => {
  for (const cycle of dependencyCycles(model)) {
    const [first] = cycle;
    if (!first) continue;
    const { project } = first.declaredBy;
    const name = (edge: Edge, end: 'needed' | 'dependent'): string => labelOf(edge[end], project);
    const describe = (edge: Edge): string =>
      `${quote(name(edge, 'dependent'))} needs ${quote(name(edge, 'needed'))}`;

    const shown = cycle.slice(0, EDGES_IN_MESSAGE);
    const hidden = cycle.length - shown.length;
    const path = [
      ...shown.map((edge) => name(edge, 'dependent')),
      ...(hidden ? ['…'] : []),
      name(first, 'dependent'),
    ];
    const steps = shown.map((edge) => {
      const { file, line } = placeAt(model, edge.declaredBy, edge.reference.node);
      return `${describe(edge)} (${file}:${line})`;
    });
    if (hidden) steps.push(`and ${count(hidden, 'more edge')}`);
    const advice =
      cycle.length === 1
        ? 'Remove this dependency.'
        : 'Remove one of these, or mark it `| uses`, which orders nothing.';
    const message = `Dependency cycle: ${path.join(' → ')}. ${steps.join(', ')}. ${advice}`;

    const related = cycle.slice(0, EDGES_AS_PLACES).map((edge) => {
      const { start, end } = edge.reference.node;
      return { file: edge.declaredBy.file, start, end, message: `${describe(edge)}.` };
    });
    report(first.declaredBy, { ...finding('dependency-cycle', first.reference.node, message), related });
  }
};
