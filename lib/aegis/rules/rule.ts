import { type Finding, quote } from '../../core';
import type { Edition } from '../kinds';
import type { AegisRecord, AegisTree } from '../model';
import { isPlaceholder } from '../placeholders';
import { getRecordSource, getScalarText, isEmpty } from '../record';
import { findRecordField } from '../schema';
import type { YamlNode } from '../syntax/tree';

export interface RecordRuleOptions {
  edition: Edition;
  /** The time for a fix to fill in, when the caller gave one. */
  timestamp: string | undefined;
}

/** A check of one record by itself, whose findings are cached with the file. */
export type RecordRule = (record: AegisRecord, setting: RecordRuleOptions) => Finding[];

/** A check across the files of one `.context/` folder. */
export type TreeRule = (
  tree: AegisTree,
  report: (file: string, found: Finding) => void,
  timestamp: RecordRuleOptions['timestamp'],
) => void;

/** The value of a field, unless it is empty or a placeholder, which other rules report. */
export function filledValue(record: AegisRecord, name: string): YamlNode | undefined {
  const value = record.fields.get(name)?.value;
  const definition = findRecordField(record.kind, name);
  if (!value || !definition || isEmpty(value)) return undefined;
  return isPlaceholder(value, getRecordSource(record, value), definition) ? undefined : value;
}

/** Describes a value for the "found …" part of a message. */
export function describeYamlValue(node: YamlNode): string {
  if (node.kind !== 'Scalar') return node.kind === 'List' ? 'a list' : 'a map';
  const text = getScalarText(node);
  return text === undefined ? 'nothing' : quote(text);
}
