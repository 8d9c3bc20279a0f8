import type { LineIndex } from '../core/text/line-index';
import type { Span } from '../core/text/span';
import { statusFolderOf, stemOf } from './layout';
import type { AegisRecord, Reference } from './model';
import { isPlaceholderText } from './placeholders';
import { RECORDS, type RecordKind, taskStatusOf } from './schema';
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
  const declared = taskStatusOf(textOf(fields.get('status')?.value));
  return {
    path,
    kind,
    lines,
    syntax,
    isBroken: !written,
    fields,
    id: textOf(fields.get('id')?.value),
    status: kind === 'task' ? (declared ?? statusFolderOf(folder, path)) : undefined,
    references: references.sort((a, b) => a.start - b.start),
  };
}

function addReferences({ key, value }: Field, references: Reference[]): void {
  for (const item of itemsOf(value)) {
    const text = textOf(item);
    if (text === undefined || NO_REFERENCE.test(text) || isPlaceholderText(text)) continue;
    references.push({ start: item.start, end: item.end, field: key, text, isAlias: item.isAlias ?? false });
  }
}

/** Undefined for a list, a map, and a value with nothing in it. */
export function textOf(node: YamlNode | undefined): string | undefined {
  return (node?.kind === 'Scalar' && node.value?.trim()) || undefined;
}

export function fieldText(record: AegisRecord, name: string): string | undefined {
  return textOf(record.fields.get(name)?.value);
}

export function isEmpty(node: YamlNode | undefined): boolean {
  return !node || (node.kind === 'Scalar' && textOf(node) === undefined);
}

/** A single value counts as a list of one item. */
export function itemsOf(node: YamlNode | undefined): readonly YamlNode[] {
  if (!node || isEmpty(node)) return [];
  return node.kind === 'List' ? node.items : [node];
}

export function sourceOf({ lines }: AegisRecord, { start, end }: Span): string {
  return lines.text.slice(start, end);
}

/** What to call a record in a message. */
export function labelOf(record: AegisRecord): string {
  return record.id ?? stemOf(record.path);
}

/** Gives the record's `title`, or else its top heading, or else its file name. */
export function titleOf(record: AegisRecord): string {
  const heading = sectionsIn(record.syntax).find(({ level }) => level === 1);
  return fieldText(record, 'title') ?? (heading?.title || stemOf(record.path));
}

/** The id that a file name starts with, such as the `TASK-001` of `TASK-001_dig.md`. */
export function leadingIdOf(path: string): string | undefined {
  return /^[A-Za-z]+[-_]\d+(?![\dA-Za-z])/.exec(stemOf(path))?.[0];
}

/** Where a finding about the whole record goes: the opening `---`, or else the first line. */
export function headOf({ syntax, lines }: AegisRecord): Span {
  return lines.lineSpan(lines.position(syntax.frontMatter?.start ?? 0).line);
}

/** Gives the span that links to a record point at: its id, or else its opening line. */
export function anchorOf(record: AegisRecord): Span {
  const { start, end } = (record.id && record.fields.get('id')?.value) || headOf(record);
  return { start, end };
}
