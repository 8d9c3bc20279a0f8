import { type FormatResult, tryFormat } from '../alp/syntax/format';
import { getOwn } from '../core/json';
import type { Snapshot } from './snapshot';

export function formatting({ files }: Snapshot, file: string): Omit<FormatResult, 'text'> {
  const { edits, errors } = tryFormat(getOwn(files, file) ?? '', file);
  return { edits, errors };
}
