import type { LineIndex, Span } from '../core';
import { getArea } from './areas';
import { type RecordKind, toTaskStatus } from './kinds';
import { getFolderStatus, getMarkdownStem } from './layout';
import { findListedDependencies } from './listed-dependencies';
import type { AegisRecord, Reference } from './model';
import { isPlaceholderText } from './placeholders';
import { RECORDS } from './schema';
import { type Field, type MarkdownFile, sectionsIn, type YamlNode } from './syntax/tree';

/** A web address, or the word that people write for an empty field. */
const NO_REFERENCE = /^(https?:\/\/|none$)/i;

export function buildRecord(
  folder: string,
  path: string,
  kind: RecordKind,
  lines: LineIndex,
  syntax: MarkdownFile,
): AegisRecord {
  const written = syntax.frontMatter?.fields;
  const fields = new Map(written?.map((field) => [field.key, field]));
  const references: Reference[] = [];
  for (const { name, aliases = [], type } of RECORDS[kind].fields) {
    const candidates = [name, ...aliases].flatMap((key) => fields.get(key) ?? []);
    const field = candidates.find(({ value }) => !isEmpty(value)) ?? candidates[0];
    if (!field) continue;
    fields.delete(field.key);
    fields.set(name, field);
    if (type === 'reference' || type === 'references') addReferences(field, references);
  }
  const declared = toTaskStatus(getScalarText(fields.get('status')?.value));
  const listed = kind === 'task' ? findListedDependencies(syntax, lines.text) : [];
  return {
    path,
    kind,
    area: getArea(path.slice(folder.length)),
    lines,
    syntax,
    isBroken: !written,
    fields,
    id: getScalarText(fields.get('id')?.value),
    status: kind === 'task' ? (declared ?? getFolderStatus(folder, path)) : undefined,
    references: [...references.sort((a, b) => a.start - b.start), ...listed],
  };
}

function addReferences({ key, value }: Field, references: Reference[]): void {
  for (const item of toYamlItems(value)) {
    const text = getScalarText(item);
    if (text === undefined || NO_REFERENCE.test(text) || isPlaceholderText(text)) continue;
    references.push({ start: item.start, end: item.end, field: key, text, isAlias: item.isAlias ?? false });
  }
}

/** Undefined for a list, a map, and a value with nothing in it. */
export function getScalarText(node: YamlNode | undefined): string | undefined {
  return (node?.kind === 'Scalar' && node.value?.trim()) || undefined;
}

export function fieldText(record: AegisRecord, name: string): string | undefined {
  return getScalarText(record.fields.get(name)?.value);
}

export function isEmpty(node: YamlNode | undefined): boolean {
  return !node || (node.kind === 'Scalar' && getScalarText(node) === undefined);
}

/** A single value counts as a list of one item. */
export function toYamlItems(node: YamlNode | undefined): readonly YamlNode[] {
  if (!node || isEmpty(node)) return [];
  return node.kind === 'List' ? node.items : [node];
}

export function getRecordSource({ lines }: AegisRecord, { start, end }: Span): string {
  return lines.text.slice(start, end);
}

/** What to call a record in a message. */
export function getRecordLabel(record: AegisRecord): string {
  return record.id ?? getMarkdownStem(record.path);
}

/** Gives the record's `title`, or else its top heading, or else its file name. */
export function getRecordTitle(record: AegisRecord): string {
  const heading = sectionsIn(record.syntax).find(({ level }) => level === 1);
  return fieldText(record, 'title') ?? (heading?.title || getMarkdownStem(record.path));
}

/** The id that a file name starts with, such as the `TASK-001` of `TASK-001_dig.md`. */
export function getFileNameId(path: string): string | undefined {
  return /^(?:[A-Za-z]+[-_]|(?:[A-Z][A-Z\d]*-)+[A-Z]+-)\d+(?![\dA-Za-z])/.exec(getMarkdownStem(path))?.[0];
}

/** Where a finding about the whole record goes: the opening `---`, or else the first line. */
export function getOpeningLine({ syntax, lines }: AegisRecord): Span {
  return lines.lineSpan(lines.position(syntax.frontMatter?.start ?? 0).line);
}

/** Gives the span that links to a record point at: its id, or else its opening line. */
export function getRecordAnchor(record: AegisRecord): Span {
  const { start, end } = (record.id && record.fields.get('id')?.value) || getOpeningLine(record);
  return { start, end };
}
