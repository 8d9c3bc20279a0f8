import type { AegisRecord } from '../aegis/model';
import { type Item, itemsIn, type Section, sectionsIn } from '../aegis/syntax/tree';
import { oneLine } from '../aegis/syntax/write';
import type { Span } from '../core';
import { comment, type Lines, withMarker } from './alp-text';
import { isPlainList, readSpan } from './record-text';

/** The boxes that people write besides Markdown's two. */
const OTHER_BOX = /^\[([~/✓✔-])\]\s+/;
const OTHER_MARKERS: Readonly<Record<string, string>> = { '~': '[~]', '/': '[~]', '-': '[-]' };

export interface Checklist {
  /** The lines of `@accept`: each box, with the headings as comments. */
  lines: Lines;
  /** Set when the boxes can leave the text, because nothing there belongs to them. */
  movable: Span | undefined;
}

export function readChecklist(record: AegisRecord, titleLine: Span | undefined): Checklist {
  const { syntax } = record;
  const boxes = itemsIn(syntax).filter((item) => writeBox(item) !== undefined);
  const sections = sectionsIn(syntax);
  // The record's own title would say nothing about its boxes.
  const headings = sections[0]?.level === 1 ? sections.slice(1) : sections;
  const lines: string[] = [];
  /** The headings around this place that no box has come under yet. */
  let unwritten: Section[] = [];
  for (const node of [...headings, ...boxes].sort((a, b) => a.start - b.start)) {
    if (node.kind === 'Section') {
      unwritten = [...unwritten.filter(({ level }) => level < node.level), node];
      continue;
    }
    const labels = unwritten.flatMap(({ level, title }) => comment('#'.repeat(level), title));
    if (labels.length > 0 && lines.length > 0) lines.push('');
    lines.push(...labels, `- ${writeBox(node)}`);
    unwritten = [];
  }

  const span = { start: boxes[0]?.start ?? syntax.end, end: syntax.end };
  const isIntroduced = /:\**$/.test(
    readSpan(record, { start: syntax.body.start, end: span.start }).slice(-4),
  );
  const hasHeading = sections.some(({ start }) => start !== titleLine?.start);
  const standsAlone = !hasHeading && !isIntroduced && isPlainList(record, span, boxes);
  return { lines, movable: standsAlone ? span : undefined };
}

function writeBox({ checked, text }: Item): string | undefined {
  const other = checked === undefined ? OTHER_BOX.exec(text) : null;
  const words = oneLine(text.slice(other?.[0].length));
  if (words === '' || (checked === undefined && !other)) return undefined;
  return withMarker(OTHER_MARKERS[other?.[1] ?? ''] ?? (checked === false ? '[ ]' : '[x]'), words);
}
