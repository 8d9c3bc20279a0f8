import { tasksByFeature } from '../../../alp/engines/membership';
import { graphOf, isOrdering } from '../../../alp/engines/order/graph';
import { type PlanEdge, type PlanNode, planOf, type WorkPlan } from '../../../alp/engines/order/plan';
import { PENDING, statusName } from '../../../alp/engines/progress';
import type { AlpObject, Model } from '../../../alp/model';
import { STATUS_MARKERS } from '../../../alp/schema/statuses';
import { depthsOf } from '../../../core/graph/depths';
import { digraph, read } from '../../../core/graph/digraph';
import { cached } from '../../../core/memo';
import { type Diagram, type DiagramEdge, type DiagramNode, type Layer, type Line, MARKS } from '../diagram';
import { oneLine } from '../layout/caption';
import { keyMaker, nameOf, statusFor, titleOf } from './objects';
import { explainStanding } from './standing';

const LINES = new Map<string, Line>([
  ['requires', 'dashed'],
  ['uses', 'dotted'],
  ['implements', 'dash-dot'],
  ['extends', 'hollow'],
]);

const STATUSES = ['ready', ...[...STATUS_MARKERS.keys()].map(statusName), MARKS.critical, MARKS.cycle];

/** Every task and whatever is at the end of an edge, with a column for each wave. */
export function dependencyDiagram(model: Model): Diagram {
  const plan = planOf(model);
  const inCycle = new Set(plan.edges.flatMap((edge) => (edge.inCycle ? edge.to : [])));
  const { layers, layerOf } = layersOf(model, plan, inCycle);
  // A path of one step is no path.
  const critical = new Map(
    plan.criticalPath.length > 1 ? plan.criticalPath.map((index, at) => [index, at]) : [],
  );
  const ready = new Set(plan.ready);
  const held = new Set(plan.edges.flatMap((edge) => (edge.holds ? edge.to : [])));
  const features = featuresByObject(model);
  const hasProjects = new Set(plan.nodes.map(({ index }) => model.objects[index]?.project)).size > 1;
  const keyOf = keyMaker();

  function toNode({ index, type, name, place, status: marker }: PlanNode, object: AlpObject): DiagramNode {
    const mark = inCycle.has(index) ? 'cycle' : critical.has(index) ? 'critical' : undefined;
    const project = hasProjects ? oneLine(object.project.id ?? object.file) : '';
    const own = statusFor(marker);
    let status = own;
    if (ready.has(index)) status = { marker, words: 'ready', tone: 'ready' };
    else if (marker === PENDING && held.has(index)) status = { marker, words: 'waiting', tone: 'plain' };
    const kind = [type !== 'task' && `@${type}`, project && `in ${project}`].filter(Boolean).join(' ');
    return {
      key: keyOf(nameOf(object)),
      place,
      layer: layerOf.get(index) ?? 0,
      title: oneLine(object.id ?? `@${type}`),
      lines: [name ?? '', kind].map(oneLine).filter(Boolean),
      status,
      mark,
      facets: {
        status: [own?.words, status?.words, mark && MARKS[mark]].filter((word) => word !== undefined),
        feature: features.get(object) ?? [],
        project: project ? [project] : [],
      },
    };
  }

  const nodes = new Map<number, DiagramNode>();
  // Members of a cycle come in the order of its edges, so that it can be followed down its column.
  const turns = new Map(plan.cycles.flatMap((cycle) => cycle.toReversed()).map((index, at) => [index, at]));
  const turnOf = ({ index }: PlanNode): number => turns.get(index) ?? turns.size;
  for (const node of plan.nodes.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const object = model.objects[node.index];
    if (object) nodes.set(node.index, toNode(node, object));
  }

  function toEdge({ from, to, type, inCycle }: PlanEdge): DiagramEdge {
    const isCritical = isOrdering({ type }) && critical.get(from) === (critical.get(to) ?? 0) - 1;
    return {
      from: nodes.get(from)?.key ?? '',
      to: nodes.get(to)?.key ?? '',
      type,
      line: LINES.get(type) ?? 'solid',
      mark: inCycle ? 'cycle' : isCritical ? 'critical' : undefined,
    };
  }

  const all = [...nodes.values()];
  const valuesOf = (name: string): Set<string> => new Set(all.flatMap(({ facets }) => facets?.[name] ?? []));
  const statuses = valuesOf('status');
  return {
    flow: 'across',
    layers,
    nodes: all,
    // One edge may be declared at both of its ends.
    edges: [
      ...new Map(plan.edges.map((edge) => [`${edge.from} ${edge.to} ${edge.type}`, edge])).values(),
    ].map(toEdge),
    noun: plan.nodes.every(({ type }) => type === 'task') ? 'task' : 'object',
    facets: [
      { name: 'status', values: STATUSES.toSpliced(2, 0, 'waiting').filter((word) => statuses.has(word)) },
      { name: 'feature', values: [...valuesOf('feature')] },
      { name: 'project', values: [...valuesOf('project')] },
    ],
    explain: (node) => explainStanding(model, plan, nodes, node),
  };
}

/** First what orders nothing, then the waves, then what a cycle keeps out of them. */
function layersOf(model: Model, plan: WorkPlan, inCycle: ReadonlySet<number>) {
  const layers: Layer[] = [{ heading: 'Not ordered' }];
  const layerOf = new Map<number, number>();
  for (const wave of plan.waves) {
    for (const index of wave) layerOf.set(index, layers.length);
    layers.push({ heading: `Wave ${layers.length}` });
  }

  // With each cycle taken as one node, what is left has depths again.
  const { component } = graphOf(model);
  const stuck = new Set(plan.unordered);
  const edges = plan.edges.filter((edge) => isOrdering(edge) && !edge.inCycle && stuck.has(edge.from));
  const ends = (end: 'from' | 'to') => Int32Array.from(edges, (edge) => read(component, edge[end]));
  const depths = depthsOf(digraph(model.objects.length, ends('from'), ends('to')));
  const first = layers.length;
  for (const index of stuck) {
    const layer = first + read(depths, read(component, index));
    while (layers.length <= layer) layers.push({ heading: 'After a cycle' });
    if (inCycle.has(index)) layers[layer] = { heading: 'Cycle', keepsOrder: true };
    layerOf.set(index, layer);
  }
  return { layers, layerOf };
}

function featuresByObject(model: Model): Map<AlpObject, string[]> {
  const features = new Map<AlpObject, string[]>();
  for (const [feature, tasks] of tasksByFeature(model)) {
    const title = titleOf(feature);
    for (const object of [feature, ...tasks]) cached(features, object, () => []).push(title);
  }
  return features;
}
