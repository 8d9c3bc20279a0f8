import type { Models } from '../../analysis';
import type { Graph } from '../diagram';
import { buildAegisWork } from '../subjects/aegis-tasks';
import { buildDependencyWork } from '../subjects/dependencies';
import { buildWorkDiagram, type Work } from '../subjects/order-of-work';
import { toDot } from './dot';
import { toMermaid } from './mermaid';
import { printPlanJson, printPlanText } from './plan-text';
import { filterPlan, joinPlans } from './plans';

export const GRAPH_FORMATS = ['text', 'mermaid', 'dot', 'json'] as const;

export type GraphFormat = (typeof GRAPH_FORMATS)[number];

export interface GraphScope {
  /** Whether a file's nodes are printed. Their neighbours are printed with them. */
  covers(file: string): boolean;
  /** The path to print for a file. */
  show(file: string): string;
}

/** Prints the ALP dependencies and the Aegis tasks of a tree as one graph. */
export function printGraph(
  { model, aegisTrees }: Pick<Models, 'model' | 'aegisTrees'>,
  format: GraphFormat,
  scope: GraphScope,
): string {
  const works = [buildDependencyWork(model), ...aegisTrees.map(buildAegisWork)].map((work) => ({
    ...work,
    plan: filterPlan(work.plan, ({ place }) => scope.covers(place.file)),
  }));
  if (format === 'mermaid') return toMermaid(joinDiagrams(works));
  if (format === 'dot') return toDot(joinDiagrams(works));
  const plan = joinPlans(works.map(({ plan }) => plan));
  return format === 'json' ? printPlanJson(plan, (file) => scope.show(file)) : printPlanText(plan);
}

/** Merges the Graph pane's diagrams, but with uncut names and with ids as the other formats spell them. */
function joinDiagrams(works: readonly Work[]): Graph {
  const diagrams = works.map((work, part) =>
    buildWorkDiagram({
      ...work,
      describe: (node) => ({ ...work.describe(node), identity: `${part} ${node.index}`, title: node.label }),
      toLabel: (text) => text,
    }),
  );
  const nodes = diagrams.flatMap((diagram) => diagram.nodes);
  const edges = diagrams.flatMap((diagram) => diagram.edges);
  return { flow: 'across', nodes, edges };
}
