import { memoized } from '../core';
import { COMMON_AREA, getArea } from './areas';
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
  /** The folders that can hold new records, such as `features/billing/`. The first is the usual one; `''` is the top. */
  areas: string[];
  records: RecordSummary[];
}

/** Values are as written in the file, even if the schema does not list them. An absent value is null. */
export interface RecordSummary {
  file: string;
  kind: RecordKind;
  /** The one of the tree's `areas` that holds it. */
  area: string;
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

export function summarize(tree: AegisTree): AegisSummary {
  const { folder, edition, plan, templates, records } = tree;
  return {
    folder,
    edition,
    plan: plan ?? null,
    templates,
    areas: listAreas(tree),
    records: records.map(summarizeRecord),
  };
}

/** A tree that has `common/`, and no records at its top, keeps there what belongs to no feature. */
export function listAreas({ folder, files, records }: AegisTree): string[] {
  const areas = new Set(Array.from(files.keys(), (path) => getArea(path.slice(folder.length))));
  const usesTop =
    !areas.has(COMMON_AREA) || records.some(({ area, kind }) => area === '' && kind !== 'state');
  return [...new Set([usesTop ? '' : COMMON_AREA, ...[...areas].filter(Boolean)])];
}

export const summarizeRecord = memoized((record: AegisRecord): RecordSummary => {
  const text = (name: string): string | null => fieldText(record, name) ?? null;
  const declared = toYamlItems(record.fields.get('memory_types')?.value).flatMap(
    (item) => toMemoryType(getScalarText(item)) ?? [],
  );
  return {
    file: record.path,
    kind: record.kind,
    area: record.area,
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
