import { getLinkTarget, linkRecords } from '../aegis/links';
import type { AegisRecord, AegisTree, Link } from '../aegis/model';
import { digraph, findComponents, read } from '../core';
import { listEntries } from './fields';

/** Aegis follows only the first name of each list. People write the others too. */
export const NEEDS = ['dependencies', 'depends_on', 'blocked_by', 'prerequisites'];
export const BLOCKS = ['blocks'];
export const TASK_LINKS = [
  'related_task',
  'task_id',
  'task_ids',
  'tasks_worked',
  'related_tasks',
  'active_task',
];
export const OTHER_LINKS = [
  'references',
  'relates_to',
  'related',
  'decision_id',
  'related_decisions',
  'session_id',
];

const LINK_FIELDS = new Set([...NEEDS, ...BLOCKS, ...TASK_LINKS, ...OTHER_LINKS]);

/** What a reference leads to. */
export interface Target {
  text: string;
  /** The field that holds the reference, in snake case. */
  field: string;
  /** The files that it fits: none when it dangles, several when it is ambiguous. */
  paths: readonly string[];
  /** Set when it leads to one record, and that record is converted. */
  object: { record: AegisRecord; id: string } | undefined;
}

/** Resolves the references that conversion follows, as Aegis would, and finds the cycles that ALP would refuse. */
export class Links {
  readonly #targets = new Map<AegisRecord, Target[]>();
  readonly #components = new Map<AegisRecord, number>();

  constructor(tree: AegisTree, ids: ReadonlyMap<AegisRecord, string>) {
    const records = [...ids.keys()];
    const toTarget = (link: Link): Target => {
      const record = tree.files.get(getLinkTarget(link) ?? '')?.record;
      const id = record && ids.get(record);
      const { text, field } = link.reference;
      return { text, field, paths: link.targets, object: record && id ? { record, id } : undefined };
    };
    const links = [
      ...linkRecords({ ...tree, records: records.map(withAllReferences) }, () => false).values(),
    ];
    for (const [index, record] of records.entries())
      this.#targets.set(record, (links[index] ?? []).map(toTarget));

    const numbers = new Map(
      records.filter(({ kind }) => kind === 'task').map((task, index) => [task, index]),
    );
    const [from, to]: [number[], number[]] = [[], []];
    for (const [task, own] of numbers) {
      for (const { object, field } of this.list(task, [...NEEDS, ...BLOCKS])) {
        const other = object && numbers.get(object.record);
        if (other === undefined) continue;
        from.push(BLOCKS.includes(field) ? own : other);
        to.push(BLOCKS.includes(field) ? other : own);
      }
    }
    const components = findComponents(digraph(numbers.size, Int32Array.from(from), Int32Array.from(to)));
    for (const [task, number] of numbers) this.#components.set(task, read(components, number));
  }

  list(record: AegisRecord, fields: readonly string[]): Target[] {
    return (this.#targets.get(record) ?? []).filter(({ field }) => fields.includes(field));
  }

  shareCycle(task: AegisRecord, other: AegisRecord): boolean {
    return this.#components.get(task) === this.#components.get(other);
  }
}

/** A copy of a record whose references are those of every link field, and those that Aegis finds in its text. */
function withAllReferences(record: AegisRecord): AegisRecord {
  const inFields = listEntries(record)
    .filter(({ name }) => LINK_FIELDS.has(name))
    .flatMap(({ name, items }) =>
      items.map((text) => ({ start: 0, end: 0, field: name, text, isAlias: false })),
    )
    .filter(({ text }) => !/^none$/i.test(text));
  const inText = record.references.filter(({ start }) => start >= record.syntax.body.start);
  return { ...record, references: [...inFields, ...inText] };
}
