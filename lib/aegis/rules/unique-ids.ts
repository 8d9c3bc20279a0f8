import { cached, finding, latentFinding, quote } from '../../core';
import { replaceText } from '../field-edits';
import { findFreeId } from '../file-names';
import { getMarkdownStem } from '../layout';
import { toNfc } from '../links';
import type { AegisRecord } from '../model';
import { getFileNameId, getOpeningLine, getRecordAnchor } from '../record';
import type { TreeRule } from './rule';

/** Common Structure: an id names one record of its area. */
export const uniqueIds: TreeRule = (tree, report) => {
  const owners = new Map<string, AegisRecord>();
  const toKey = ({ area }: AegisRecord, id: string): string => `${area}\0${toNfc(id)}`;
  for (const record of tree.records) {
    if (record.id === undefined) continue;
    const first = cached(owners, toKey(record, record.id), () => record);
    if (first === record) continue;
    const free = findFreeId(tree, record);
    const at = getRecordAnchor(record);
    const message = `Expected each id once, found ${quote(record.id)} in both ${first.path} and ${record.path}. Give one a new id, or delete it if it is a leftover copy.`;
    const fix = { title: `Change to ${quote(free)}`, safe: false, edits: [replaceText(record, at, free)] };
    const related = [
      { file: first.path, ...getRecordAnchor(first), message: 'The other record with this id.' },
    ];
    report(record.path, { ...finding('aegis-duplicate-id', at, message, fix), related });
  }
  // Fixes take a missing id from the file name, so a latent finding marks where that would make a duplicate.
  for (const record of tree.records) {
    const owner = owners.get(toKey(record, getFileNameId(record.path) ?? getMarkdownStem(record.path)));
    if (!owner || owner === record) continue;
    const at = record.fields.get('id')?.value ?? getOpeningLine(record);
    report(record.path, latentFinding('aegis-duplicate-id', at));
  }
};
