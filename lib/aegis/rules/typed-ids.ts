import { type Finding, finding, quote } from '../../core';
import { replaceText } from '../field-edits';
import { findFreeId } from '../file-names';
import { listLinksTo } from '../links';
import type { AegisRecord, AegisTree } from '../model';
import { getRecordAnchor } from '../record';
import { RECORDS } from '../schema';
import { filledValue, type TreeRule } from './rule';

const TYPED = /^[\p{Lu}\d_]*\p{Lu}[\p{Lu}\d_]*-\S+$/u;
/** Aegis's template for a task also allows the name of its phase, such as `01_setup`. */
const PHASE = /^\d+_\S+$/;

/** Common Structure: an id has the form `[TYPE]-[IDENTIFIER]`. */
export const typedIds: TreeRule = (tree, report) => {
  for (const record of tree.records) {
    const { id, kind, path } = record;
    if (id === undefined || !filledValue(record, 'id')) continue;
    if (TYPED.test(id) || (kind === 'task' && PHASE.test(id))) continue;
    const message = `Expected an id of the form \`TYPE-IDENTIFIER\`, such as \`${RECORDS[kind].idPrefix}-001\`, found ${quote(id)}. Start it with the type in capitals, and a hyphen.`;
    const complete = (found: Finding): Finding => withRenaming(found, tree, record);
    report(path, { ...finding('aegis-id-form', getRecordAnchor(record), message), complete });
  }
};

function withRenaming(found: Finding, tree: AegisTree, record: AegisRecord): Finding {
  const id = findFreeId(tree, record);
  const uses = listLinksTo(tree, record.path).filter(
    ({ via, reference }) => via === 'id' && !reference.isAlias,
  );
  const edits = [
    replaceText(record, found, id),
    ...uses.map(({ from, reference }) => replaceText(from, reference, id)),
  ];
  return finding(found.code, found, found.message, { title: `Change to ${quote(id)}`, safe: false, edits });
}
