import { printable } from '../../core';
import type { Graph } from '../diagram';
import { shortenLabel, toFlowchart } from './flowchart';

const STYLES = { cycle: 'bold', marked: 'bold', plain: 'solid', light: 'dashed' };

/** The whole graph, for Graphviz. */
export function toDot(graph: Graph): string {
  const { direction, boxes, arrows } = toFlowchart(graph);
  const nodes = boxes.map(({ id, lines }) => `  n${id} [label="${lines.map(escapeLabel).join('\\n')}"];\n`);
  const edges = arrows.map(({ from, to, kind, words }) => {
    const attributes = `${words && `label="${escapeLabel(words)}", `}style=${STYLES[kind]}`;
    return `  n${from} -> n${to}${words || kind !== 'plain' ? ` [${attributes}]` : ''};\n`;
  });
  return `digraph alp {\n  rankdir=${direction};\n  node [shape=box];\n${nodes.join('')}${edges.join('')}}\n`;
}

function escapeLabel(text: string): string {
  return printable(shortenLabel(text)).replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
}
