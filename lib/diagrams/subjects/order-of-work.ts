import { isOrdering } from '../../alp/engines/order/edges';
import type { DependencyStatus, PlanEdge, PlanNode, WorkPlan } from '../../alp/engines/order/plan';
import { PENDING } from '../../alp/engines/progress';
import { STATUS_MARKERS } from '../../alp/schema/statuses';
import { computeDepths, digraph, findComponents, read } from '../../core';
import { type Diagram, type DiagramEdge, type DiagramNode, type Layer, type Line, MARKS } from '../diagram';
import { oneLine } from '../layout/caption';
import { explainPlanNode, type Wording } from './explain-node';
import { createKeyGenerator, toNodeStatus } from './objects';

/** A plan, with the descriptions that differ between ALP and Aegis. */
export interface Work extends Wording {
  plan: WorkPlan;
  describe(node: PlanNode): Description;
  getNodeReadiness(node: PlanNode): DependencyStatus;
  /** Orders the nodes of a wave, where edges leave a choice. By default they stay in the plan's order. */
  compareNodes?(a: PlanNode, b: PlanNode): number;
  /** Fits a user's text to a node. The default suits the Graph pane. */
  toLabel?(text: string): string;
}

interface Description {
  /** Identifies the node even after an edit moves it. */
  identity: string;
  title: string;
  /** Text shown after the node's name. */
  remark?: string;
  facets: Readonly<Record<string, readonly string[]>>;
}

const LINES = new Map<string, Line>([
  ['requires', 'dashed'],
  ['uses', 'dotted'],
  ['implements', 'dash-dot'],
  ['extends', 'hollow'],
]);

/** Every node of a plan, with a column for each wave. */
export function buildWorkDiagram(work: Work): Diagram {
  const { plan, statusName, toLabel = oneLine } = work;
  const inCycle = new Set(plan.edges.flatMap((edge) => (edge.inCycle ? edge.to : [])));
  const { layers, layerOf } = assignLayers(plan, inCycle);
  // A critical path of only one node is not marked.
  const critical = new Map(
    plan.criticalPath.length > 1 ? plan.criticalPath.map((index, at) => [index, at]) : [],
  );
  const ready = new Set(plan.ready);
  const held = new Set(plan.edges.flatMap((edge) => (edge.holds ? edge.to : [])));
  const makeKey = createKeyGenerator();

  function toNode(node: PlanNode): DiagramNode {
    const { index, name, place, status: marker } = node;
    const { identity, title, remark, facets } = work.describe(node);
    const mark = inCycle.has(index) ? 'cycle' : critical.has(index) ? 'critical' : undefined;
    const own = toNodeStatus(marker, statusName);
    let status = own;
    if (ready.has(index)) status = { marker, words: 'ready', tone: 'ready' };
    else if (marker === PENDING && held.has(index)) status = { marker, words: 'waiting', tone: 'plain' };
    return {
      key: makeKey(identity),
      place,
      layer: layerOf.get(index) ?? 0,
      title: toLabel(title),
      lines: [name ?? '', remark ?? ''].map(toLabel).filter(Boolean),
      status,
      mark,
      facets: {
        status: [own?.words, status?.words, mark && MARKS[mark]].filter((word) => word !== undefined),
        ...facets,
      },
    };
  }

  // Members of a cycle come in the order of its edges, so that it can be followed down its column.
  const cyclePositions = new Map(
    plan.cycles.flatMap((cycle) => cycle.toReversed()).map((index, at) => [index, at]),
  );
  const getCyclePosition = ({ index }: PlanNode): number => cyclePositions.get(index) ?? cyclePositions.size;
  const sorted = plan.nodes.toSorted(
    (a, b) => getCyclePosition(a) - getCyclePosition(b) || (work.compareNodes?.(a, b) ?? 0),
  );
  const nodes = new Map(sorted.map((node) => [node.index, toNode(node)]));

  function toEdge({ from, to, type, inCycle }: PlanEdge): DiagramEdge {
    const ordersWork = isOrdering({ type });
    const isCritical = ordersWork && critical.get(from) === (critical.get(to) ?? 0) - 1;
    return {
      from: nodes.get(from)?.key ?? '',
      to: nodes.get(to)?.key ?? '',
      type,
      line: LINES.get(type) ?? 'solid',
      ordersWork,
      mark: inCycle ? 'cycle' : isCritical ? 'critical' : undefined,
    };
  }

  const all = [...nodes.values()];
  const statuses = ['ready', ...[...STATUS_MARKERS.keys()].map(statusName), MARKS.critical, MARKS.cycle];
  // One edge may be declared at both of its ends.
  const uniqueEdges = new Map(plan.edges.map((edge) => [`${edge.from} ${edge.to} ${edge.type}`, edge]));
  return {
    flow: 'across',
    layers,
    nodes: all,
    edges: [...uniqueEdges.values()].map(toEdge),
    noun: plan.nodes.every(({ type }) => type === 'task') ? 'task' : 'object',
    facets: Object.keys(all[0]?.facets ?? {}).map((name) => {
      const used = new Set(all.flatMap(({ facets }) => facets?.[name] ?? []));
      const order = name === 'status' ? statuses.toSpliced(2, 0, 'waiting') : [...used];
      return { name, values: order.filter((value) => used.has(value)) };
    }),
    explain(node) {
      const subject = plan.nodes.find(({ index }) => nodes.get(index) === node);
      if (!subject) throw new Error(`${node.title} is not in this graph.`);
      return explainPlanNode(plan, subject, work.getNodeReadiness(subject), nodes, work);
    },
  };
}

/** Assigns the layers: nodes outside the order of work, then the waves, then nodes in or after a cycle. */
function assignLayers(plan: WorkPlan, inCycle: ReadonlySet<number>) {
  const layers: Layer[] = [{ heading: 'Not ordered' }];
  const layerOf = new Map<number, number>();
  for (const wave of plan.waves) {
    for (const index of wave) layerOf.set(index, layers.length);
    layers.push({ heading: `Wave ${layers.length}` });
  }

  // Collapsing each cycle into one node leaves an acyclic graph, whose depths give the remaining layers.
  const stuck = new Map(plan.unordered.map((index, number) => [index, number]));
  const buildSubgraph = (edges: PlanEdge[], toGraphNode: (number: number) => number) => {
    const ends = (end: 'from' | 'to') =>
      Int32Array.from(edges, (edge) => toGraphNode(stuck.get(edge[end]) ?? 0));
    return digraph(stuck.size, ends('from'), ends('to'));
  };
  const edges = plan.edges.filter((edge) => isOrdering(edge) && stuck.has(edge.from));
  const component = findComponents(buildSubgraph(edges, (number) => number));
  const between = edges.filter((edge) => !edge.inCycle);
  const depths = computeDepths(buildSubgraph(between, (number) => read(component, number)));
  const first = layers.length;
  for (const [index, number] of stuck) {
    const layer = first + read(depths, read(component, number));
    while (layers.length <= layer) layers.push({ heading: 'After a cycle' });
    if (inCycle.has(index)) layers[layer] = { heading: 'Cycle', keepsOrder: true };
    layerOf.set(index, layer);
  }
  return { layers, layerOf };
}
