import type { FileSpan, TextEdit } from '../../core';
import { type Entry, removeReference, replaceText, setFields, textEntry } from '../field-edits';
import type { AegisRecord, Reference } from '../model';
import { getRecordSource, getScalarText, toYamlItems } from '../record';
import { yamlList, yamlText } from '../syntax/write';

export interface TaskChanges {
  phase: string | undefined;
  /** The id to add to `dependencies`. */
  added: string | undefined;
  removed: Reference | undefined;
}

/** Whether entries can be added to and taken from `dependencies` without touching what else is written there. */
export function canEditDependencies({ fields, isBroken }: AegisRecord): boolean {
  const value = fields.get('dependencies')?.value;
  return (
    !isBroken &&
    !value?.isAlias &&
    value?.kind !== 'Map' &&
    !toYamlItems(value).some(({ isAlias }) => isAlias)
  );
}

/** Builds the edits that change a task's `phase` and one of its `dependencies`, and no other text. */
export function mendTask(record: AegisRecord, { phase, added, removed }: TaskChanges): TextEdit<FileSpan>[] {
  const entries: Entry[] = phase === undefined ? [] : [textEntry(record, 'phase', phase)];
  const withFields = (edits: TextEdit<FileSpan>[]) => [...setFields(record, entries), ...edits];
  if (removed)
    return withFields(added ? [replaceText(record, removed, added)] : removeReference(record, removed));
  if (!added) return withFields([]);

  const { path: file, lines, fields } = record;
  const value = fields.get('dependencies')?.value;
  const [first] = toYamlItems(value);
  if (!first || value?.kind !== 'List') {
    const written = getScalarText(first);
    entries.push([
      'dependencies',
      yamlList(written && !/^none$/i.test(written) ? [added, written] : [added]),
    ]);
    return withFields([]);
  }
  // The chain's link goes first, which is how a later run tells that it is in place.
  const yaml = yamlText(added, getRecordSource(record, first));
  if (lines.text[value.start] === '[')
    return withFields([{ file, start: first.start, end: first.start, text: `${yaml}, ` }]);
  const indent = ' '.repeat(lines.position(value.start).column - 1);
  return withFields([{ file, start: value.start, end: value.start, text: `- ${yaml}\n${indent}` }]);
}
