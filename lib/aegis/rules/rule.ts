import type { Finding } from '../../core/diagnostics/diagnostic';
import { quote } from '../../core/text/wording';
import type { AegisRecord, AegisTree } from '../model';
import { isPlaceholder } from '../placeholders';
import { isEmpty, sourceOf, textOf } from '../record';
import { definitionOf, type Edition } from '../schema';
import type { YamlNode } from '../syntax/tree';

export interface RecordSetting {
  edition: Edition;
  /** The time for a fix to fill in, when the caller gave one. */
  timestamp: string | undefined;
}

/** A check of one record by itself, whose findings are cached with the file. */
export type RecordRule = (record: AegisRecord, setting: RecordSetting) => Finding[];

/** A check across the files of one `.context/` folder. */
export type TreeRule = (
  tree: AegisTree,
  report: (file: string, found: Finding) => void,
  timestamp: RecordSetting['timestamp'],
) => void;

/** The value of a field, unless it is empty or a placeholder, which other rules report. */
export function filledValue(record: AegisRecord, name: string): YamlNode | undefined {
  const value = record.fields.get(name)?.value;
  const definition = definitionOf(record.kind, name);
  if (!value || !definition || isEmpty(value)) return undefined;
  return isPlaceholder(value, sourceOf(record, value), definition) ? undefined : value;
}

/** Describes a value for the "found …" part of a message. */
export function describe(node: YamlNode): string {
  if (node.kind !== 'Scalar') return node.kind === 'List' ? 'a list' : 'a map';
  const text = textOf(node);
  return text === undefined ? 'nothing' : quote(text);
}
