import { tryFormat } from '../../alp/format/format';
import type { Snapshot } from '../../analysis';
import { getOwn } from '../../core/json';
import type { Formatting } from '../types';

export function formatting({ files }: Snapshot, file: string): Formatting {
  const { edits, errors } = tryFormat(getOwn(files, file) ?? '', file);
  return { edits, errors };
}
