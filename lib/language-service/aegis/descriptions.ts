import type { AegisFile } from '../../aegis/model';
import { fieldText, getRecordLabel, getRecordTitle } from '../../aegis/record';
import { type FieldDefinition, RECORDS } from '../../aegis/schema';
import { excerpt } from '../destinations';
import { bold, code, escapeMarkdownText, paragraphs, prose } from '../markdown';

// Markdown, for hovers and suggestions.

const TYPE_NAMES: Readonly<Record<FieldDefinition['type'], string>> = {
  text: 'text',
  date: 'date',
  enum: 'one value',
  list: 'list',
  'memory-types': 'list',
  reference: 'reference',
  references: 'list of references',
};

/** Returns plain text, unlike the other functions here. */
export function summarizeRecordField({ type, need }: FieldDefinition): string {
  return `${TYPE_NAMES[type]}, ${need}`;
}

export function documentRecordField(field: FieldDefinition, key = field.name): string {
  return paragraphs(
    `${bold(key)} · ${summarizeRecordField(field)}`,
    key !== field.name && `Another name for ${code(field.name)}.`,
    prose(field.doc),
    field.values && Object.keys(field.values).map(code).join(', '),
  );
}

export function documentAegisFile({ path, role, record }: AegisFile): string {
  if (!record) return paragraphs(code(path), escapeMarkdownText(role.role));
  const facts = [getRecordLabel(record), RECORDS[record.kind].noun, fieldText(record, 'status') ?? []].flat();
  const [label, ...rest] = facts.map((fact) => escapeMarkdownText(excerpt(fact)));
  const heading = [`**${label}**`, ...rest].join(' · ');
  return paragraphs(heading, escapeMarkdownText(excerpt(getRecordTitle(record))), code(path));
}
