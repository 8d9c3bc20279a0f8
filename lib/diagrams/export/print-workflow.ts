import { getObjectLabel } from '../../alp/engines/places';
import { readWorkflow, type Workflow } from '../../alp/engines/workflow';
import type { AlpObject, Model } from '../../alp/model';
import { isJsonObject, printable, printJson } from '../../core';
import type { Graph } from '../diagram';
import { buildWorkflowGraph, listWaysOn, summarizeWorkflow } from '../subjects/workflow';
import { toDot } from './dot';
import { toMermaid } from './mermaid';
import type { GraphFormat } from './print-graph';

const DETAILS = 'task agent parallel_group wait_for condition on_success on_failure on_skip'.split(' ');

/** Workflow Visualization: prints a workflow as it is declared. No condition is evaluated. */
export function printWorkflow(model: Model, object: AlpObject, format: GraphFormat): string {
  const workflow = readWorkflow(model, object);
  if (format === 'text') return printText(workflow);
  if (format !== 'json') return (format === 'dot' ? toDot : toMermaid)(buildChart(model, workflow));
  const { name, goal, steps: items } = object.data;
  const steps = workflow.steps.map((step) => {
    const item = Array.isArray(items) ? items[step.index] : items;
    return { name: step.name, ...(isJsonObject(item) && item) };
  });
  return printJson([{ id: getObjectLabel(object), name, goal, steps }]);
}

function buildChart(model: Model, workflow: Workflow): Graph {
  const { object, steps } = workflow;
  const { nodes, edges, stepsByKey } = buildWorkflowGraph(model, workflow, (text) => text);
  const followed = new Set(
    edges.flatMap(({ from, type }) => (type === 'then' || type === 'wait_for' ? from : [])),
  );
  const ends = [...stepsByKey].flatMap(([from, step]) => {
    const ways = followed.has(from) ? [] : listWaysOn(workflow, step);
    // The other ways on from a step with a jump lead to the next step, if there is one.
    const open = step === steps.at(-1) ? ways : ways.filter(({ type }) => type === 'then');
    return open.map((way) => ({ from, to: 'done', ...way }));
  });
  return {
    flow: 'down',
    title: typeof object.data.name === 'string' ? object.data.name : getObjectLabel(object),
    nodes: [
      ...nodes.map((node) => {
        const group = stepsByKey.get(node.key)?.group;
        return group
          ? { ...node, lines: [`group: ${group.name}`, ...node.lines], shape: 'hexagon' as const }
          : node;
      }),
      { key: 'done', layer: steps.length, title: 'Done', lines: [], shape: 'rounded' },
    ],
    edges: [...edges, ...ends],
  };
}

function printText(workflow: Workflow): string {
  const { name, goal } = workflow.object.data;
  const lines = [
    [getObjectLabel(workflow.object), typeof name === 'string' && name].filter(Boolean).join('  '),
    ...(typeof goal === 'string' ? [`Goal: ${goal.trim()}`] : []),
    '',
    ...workflow.steps.flatMap(({ index, name, text }) => [
      `  ${index + 1}. ${name}`,
      ...DETAILS.flatMap((field) => (text(field) === undefined ? [] : `       ${field}: ${text(field)}`)),
    ]),
    '',
    summarizeWorkflow(workflow),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
