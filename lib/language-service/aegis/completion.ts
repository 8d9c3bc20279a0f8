import { isSharedArea, qualifyId } from '../../aegis/areas';
import type { RecordKind } from '../../aegis/kinds';
import type { AegisFile, AegisRecord, AegisTree } from '../../aegis/model';
import { getRecordLabel, getRecordTitle } from '../../aegis/record';
import { type FieldDefinition, findRecordField, RECORDS } from '../../aegis/schema';
import { yamlText } from '../../aegis/syntax/write';
import { baseName, type Position } from '../../core';
import { excerpt } from '../destinations';
import { getMatchLength, type SuggestionList, suggestBestMatches, wordItem } from '../suggestions';
import type { CompletionItem, CompletionList } from '../types';
import { documentAegisFile, documentRecordField, summarizeRecordField } from './descriptions';
import { findFrontMatterPlace, type Place } from './place';

type ValuePlace = Extract<Place, { kind: 'value' }>;

const NEEDS: readonly FieldDefinition['need'][] = ['required', 'expected', 'optional'];

/** Completes front matter: the fields that a record lacks, the values of an enum, and the targets of a reference. */
export function completion(
  tree: AegisTree,
  record: AegisRecord,
  position: Position,
): CompletionList | undefined {
  const place = findFrontMatterPlace(record.lines, position);
  if (!place) return undefined;
  const offer =
    place.kind === 'key' ? suggestFields(record.kind, place) : suggestFieldValues(tree, record, place);
  if (!offer) return undefined;
  const { line, column } = position;
  const range = { line, column: column - offer.back, endLine: line, endColumn: column + offer.forward };
  return { items: offer.items, range, isIncomplete: offer.isIncomplete === true };
}

function suggestFields(
  kind: RecordKind,
  { typed, after, present }: Extract<Place, { kind: 'key' }>,
): SuggestionList {
  const written = new Set(present.map((key) => findRecordField(kind, key)));
  const hasColon = /^[\w-]*:/.test(after);
  const items = RECORDS[kind].fields
    .filter((field) => !written.has(field))
    .sort((a, b) => NEEDS.indexOf(a.need) - NEEDS.indexOf(b.need))
    .map(
      (field): CompletionItem => ({
        label: field.name,
        kind: 'Field',
        detail: summarizeRecordField(field),
        documentation: documentRecordField(field),
        insertText: hasColon ? field.name : `${field.name}: ${isList(field) ? '[$0]' : ''}`,
        isSnippet: true,
        suggestsNext: !hasColon && (field.values !== undefined || isReference(field)),
      }),
    );
  return { items, back: typed.length, forward: getMatchLength(/^[\w-]*/, after) };
}

function suggestFieldValues(
  tree: AegisTree,
  record: AegisRecord,
  place: ValuePlace,
): SuggestionList | undefined {
  const { key, typed, after, quote, isItem } = place;
  const field = findRecordField(record.kind, key);
  if (!field) return undefined;
  const taken = new Set(place.siblings);
  const written = (text: string): string => {
    if (quote) return quote === '"' ? JSON.stringify(text).slice(1, -1) : text.replaceAll("'", "''");
    return isList(field) && !isItem ? `[${yamlText(text)}]` : yamlText(text);
  };
  const reach = { back: typed.length, forward: getMatchLength(/^[^\s"',\]]*/, after) };

  if (field.values) {
    const values = Object.entries(field.values).filter(([value]) => !taken.has(value));
    const items = values.map(([value, doc]) => ({ ...wordItem(value, doc), insertText: written(value) }));
    return { items, ...reach };
  }
  if (!isReference(field)) return undefined;
  const named = listTargets(tree, record, field.name)
    .map((file) => ({ file, label: getReferenceName(tree, record, file) }))
    .filter(({ label }) => !taken.has(label));
  const found = suggestBestMatches(typed, named, ({ file, label }) => ({
    label,
    kind: file.record ? 'Reference' : 'File',
    detail: excerpt(file.record ? getRecordTitle(file.record) : file.role.role),
    documentation: documentAegisFile(file),
    insertText: written(label),
  }));
  return { ...found, ...reach };
}

/** Lists what a field may refer to, records first. A field meant for one kind of record gets only that kind. */
function listTargets({ files }: AegisTree, from: AegisRecord, field: string): AegisFile[] {
  const isForOwnKind = field === 'supersedes' || (field === 'dependencies' && from.kind === 'task');
  const wanted = isForOwnKind ? from.kind : /task|decision|session/.exec(field)?.[0];
  const others = [...files.values()].filter(
    ({ path, role }) => path !== from.path && role.format !== 'other',
  );
  if (wanted) return others.filter(({ record }) => record?.kind === wanted);
  return others.sort((a, b) => Number(!a.record) - Number(!b.record));
}

function getReferenceName({ folder }: AegisTree, from: AegisRecord, { path, record }: AegisFile): string {
  // Features may share ids, so another feature's record goes by its full name.
  if (record?.id && record.area !== from.area && !isSharedArea(record.area))
    return qualifyId(record.area, record.id);
  if (record) return getRecordLabel(record);
  return path.startsWith(folder) ? path.slice(folder.length) : baseName(path);
}

function isList({ type }: FieldDefinition): boolean {
  return type === 'list' || type === 'memory-types' || type === 'references';
}

function isReference({ type }: FieldDefinition): boolean {
  return type === 'reference' || type === 'references';
}
