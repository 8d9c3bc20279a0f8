// biome-ignore-all lint/a11y: SVG has no semantic elements, and the list box around it holds focus and handles keys.
import { memo } from 'react';
import { cached } from '../../../../lib/core';
import {
  type Drawing,
  type DrawnEdge,
  type DrawnNode,
  describeNode,
  listDrawnNodes,
  type Selection,
} from '../../../../lib/diagrams';
import styles from './figure.module.css';
import { Arrow, Badge } from './shapes';

const MAX_SPOKEN_SOURCES = 5;

interface FigureProps {
  drawing: Drawing;
  /** The id of a node's element is this prefix followed by the node's index. */
  idPrefix: string;
  selected?: string;
  selection?: Selection;
}

export const Figure = memo(function Figure({ drawing, idPrefix, selected, selection }: FigureProps) {
  const upstream = new Set(selection?.upstream);
  const downstream = new Set(selection?.downstream);
  const getRelation = (...keys: string[]): string | undefined => {
    if (!selection) return undefined;
    if (keys.every((key) => upstream.has(key))) return 'upstream';
    return keys.every((key) => downstream.has(key)) ? 'downstream' : 'apart';
  };
  const getPaintOrder = ({ from, to, mark }: DrawnEdge): number =>
    (getRelation(from, to) === 'apart' ? 0 : 2) + (mark ? 1 : 0);

  const nodes = listDrawnNodes(drawing);
  const numbers = new Map(nodes.map(({ key }, number) => [key, number]));
  const sources = new Map<string, string[]>();
  for (const { from, to, type } of drawing.edges) {
    cached(sources, to, () => []).push(`from ${nodes[numbers.get(from) ?? 0]?.title} (${type})`);
  }

  const headed = drawing.bands.filter(({ heading }) => heading);
  const radius = drawing.flow === 'down' ? 8 : 0;
  const edges = drawing.edges.toSorted((a, b) => getPaintOrder(a) - getPaintOrder(b));

  return (
    <>
      <g aria-hidden>
        {headed.map(({ layer, x, y, width, height }) => (
          <rect
            key={layer}
            className={styles.band}
            data-flow={drawing.flow}
            {...{ x, y, width, height }}
            rx={radius}
          />
        ))}
        {edges.map((edge) => (
          <Arrow
            key={`${edge.from} ${edge.to} ${edge.type}`}
            {...edge}
            relation={getRelation(edge.from, edge.to)}
          />
        ))}
        {drawing.flow === 'down' &&
          headed.map(({ layer, heading, x, y }) => (
            <text key={layer} className={styles.heading} x={x + 8} y={y + 14}>
              {heading}
            </text>
          ))}
      </g>
      {drawing.bands.map(({ layer, heading, nodes: members }) => (
        <g key={layer} role={heading ? 'group' : 'presentation'} aria-label={heading}>
          {members.map((node) => (
            <g
              key={node.key}
              id={`${idPrefix}${numbers.get(node.key)}`}
              role="option"
              aria-selected={node.key === selected}
              aria-label={[...describeNode(node), ...abridged(sources.get(node.key) ?? [])].join(', ')}
              className={styles.node}
              data-key={node.key}
              data-tone={node.status?.tone}
              data-mark={node.mark}
              data-relation={node.key === selected ? undefined : getRelation(node.key)}
              transform={`translate(${node.x} ${node.y})`}
            >
              <NodeShape node={node} isSelected={node.key === selected} />
            </g>
          ))}
        </g>
      ))}
    </>
  );
});

function abridged(sources: readonly string[]): readonly string[] {
  const rest = sources.length - MAX_SPOKEN_SOURCES;
  return rest > 0 ? [...sources.slice(0, MAX_SPOKEN_SOURCES), `and from ${rest} more`] : sources;
}

function NodeShape({ node, isSelected }: { node: DrawnNode; isSelected: boolean }) {
  const { width, height, texts, mark } = node;
  return (
    <>
      <title>{describeNode(node).join('\n')}</title>
      {isSelected && (
        <rect className={styles.ring} x={-4} y={-4} width={width + 8} height={height + 8} rx={9} />
      )}
      <rect className={styles.box} width={width} height={height} rx={6} />
      {/* An inner SVG clips a font that is wider than the layout allowed for. */}
      <svg role="presentation" width={width - 3} height={height}>
        {texts.map(({ role, text, x, y, atEnd }) => (
          <text
            key={`${role} ${y}`}
            className={styles[role]}
            x={x}
            y={y}
            textAnchor={atEnd ? 'end' : undefined}
          >
            {text}
          </text>
        ))}
      </svg>
      {mark && <Badge mark={mark} x={width - 3} y={2} />}
    </>
  );
}

/** The headings of columns, in a strip of their own so that they can stay in view. */
export function Headings({ drawing }: { drawing: Drawing }) {
  const headed = drawing.bands.filter(({ heading }) => heading);
  return headed.map(({ layer, heading, x, width }) => (
    <g key={layer}>
      <rect className={styles.band} x={x} width={width} height={drawing.headroom + 1} />
      <text className={styles.heading} x={x + width / 2} y={17} textAnchor="middle">
        {heading}
      </text>
    </g>
  ));
}
