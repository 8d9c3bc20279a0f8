import { type Code, type Finding, quoteAll } from '../../core';
import { listUsualFields } from '../field-edits';
import type { AegisRecord, AegisTree } from '../model';
import { RECORDS } from '../schema';

const STRUCTURE_CODES = new Set<Code>([
  'aegis-missing-front-matter',
  'aegis-unclosed-front-matter',
  'aegis-front-matter-not-map',
  'aegis-missing-task-id',
  'aegis-task-status',
  'aegis-missing-fields',
  'aegis-missing-optional-fields',
  'aegis-memory-type-count',
  'aegis-missing-primary-memory',
  'aegis-placeholder',
]);

/** Adds a note to a finding about a record's structure. It points to the tree's template, or lists the usual fields. */
export function withTemplate(found: Finding, { kind }: AegisRecord, { templates }: AegisTree): Finding {
  if (!STRUCTURE_CODES.has(found.code)) return found;
  const { noun } = RECORDS[kind];
  const file = templates[kind];
  const fields = listUsualFields({ kind }).map(({ name }) => name);
  const message = file
    ? `The template that a ${noun} follows.`
    : `The built-in template for a ${noun} has ${quoteAll(fields, 'and')}.`;
  return { ...found, related: [...(found.related ?? []), { file, start: 0, end: 0, message }] };
}
