import { createResolver } from '../aegis/links';
import type { AegisRecord, AegisTree } from '../aegis/model';
import { digraph, findComponents, read } from '../core';
import { listEntries } from './fields';

/** Stands in place of a field for a task's `## Dependencies` section. */
export const IN_TEXT = '## Dependencies';

// These are Aegis's own fields, and the others that people write for the same purpose.
export const NEEDS = [IN_TEXT, 'dependencies', 'depends_on', 'blocked_by', 'prerequisites'];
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
  readonly #components: ReadonlyMap<AegisRecord, number>;
  /** The same without the dependencies that only the text gives. */
  readonly #fieldComponents: ReadonlyMap<AegisRecord, number>;

  constructor(tree: AegisTree, ids: ReadonlyMap<AegisRecord, string>) {
    const records = [...ids.keys()];
    const resolve = createResolver(tree, () => false);
    const toTarget = (text: string, field: string, paths: readonly string[]): Target => {
      const record = paths.length === 1 ? tree.files.get(paths[0] ?? '')?.record : undefined;
      const id = record && ids.get(record);
      return { text, field, paths, object: record && id ? { record, id } : undefined };
    };
    for (const record of records) {
      const inFields = listEntries(record)
        .filter(({ name }) => LINK_FIELDS.has(name))
        .flatMap(({ name, items }) =>
          items.map((text) => toTarget(text, name, resolve(record, text).targets)),
        )
        .filter(({ text }) => !/^none$/i.test(text));
      const needed = new Set(
        inFields.flatMap(({ field, object }) => (NEEDS.includes(field) && object?.record.path) || []),
      );
      const inText = (tree.links.get(record) ?? [])
        .filter(({ reference, targets }) => reference.isInBody && !targets.some((path) => needed.has(path)))
        .map(({ reference, targets }) => toTarget(reference.text, IN_TEXT, targets));
      this.#targets.set(record, [...inFields, ...inText]);
    }
    const fields = [...NEEDS, ...BLOCKS];
    this.#components = this.#findComponents(records, fields);
    this.#fieldComponents = this.#findComponents(
      records,
      fields.filter((field) => field !== IN_TEXT),
    );
  }

  #findComponents(records: readonly AegisRecord[], fields: readonly string[]): Map<AegisRecord, number> {
    const numbers = new Map(
      records.filter(({ kind }) => kind === 'task').map((task, index) => [task, index]),
    );
    const [from, to]: [number[], number[]] = [[], []];
    for (const [task, own] of numbers) {
      for (const { object, field } of this.list(task, fields)) {
        const other = object && numbers.get(object.record);
        if (other === undefined) continue;
        from.push(BLOCKS.includes(field) ? own : other);
        to.push(BLOCKS.includes(field) ? other : own);
      }
    }
    const components = findComponents(digraph(numbers.size, Int32Array.from(from), Int32Array.from(to)));
    return new Map(Array.from(numbers, ([task, number]) => [task, read(components, number)]));
  }

  list(record: AegisRecord, fields: readonly string[]): Target[] {
    return (this.#targets.get(record) ?? []).filter(({ field }) => fields.includes(field));
  }

  /** A field outranks the text, so its dependency is in a cycle only if fields make that by themselves. */
  shareCycle(task: AegisRecord, other: AegisRecord, field: string): boolean {
    const components = field === IN_TEXT ? this.#components : this.#fieldComponents;
    return components.get(task) === components.get(other);
  }
}
