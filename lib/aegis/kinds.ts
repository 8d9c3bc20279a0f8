// The kinds of Aegis records and memory. They are apart from the fields in `schema.ts`, which the first screen does without.

export type RecordKind = 'task' | 'session' | 'decision' | 'state';
export type Edition = 'documented' | 'later';

export const MEMORY_TYPES = ['semantic', 'procedural', 'working', 'episodic'] as const;
export type MemoryType = (typeof MEMORY_TYPES)[number];
export const MAX_MEMORY_TYPES = 3;

/** Each is also the name of a folder under `tasks/`. */
export const TASK_STATUSES = ['planned', 'active', 'hold', 'completed'] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

export interface RecordKindDefinition {
  noun: string;
  doc: string;
  /** Its folder, or its one file, under `.context/`. */
  home: string;
  idPrefix: string;
  primaryMemory: MemoryType;
}

export const RECORD_KINDS: Readonly<Record<RecordKind, RecordKindDefinition>> = {
  task: {
    noun: 'task',
    doc: 'A piece of work, kept in the folder that its status names.',
    home: 'tasks/',
    idPrefix: 'TASK',
    primaryMemory: 'procedural',
  },
  session: {
    noun: 'session',
    doc: 'The log of one sitting of work.',
    home: 'sessions/',
    idPrefix: 'SESSION',
    primaryMemory: 'episodic',
  },
  decision: {
    noun: 'decision',
    doc: 'A choice that was made, with its reasons.',
    home: 'decisions/',
    idPrefix: 'DECISION',
    primaryMemory: 'semantic',
  },
  state: {
    noun: 'current state',
    doc: 'Where the project stands now: the first thing that an assistant reads.',
    home: 'current_state.md',
    idPrefix: 'STATE',
    primaryMemory: 'working',
  },
};

export function toTaskStatus(text: string | undefined): TaskStatus | undefined {
  return text === 'blocked' ? 'hold' : TASK_STATUSES.find((status) => status === text);
}

export function toMemoryType(text: string | undefined): MemoryType | undefined {
  return MEMORY_TYPES.find((type) => type === text);
}

/** Gives the valid list nearest to `types`: the primary type first, and no type that cannot stand beside the others. */
export function correctMemoryTypes(kind: RecordKind, types: readonly MemoryType[]): MemoryType[] {
  const wanted = [...new Set([RECORD_KINDS[kind].primaryMemory, ...types])];
  const clashes = wanted.includes('procedural') && wanted.includes('episodic');
  return wanted.filter((type) => !clashes || type !== getConflictingMemory(kind));
}

/** Which of `procedural` and `episodic` gives way when a record has both. */
export function getConflictingMemory(kind: RecordKind): MemoryType {
  return kind === 'task' ? 'episodic' : 'procedural';
}
