import { printable } from '../../core';
import type { Graph } from '../diagram';
import { shortenLabel, toFlowchart } from './flowchart';

const STYLES = { cycle: 'bold', marked: 'bold', plain: 'solid', light: 'dashed' };
const SHAPES = { hexagon: ', shape=hexagon, style=dashed', rounded: ', style=rounded' };

/** The whole graph, for Graphviz. */
export function toDot(graph: Graph): string {
  const { direction, title, boxes, arrows } = toFlowchart(graph);
  const nodes = boxes.map(
    ({ id, lines, shape }) =>
      `  n${id} [label="${lines.map(escapeLabel).join('\\n')}"${shape ? SHAPES[shape] : ''}];\n`,
  );
  const edges = arrows.map(({ from, to, kind, words }) => {
    const attributes = `${words && `label="${escapeLabel(words)}", `}style=${STYLES[kind]}`;
    return `  n${from} -> n${to}${words || kind !== 'plain' ? ` [${attributes}]` : ''};\n`;
  });
  const body = [...nodes, ...edges];
  const framed =
    title === undefined
      ? body
      : [
          '  subgraph cluster_0 {\n',
          `    label="${escapeLabel(title)}";\n`,
          ...body.map((line) => `  ${line}`),
          '  }\n',
        ];
  return `digraph alp {\n  rankdir=${direction};\n  node [shape=box];\n${framed.join('')}}\n`;
}

function escapeLabel(text: string): string {
  return printable(shortenLabel(text)).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}
