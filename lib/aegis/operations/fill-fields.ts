import { rankChoices } from '../../core';
import { buildInitialEntries, listUsualFields } from '../field-edits';
import { correctMemoryTypes, toMemoryType } from '../kinds';
import type { AegisRecord } from '../model';
import { getFirstChoice, isDummyId, isPlaceholder, isPlaceholderText } from '../placeholders';
import { readListedPriority } from '../priority';
import { getRecordSource, getScalarText, isEmpty, toYamlItems } from '../record';
import { type FieldDefinition, findRecordField } from '../schema';
import type { Field } from '../syntax/tree';
import { yamlList, yamlText } from '../syntax/write';

export interface TemplateValues {
  id: string;
  /** On one line. */
  title: string;
  timestamp: string;
  /** Whether a reference in the new record would find something. Without it, only dummies are left out. */
  resolves?(reference: string): boolean;
}

/** A placeholder for the title that is valid anywhere in YAML or Markdown. The real title replaces it after parsing. */
export const TITLE_MARK = 'Aegis0Title0Mark';

const PATH = /^(?!path\/to\/).*\.[a-z]\w*(#.*)?$/i;

interface NewValue {
  yaml: string;
  /** Absent where the template lacks the field, or only a token in it changes. */
  reason?: string;
}

/** Works out the fields that a new record sets differently from its template, which is parsed as `record`. */
export function fillFields(record: AegisRecord, values: TemplateValues): (NewValue & { name: string })[] {
  const { id, title, timestamp } = values;
  const given = new Map(
    Object.entries({ id, title: yamlText(title), created: timestamp, updated: timestamp }),
  );
  if (record.kind === 'task') given.set('status', 'planned');
  const absent = listUsualFields(record).filter(({ name }) => !record.fields.has(name));
  const added = buildInitialEntries(record, absent, timestamp).map(([name, yaml]) => ({
    name,
    yaml: given.get(name) ?? yaml,
  }));
  const changed = [...record.fields].flatMap(([name, field]) => {
    const yaml = given.get(name);
    const isToken = getScalarText(field.value) === TITLE_MARK;
    const value = yaml
      ? { yaml, reason: isToken ? undefined : 'Filled in' }
      : fillField(record, field, values);
    return value ? { name, ...value } : [];
  });
  return [...changed, ...added];
}

function fillField(record: AegisRecord, field: Field, values: TemplateValues): NewValue | undefined {
  const { key, value } = field;
  const text = getScalarText(value);
  if (text?.includes(TITLE_MARK)) return { yaml: yamlText(text.split(TITLE_MARK).join(values.title)) };
  const definition = findRecordField(record.kind, key);
  if (definition?.type === 'reference' || definition?.type === 'references')
    return dropDummies(record, field, values);

  const typed = getRecordSource(record, value);
  const choice = getFirstChoice(text ?? typed);
  if (choice && !definition?.initial)
    return { yaml: key === 'priority' ? 'medium' : choice, reason: 'One of its choices' };
  if (
    definition &&
    (choice || isPlaceholder(value, typed, definition) || (isEmpty(value) && definition.need === 'required'))
  ) {
    const [[, yaml] = ['', '""']] = buildInitialEntries(record, [definition], values.timestamp);
    return { yaml, reason: choice ? 'One of its choices' : 'Filled in' };
  }
  if (definition?.type === 'memory-types') return fillMemoryTypes(record, field);
  if (definition?.type === 'enum') return text ? chooseListedValue(definition, text) : undefined;
  // YAML would read `assignee: [name]` as a list. Under a plural key, such as `tags`, it is one.
  const isPrompt = /^\[[^[\],]+\]$/.test(text ?? typed) && (text !== undefined || !key.endsWith('s'));
  return isPrompt || /^YYYY-MM-DD/.test(text ?? '') || isPlaceholderText(text ?? '')
    ? { yaml: definition?.type === 'list' ? '[]' : '""', reason: 'A placeholder, left for you to fill in' }
    : undefined;
}

function dropDummies(
  record: AegisRecord,
  { value }: Field,
  { resolves }: TemplateValues,
): NewValue | undefined {
  const references = new Set(record.references.map(({ text }) => text));
  const names = toYamlItems(value).map((item) => getScalarText(item) ?? '');
  const real = names.filter((name) => name && !isDummyId(name) && !isPlaceholderText(name));
  // The page opens few of a project's files, so a path that finds nothing may still be right.
  const kept = real.filter((name) => !references.has(name) || PATH.test(name) || resolves?.(name) !== false);
  if (kept.length === names.length) return undefined;
  const reason = kept.length < real.length ? 'It names no record of this tree' : 'A dummy reference';
  return { yaml: value.kind === 'List' ? yamlList(kept) : '""', reason };
}

/** Leaves a list with an unknown type alone, since only its writer knows what was meant. */
function fillMemoryTypes({ kind }: AegisRecord, { value }: Field): NewValue | undefined {
  const items = toYamlItems(value);
  const types = items.flatMap((item) => toMemoryType(getScalarText(item)) ?? []);
  const wanted = correctMemoryTypes(kind, types);
  const isDropped = types.some((type) => !wanted.includes(type));
  if (types.length < items.length || (!isDropped && wanted.length === types.length)) return undefined;
  const reason = isDropped
    ? 'Aegis does not allow `procedural` with `episodic`'
    : 'Its primary memory type is needed, and each type once';
  return { yaml: yamlList(wanted), reason };
}

function chooseListedValue(
  { name, values = {}, initial = '' }: FieldDefinition,
  text: string,
): NewValue | undefined {
  if (Object.hasOwn(values, text)) return undefined;
  const nearest =
    name === 'priority' ? readListedPriority(text) : rankChoices(text, Object.keys(values)).meant;
  return { yaml: nearest ?? initial, reason: 'Aegis does not list this value' };
}
