import { truncate } from '../../core';
import { type DiagramEdge, type DiagramNode, describeNode, type Graph, MARKS } from '../diagram';

/** What Mermaid and DOT both show of a graph: numbered boxes of text, and arrows between them. */
export interface Flowchart {
  direction: 'LR' | 'TB';
  title?: string;
  boxes: readonly { id: number; lines: readonly string[]; shape?: DiagramNode['shape'] }[];
  arrows: readonly { from: number; to: number; kind: ArrowKind; words: string }[];
}

export type ArrowKind = 'cycle' | 'marked' | 'plain' | 'light';

export function toFlowchart({ flow, title, nodes, edges }: Graph): Flowchart {
  const ids = new Map(nodes.map(({ key }, id) => [key, id]));
  return {
    direction: flow === 'across' ? 'LR' : 'TB',
    title,
    boxes: nodes.map((node, id) => ({ id, lines: describeNode(node), shape: node.shape })),
    arrows: edges.map((edge) => ({
      from: ids.get(edge.from) ?? 0,
      to: ids.get(edge.to) ?? 0,
      kind: getKind(edge),
      words: getWords(edge),
    })),
  };
}

function getKind({ mark, line, ordersWork }: DiagramEdge): ArrowKind {
  if (mark) return mark === 'cycle' ? 'cycle' : 'marked';
  return ordersWork || line === 'solid' ? 'plain' : 'light';
}

/** The usual type of edge, which is drawn solid, needs no label. */
function getWords({ type, line, mark }: DiagramEdge): string {
  if (mark === 'cycle') return `${type}, ${MARKS.cycle}`;
  return line === 'solid' ? '' : type;
}

const MAX_LABEL_LENGTH = 500;

/** Graphviz 2 refuses a string of over 16 kB, and one long label could take all the text that Mermaid accepts. */
export function shortenLabel(text: string): string {
  return truncate(text, MAX_LABEL_LENGTH);
}
