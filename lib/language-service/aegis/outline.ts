import type { AegisFile } from '../../aegis/model';
import { getRecordAnchor, getRecordLabel, getRecordTitle, getScalarText } from '../../aegis/record';
import type { Field, MarkdownFile, Section } from '../../aegis/syntax/tree';
import { findAegisTree, type Snapshot } from '../../analysis';
import type { LineIndex } from '../../core';
import { excerpt } from '../destinations';
import type { DocumentSymbol } from '../types';

/** A record with its fields, then the headings of any Markdown file in a tree. */
export function outline(snapshot: Snapshot, path: string): DocumentSymbol[] {
  const file = findAegisTree(snapshot, path)?.files.get(path);
  return file?.syntax ? [...describeRecord(file), ...describeSections(file.lines, file.syntax)] : [];
}

function describeRecord({ record, lines }: AegisFile): DocumentSymbol[] {
  const frontMatter = record?.syntax.frontMatter;
  if (!frontMatter) return [];
  return [
    {
      name: excerpt(getRecordLabel(record)),
      detail: excerpt(getRecordTitle(record)),
      kind: 'Class',
      range: lines.range(frontMatter),
      selectionRange: lines.range(getRecordAnchor(record)),
      children: (frontMatter.fields ?? []).map((field) => describeField(lines, field)),
    },
  ];
}

function describeField(lines: LineIndex, field: Field): DocumentSymbol {
  return {
    name: excerpt(field.key) || '""',
    detail: excerpt(getScalarText(field.value) ?? ''),
    kind: 'Field',
    range: lines.range(field),
    selectionRange: lines.range(field.keySpan),
    children: [],
  };
}

function describeSections(lines: LineIndex, { children }: MarkdownFile | Section): DocumentSymbol[] {
  return children
    .filter((child) => child.kind === 'Section')
    .map((section) => ({
      name: excerpt(`${'#'.repeat(section.level)} ${section.title}`),
      detail: '',
      kind: 'String',
      range: lines.range(section),
      selectionRange: lines.range(section.titleSpan),
      children: describeSections(lines, section),
    }));
}
