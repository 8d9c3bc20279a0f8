import { baseName } from '../core';
import { MEMORY_TYPES, type MemoryType, type RecordKind } from './kinds';
import type { AegisFile, AegisTree } from './model';
import { MEMORY_DOCS, RECORDS } from './schema';
import { summarizeRecord } from './summary';

export interface MemoryGroup {
  type: MemoryType;
  doc: string;
  /** By path. A record is in the group of each type that it declares. */
  files: MemoryEntry[];
}

export interface MemoryEntry {
  file: string;
  title: string;
  /** Null for a file that is no record, such as the roadmap. */
  kind: RecordKind | null;
  /** Whether this group is the primary memory type for the file's kind. */
  primary: boolean;
}

export function groupByMemoryType({ files }: AegisTree): MemoryGroup[] {
  return MEMORY_TYPES.map((type) => ({
    type,
    doc: MEMORY_DOCS[type],
    files: [...files.values()].flatMap((file) => toMemoryEntry(type, file) ?? []),
  }));
}

function toMemoryEntry(type: MemoryType, { path: file, role, record }: AegisFile): MemoryEntry | undefined {
  if (!record)
    return role.memory === type ? { file, title: baseName(file), kind: null, primary: true } : undefined;
  const { title, kind, memoryTypes } = summarizeRecord(record);
  // Whatever they declare, Aegis counts an active task as working memory, and a decision as history.
  const implied = kind === 'decision' ? 'episodic' : record.status === 'active' && 'working';
  const belongs = memoryTypes.includes(type) || type === implied;
  return belongs ? { file, title, kind, primary: RECORDS[kind].primaryMemory === type } : undefined;
}
