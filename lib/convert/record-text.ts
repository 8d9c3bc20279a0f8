import type { AegisRecord } from '../aegis/model';
import { getRecordSource } from '../aegis/record';
import { getBlockEndTest } from '../aegis/syntax/outline';
import { type Item, type Section, sectionsIn } from '../aegis/syntax/tree';
import { BOM, type Span } from '../core';
import { toLines } from './alp-text';
import { toFieldName } from './fields';

export function readSpan(record: AegisRecord, span: Span): string {
  const source = getRecordSource(record, span);
  return toLines(source.startsWith(BOM) ? source.slice(BOM.length) : source).join('\n');
}

/** All of a record but its readable front matter and the `moved` spans, with a blank line where each was. */
export function readText(record: AegisRecord, moved: readonly Span[] = []): string {
  const { frontMatter, end } = record.syntax;
  const cuts = [...(frontMatter?.fields ? [frontMatter] : []), ...moved].sort((a, b) => a.start - b.start);
  const pieces = [...cuts, { start: end }].map((cut, index) =>
    readSpan(record, { start: cuts[index - 1]?.end ?? 0, end: cut.start }),
  );
  return joinParagraphs(pieces);
}

export function joinParagraphs(paragraphs: readonly (string | undefined)[]): string {
  return paragraphs.filter(Boolean).join('\n\n');
}

export function getSectionContent({ contentStart, end }: Section): Span {
  return { start: contentStart, end };
}

/** The sections that stand directly under the record's title. A deeper one belongs to the section around it. */
export function listMainSections({ syntax }: AegisRecord): Section[] {
  return syntax.children
    .flatMap((child) => (child.kind === 'Section' && child.level === 1 ? child.children : child))
    .filter((child) => child.kind === 'Section')
    .filter(({ start }) => start >= syntax.body.start);
}

/** The line of the first heading, if it says only what `name` does. */
export function findTitleLine({ syntax }: AegisRecord, name: string): Span | undefined {
  const [first] = sectionsIn(syntax);
  return first?.level === 1 && first.title === name
    ? { start: first.start, end: first.contentStart }
    : undefined;
}

/** Whether a span is a list of these bullets and nothing else, none of them nested or longer than a line. */
export function isPlainList(record: AegisRecord, span: Span, items: readonly Item[]): boolean {
  const lines = readSpan(record, span).split('\n').filter(Boolean);
  return lines.length === items.length && lines.every((line) => /^[-*+]\s/.test(line));
}

const LABELLED_LINE = /^(?:[-*]\s)?\**(\p{L}[\p{L} _]{0,30})\**:\**\s+(\S.*)$/u;

/** Finds the fields that the text states: as `**Priority**: High` above the first section, or as a section of one line. */
export function findStatedValues(record: AegisRecord): Map<string, string> {
  const values = new Map<string, string>();
  const sections = listMainSections(record);
  for (const section of sections) {
    const content = readSpan(record, getSectionContent(section));
    if (content && !content.includes('\n')) values.set(toFieldName(section.title), content.trim());
  }
  const { end } = record.syntax;
  for (const line of readText(record, [{ start: sections[0]?.start ?? end, end }]).split('\n')) {
    if (getBlockEndTest(line)) break;
    const [, label, value] = LABELLED_LINE.exec(line) ?? [];
    if (label && value) values.set(toFieldName(label), value);
  }
  return values;
}
