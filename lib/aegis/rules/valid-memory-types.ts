import { changeFix, finding, nearest, quote, quoteAll, type SpanFix } from '../../core';
import { setFields } from '../field-edits';
import {
  correctMemoryTypes,
  getConflictingMemory,
  MAX_MEMORY_TYPES,
  MEMORY_TYPES,
  toMemoryType,
} from '../kinds';
import { isPlaceholderText } from '../placeholders';
import { getScalarText, toYamlItems } from '../record';
import { RECORDS } from '../schema';
import { yamlList } from '../syntax/write';
import { describeYamlValue, filledValue, type RecordRule } from './rule';

/** Memory Type System: one to three known types that go together, the record's primary type among them. */
export const validMemoryTypes: RecordRule = (record, { edition }) => {
  const list = filledValue(record, 'memory_types');
  if (!list) return [];
  const { noun, primaryMemory } = RECORDS[record.kind];
  const items = toYamlItems(list);
  const types = items.flatMap((item) => toMemoryType(getScalarText(item)) ?? []);
  const conflicting = getConflictingMemory(record.kind);
  const buildListFix = (): SpanFix => {
    const yaml = yamlList(correctMemoryTypes(record.kind, types));
    const edits = setFields(record, [['memory_types', yaml]]);
    return { title: `Change to ${quote(yaml)}`, safe: false, edits };
  };

  if (items.length === 0 || items.length > MAX_MEMORY_TYPES) {
    const message = `Expected one to three memory types, found ${items.length || 'none'}. A ${noun} is ${quote(primaryMemory)} first of all.`;
    return [finding('aegis-memory-type-count', list, message, buildListFix())];
  }
  const findings = items.flatMap((item) => {
    const text = getScalarText(item) ?? '';
    if (toMemoryType(text) || isPlaceholderText(text)) return [];
    const meant = nearest(text, MEMORY_TYPES);
    const message = `Expected one of the memory types ${quoteAll(MEMORY_TYPES, 'or')}, found ${describeYamlValue(item)}. ${meant ? `Did you mean ${quote(meant)}?` : 'Replace it, or remove it.'}`;
    const fix = meant && !item.isAlias ? changeFix(item, meant) : buildListFix();
    return [finding('aegis-unknown-memory-type', item, message, fix)];
  });

  if (types.includes('procedural') && types.includes('episodic')) {
    const isLater = edition === 'later';
    const message = `Expected memory types that go together, found \`procedural\` with \`episodic\`${isLater ? ', which only the later edition of Aegis recommends' : ''}. Remove ${quote(conflicting)}: steps belong in a task, and history in a session.`;
    const at = items.find((item) => getScalarText(item) === conflicting) ?? list;
    const code = isLater ? 'aegis-incompatible-memory-later' : 'aegis-incompatible-memory';
    findings.push(finding(code, at, message, buildListFix()));
  }
  // An entry that could not be read may be the primary type, misspelled.
  if (types.length === items.length && !types.includes(primaryMemory)) {
    const message = `Expected ${quote(primaryMemory)} among the memory types of a ${noun}, found only ${quoteAll(types, 'and')}. Add it.`;
    findings.push(finding('aegis-missing-primary-memory', list, message, buildListFix()));
  }
  return findings;
};
