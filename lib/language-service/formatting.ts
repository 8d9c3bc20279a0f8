import { type FormatResult, tryFormat } from '../alp/format/format';
import type { Snapshot } from '../analysis/snapshot';
import { getOwn } from '../core/json';

export function formatting({ files }: Snapshot, file: string): Omit<FormatResult, 'text'> {
  const { edits, errors } = tryFormat(getOwn(files, file) ?? '', file);
  return { edits, errors };
}
