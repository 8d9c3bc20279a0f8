import type { AegisFile, AegisRecord, AegisTree } from '../../aegis/model';
import { labelOf, titleOf } from '../../aegis/record';
import { definitionOf, type FieldDefinition, RECORDS, type RecordKind } from '../../aegis/schema';
import { yamlText } from '../../aegis/syntax/write';
import { baseName } from '../../core/paths';
import type { Position } from '../../core/text/span';
import { excerpt } from '../destinations';
import { lengthOf, narrow, type Offer, wordItem } from '../offer';
import type { CompletionItem, CompletionList } from '../types';
import { aboutField, aboutFile, signatureOf } from './descriptions';
import { type Place, placeAt } from './place';

type ValuePlace = Extract<Place, { kind: 'value' }>;

const NEEDS: readonly FieldDefinition['need'][] = ['required', 'expected', 'optional'];

/** Completes front matter: the fields that a record lacks, the values of an enum, and the targets of a reference. */
export function completion(
  tree: AegisTree,
  record: AegisRecord,
  position: Position,
): CompletionList | undefined {
  const place = placeAt(record.lines, position);
  if (!place) return undefined;
  const offer = place.kind === 'key' ? fieldOffer(record.kind, place) : valueOffer(tree, record, place);
  if (!offer) return undefined;
  const { line, column } = position;
  return {
    items: offer.items,
    range: { line, column: column - offer.back, endLine: line, endColumn: column + offer.forward },
    isIncomplete: offer.isIncomplete === true,
  };
}

function fieldOffer(kind: RecordKind, { typed, after, present }: Extract<Place, { kind: 'key' }>): Offer {
  const written = new Set(present.map((key) => definitionOf(kind, key)));
  const hasColon = /^[\w-]*:/.test(after);
  const items = RECORDS[kind].fields
    .filter((field) => !written.has(field))
    .sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need))
    .map(
      (field): CompletionItem => ({
        label: field.name,
        kind: 'Field',
        detail: signatureOf(field),
        documentation: aboutField(field),
        insertText: hasColon ? field.name : `${field.name}: ${isList(field) ? '[$0]' : ''}`,
        isSnippet: true,
        suggestsNext: !hasColon && (field.values !== undefined || isReference(field)),
      }),
    );
  return { items, back: typed.length, forward: lengthOf(/^[\w-]*/, after) };
}

function valueOffer(tree: AegisTree, record: AegisRecord, place: ValuePlace): Offer | undefined {
  const { key, typed, after, quote, isItem } = place;
  const field = definitionOf(record.kind, key);
  if (!field) return undefined;
  const taken = new Set(place.siblings);
  const written = (text: string): string => {
    if (quote) return quote === '"' ? JSON.stringify(text).slice(1, -1) : text.replaceAll("'", "''");
    return isList(field) && !isItem ? `[${yamlText(text)}]` : yamlText(text);
  };
  const reach = { back: typed.length, forward: lengthOf(/^[^\s"',\]]*/, after) };

  if (field.values) {
    const values = Object.entries(field.values).filter(([value]) => !taken.has(value));
    const items = values.map(([value, doc]) => ({ ...wordItem(value, doc), insertText: written(value) }));
    return { items, ...reach };
  }
  if (!isReference(field)) return undefined;
  const named = targetsFor(tree, record, field.name)
    .map((file) => ({ file, label: nameOf(tree, file) }))
    .filter(({ label }) => !taken.has(label));
  const found = narrow(typed, named, ({ file, label }) => ({
    label,
    kind: file.record ? 'Reference' : 'File',
    detail: excerpt(file.record ? titleOf(file.record) : file.role.role),
    documentation: aboutFile(file),
    insertText: written(label),
  }));
  return { ...found, ...reach };
}

/** Lists what a field may refer to, records first. A field meant for one kind of record gets only that kind. */
function targetsFor({ files }: AegisTree, from: AegisRecord, field: string): AegisFile[] {
  const isForOwnKind = field === 'supersedes' || (field === 'dependencies' && from.kind === 'task');
  const wanted = isForOwnKind ? from.kind : /task|decision|session/.exec(field)?.[0];
  const others = [...files.values()].filter(
    ({ path, role }) => path !== from.path && role.format !== 'other',
  );
  if (wanted) return others.filter(({ record }) => record?.kind === wanted);
  return others.sort((a, b) => Number(!a.record) - Number(!b.record));
}

function nameOf({ folder }: AegisTree, { path, record }: AegisFile): string {
  if (record) return labelOf(record);
  return path.startsWith(folder) ? path.slice(folder.length) : baseName(path);
}

function isList({ type }: FieldDefinition): boolean {
  return type === 'list' || type === 'memory-types' || type === 'references';
}

function isReference({ type }: FieldDefinition): boolean {
  return type === 'reference' || type === 'references';
}
