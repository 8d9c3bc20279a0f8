import { type FileSpan, memoized, type Span, type TextEdit } from '../core';
import { getMarkdownStem } from './layout';
import type { AegisRecord, Reference } from './model';
import { getFileNameId, getRecordSource, getRecordTitle, toYamlItems } from './record';
import { type FieldDefinition, RECORDS } from './schema';
import type { YamlNode } from './syntax/tree';
import { yamlList, yamlText } from './syntax/write';

/** A field's canonical name, and its value as YAML. */
export type Entry = readonly [name: string, yaml: string];

/** Puts text in the place of a value, in the same kind of quotes. In the body it is written as it is. */
export function replaceText(record: AegisRecord, at: Span, text: string): TextEdit<FileSpan> {
  const written = at.start < record.syntax.body.start ? yamlText(text, getRecordSource(record, at)) : text;
  return { file: record.path, start: at.start, end: at.end, text: written };
}

/** Updates the fields that exist, even under an alias, and adds the others to the front matter. */
export function setFields(record: AegisRecord, entries: readonly Entry[]): TextEdit<FileSpan>[] {
  const { path: file, fields, lines, syntax } = record;
  const [first] = syntax.frontMatter?.fields ?? [];
  if (!syntax.frontMatter || !first) return [];
  const edits: TextEdit<FileSpan>[] = [];
  const added: string[] = [];
  for (const [name, yaml] of entries) {
    const field = fields.get(name);
    if (!field) {
      added.push(`${name}: ${yaml}`);
      continue;
    }
    const { start, end } = field.value;
    if (start < end && lines.position(start).line === lines.position(field.start).line) {
      edits.push({ file, start, end, text: yaml });
    } else {
      const gap = lines.text[end] === '#' ? ' ' : '';
      edits.push({ file, start: field.keySpan.end, end, text: `: ${yaml}${gap}` });
    }
  }
  if (added.length === 0) return edits;
  const indent = lines.text.slice(lines.lineSpan(lines.position(first.start).line).start, first.start);
  const isFlow = lines.text.slice(syntax.frontMatter.inner.start, first.start).trimEnd().endsWith('{');
  const at = isFlow ? first.start : syntax.frontMatter.inner.end;
  const text = added
    .map((entry) => (isFlow ? `${entry}, ` : `${indent.trim() ? '' : indent}${entry}\n`))
    .join('');
  return [...edits, { file, start: at, end: at, text }];
}

/** Builds an entry that sets a field to text and keeps its style of quotes. */
export function textEntry(record: AegisRecord, name: string, text: string): Entry {
  const field = record.fields.get(name);
  return [name, yamlText(text, field && getRecordSource(record, field.value))];
}

/** Removes a field's lines. Gives no edit if other text comes before the field on its line. */
export function removeField({ path: file, fields, lines }: AegisRecord, name: string): TextEdit<FileSpan>[] {
  const field = fields.get(name);
  if (!field) return [];
  const { start } = lines.lineSpan(lines.position(field.start).line);
  if (lines.text.slice(start, field.start).trim() !== '') return [];
  return [{ file, start, end: lines.lineSpan(lines.position(field.end).line + 1).start, text: '' }];
}

/** Takes one reference out of its field, and leaves the others as they are written. */
export function removeReference(record: AegisRecord, reference: Reference): TextEdit<FileSpan>[] {
  const { path: file, lines } = record;
  const value = record.fields.get(reference.field)?.value;
  if (!value || reference.isAlias) return [];
  const items = toYamlItems(value);
  if (items.length === 1) return setFields(record, [[reference.field, value.kind === 'List' ? '[]' : '""']]);
  if (lines.text[value.start] !== '[') {
    const { start } = lines.lineSpan(lines.position(reference.start).line);
    if (lines.text.slice(start, reference.start).trim() !== '-') return [];
    return [{ file, start, end: lines.lineSpan(lines.position(reference.end).line + 1).start, text: '' }];
  }
  const at = indexOfItem(value).get(reference.start) ?? 0;
  const next = items[at + 1];
  const span = next
    ? { start: reference.start, end: next.start }
    : { start: items[at - 1]?.end ?? reference.start, end: reference.end };
  return [{ file, ...span, text: '' }];
}

const indexOfItem = memoized(
  (list: YamlNode) => new Map(toYamlItems(list).map(({ start }, at) => [start, at])),
);

/** Derives a starting value for each field from the record itself. Dates are left out without a `timestamp`. */
export function buildInitialEntries(
  record: AegisRecord,
  definitions: readonly FieldDefinition[],
  timestamp: string | undefined,
): Entry[] {
  const getInitialValue = ({ name, type, initial = '' }: FieldDefinition): string | undefined => {
    if (name === 'id') return yamlText(getFileNameId(record.path) ?? getMarkdownStem(record.path));
    if (name === 'title') return yamlText(getRecordTitle(record));
    if (name === 'status' && record.status) return record.status;
    if (type === 'date') return timestamp;
    if (type === 'memory-types') return yamlList([RECORDS[record.kind].primaryMemory]);
    return type === 'list' || type === 'references' ? '[]' : yamlText(initial);
  };
  return definitions.flatMap((definition): Entry[] => {
    const yaml = getInitialValue(definition);
    return yaml === undefined ? [] : [[definition.name, yaml]];
  });
}

/** The fields that a complete record of its kind has. */
export function listUsualFields({ kind }: Pick<AegisRecord, 'kind'>): FieldDefinition[] {
  return RECORDS[kind].fields.filter(({ need }) => need !== 'optional');
}
