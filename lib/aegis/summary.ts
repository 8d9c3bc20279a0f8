import { memoized } from '../core';
import { type Edition, type MemoryType, type RecordKind, toMemoryType } from './kinds';
import type { AegisRecord, AegisTree } from './model';
import { fieldText, getRecordTitle, getScalarText, toYamlItems } from './record';
import { RECORDS } from './schema';

/** One `.context/` folder, as plain data. */
export interface AegisSummary {
  /** With its final slash. */
  folder: string;
  edition: Edition;
  /** The path of the planning document. */
  plan: string | null;
  /** The path of the tree's own template for each kind of record that has one. */
  templates: AegisTree['templates'];
  records: RecordSummary[];
}

/** Values are as written in the file, even if the schema does not list them. An absent value is null. */
export interface RecordSummary {
  file: string;
  kind: RecordKind;
  /** Its front matter could not be read. */
  broken: boolean;
  id: string | null;
  /** Its `title`, else its top heading, else its file name. */
  title: string;
  status: string | null;
  priority: string | null;
  created: string | null;
  updated: string | null;
  /** The known types that it declares; with none, the primary type of its kind. */
  memoryTypes: MemoryType[];
}

export function summarize({ folder, edition, plan, templates, records }: AegisTree): AegisSummary {
  return { folder, edition, plan: plan ?? null, templates, records: records.map(summarizeRecord) };
}

export const summarizeRecord = memoized((record: AegisRecord): RecordSummary => {
  const text = (name: string): string | null => fieldText(record, name) ?? null;
  const declared = toYamlItems(record.fields.get('memory_types')?.value).flatMap(
    (item) => toMemoryType(getScalarText(item)) ?? [],
  );
  return {
    file: record.path,
    kind: record.kind,
    broken: record.isBroken,
    id: text('id'),
    title: getRecordTitle(record),
    status: text('status'),
    priority: text('priority'),
    created: text('created'),
    updated: text('updated'),
    memoryTypes: declared.length > 0 ? [...new Set(declared)] : [RECORDS[record.kind].primaryMemory],
  };
});
