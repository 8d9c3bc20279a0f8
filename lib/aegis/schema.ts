// The fields of Aegis records as data. Validation, completion and the reference pages all read these tables.

import { type MemoryType, RECORD_KINDS, type RecordKind, type RecordKindDefinition } from './kinds';

export interface FieldDefinition {
  name: string;
  type: 'text' | 'date' | 'enum' | 'list' | 'memory-types' | 'reference' | 'references';
  doc: string;
  /** How a missing field is reported: `required` as an error (at least in strict), `expected` as an info, `optional` never. */
  need: 'required' | 'expected' | 'optional';
  /** Other keys that stand for it. */
  aliases?: readonly string[];
  /** Each value with its meaning. */
  values?: Readonly<Record<string, string>>;
  /** What a new record starts with, where that is not empty. */
  initial?: string;
}

export interface RecordDefinition extends RecordKindDefinition {
  fields: readonly FieldDefinition[];
}

export const MEMORY_DOCS: Readonly<Record<MemoryType, string>> = {
  semantic: 'What is known about the project: its design, its decisions and its plan.',
  procedural: 'How work gets done: tasks and their steps.',
  working: 'What is in hand right now.',
  episodic: 'What happened, and when.',
};

/** The field that stores why a task is on hold. */
export const HOLD_REASON = 'hold_reason';

function field(
  name: string,
  type: FieldDefinition['type'],
  need: FieldDefinition['need'],
  doc: string,
  more: Partial<FieldDefinition> = {},
): FieldDefinition {
  return { name, type, need, doc, ...more };
}

const LINKS = [
  field('relates_to', 'references', 'optional', 'Records on the same subject.'),
  field('supersedes', 'references', 'optional', 'Records that this one replaces.'),
  field('related_task', 'reference', 'optional', 'A task that this record concerns.'),
  field('task_id', 'reference', 'optional', 'The task that this record belongs to.'),
  field('task_ids', 'references', 'optional', 'The tasks that this record concerns.'),
  field('tasks_worked', 'references', 'optional', 'The tasks that were worked on.'),
  field('decision_id', 'reference', 'optional', 'A decision that this record concerns.'),
  field('session_id', 'reference', 'optional', 'The session that this record came from.'),
  field('dependencies', 'references', 'optional', 'Records that this one rests on.'),
  field('active_task', 'reference', 'optional', 'The task in hand.'),
];

function buildFields(idAliases: readonly string[], ...own: FieldDefinition[]): FieldDefinition[] {
  const taken = new Set([...idAliases, ...own.map(({ name }) => name)]);
  return [
    field('id', 'text', 'required', 'The name by which other records refer to this one.', {
      aliases: idAliases,
    }),
    field('title', 'text', 'required', 'What the record is about, in one line.'),
    field('created', 'date', 'required', 'When the record was written, in ISO 8601.', {
      aliases: ['date', 'timestamp', 'started'],
    }),
    field('updated', 'date', 'required', 'When the record last changed, in ISO 8601.', {
      aliases: ['last_updated'],
    }),
    field(
      'memory_types',
      'memory-types',
      'required',
      'One to three kinds of memory that the record belongs to.',
      {
        values: MEMORY_DOCS,
      },
    ),
    ...own,
    field('references', 'references', 'expected', 'Related records and files, by id, path or file name.'),
    ...LINKS.filter(({ name }) => !taken.has(name)),
  ];
}

export const RECORDS: Readonly<Record<RecordKind, RecordDefinition>> = {
  task: {
    ...RECORD_KINDS.task,
    fields: buildFields(
      [],
      field('status', 'enum', 'required', 'Where the work stands; it names the folder that holds the file.', {
        initial: 'planned',
        values: {
          planned: 'Not started.',
          active: 'Being worked on.',
          hold: 'Started, and stopped for a reason.',
          completed: 'Finished.',
          blocked: 'Another word for `hold`.',
        },
      }),
      field('priority', 'enum', 'expected', 'How soon the task should be done.', {
        initial: 'medium',
        values: { high: 'Before the others.', medium: 'In its turn.', low: 'When there is time.' },
      }),
      field('phase', 'text', 'expected', 'The phase of the plan that the task belongs to.'),
      field('dependencies', 'references', 'expected', 'Tasks that must be completed before this one starts.'),
      field(HOLD_REASON, 'text', 'optional', 'Why the task is on hold.'),
    ),
  },
  session: {
    ...RECORD_KINDS.session,
    fields: buildFields(
      ['session_id'],
      field('focus', 'text', 'expected', 'What the session was mainly about.'),
      field('participants', 'list', 'expected', 'Who took part.'),
      field('objectives', 'list', 'expected', 'What the session set out to do.'),
      field('status', 'enum', 'expected', 'Whether the session is still open.', {
        initial: 'active',
        values: { active: 'Still open.', completed: 'Over.' },
      }),
    ),
  },
  decision: {
    ...RECORD_KINDS.decision,
    fields: buildFields(
      ['decision_id'],
      field('status', 'enum', 'expected', 'Whether the decision is in force.', {
        initial: 'proposed',
        values: {
          proposed: 'Put forward, and not yet settled.',
          accepted: 'In force.',
          rejected: 'Considered and turned down.',
          deprecated: 'No longer in force, with nothing in its place.',
          superseded: 'Replaced by a later decision.',
        },
      }),
      field('impact', 'text', 'expected', 'What the decision changes.'),
      field('alternatives', 'list', 'expected', 'The options that were not chosen.'),
    ),
  },
  state: {
    ...RECORD_KINDS.state,
    fields: buildFields(
      [],
      field('focus', 'text', 'expected', 'What matters most right now.'),
      field('active_task', 'reference', 'expected', 'The task in hand.'),
      field('status', 'text', 'expected', 'How the project stands, in your own words.'),
    ),
  },
};

/** Finds a field's definition by its name or one of its aliases. */
export function findRecordField(kind: RecordKind, key: string): FieldDefinition | undefined {
  return RECORDS[kind].fields.find(({ name, aliases }) => name === key || aliases?.includes(key));
}
