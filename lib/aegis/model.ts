import type { Digraph, LineIndex, Span } from '../core';
import type { Edition, RecordKind, TaskStatus } from './kinds';
import type { FileRole } from './layout';
import type { Field, MarkdownFile } from './syntax/tree';

/** A parsed record. It does not depend on other files, so it is reused while its text is unchanged. */
export interface AegisRecord {
  path: string;
  kind: RecordKind;
  /** The folder under `.context/` that holds its `tasks/` or the like, such as `features/billing/`. Empty at the top. */
  area: string;
  lines: LineIndex;
  syntax: MarkdownFile;
  /** Whether the front matter is missing or unreadable, which leaves the record without fields. */
  isBroken: boolean;
  /** Keyed by each field's canonical name, even where the file uses an alias. */
  fields: ReadonlyMap<string, Field>;
  id: string | undefined;
  /** For a task: its `status` when that is known, else what its folder says. */
  status: TaskStatus | undefined;
  references: readonly Reference[];
}

export interface Reference extends Span {
  field: string;
  text: string;
  /** Whether the reference is a YAML alias of a value that is written elsewhere. */
  isAlias: boolean;
  /** Set on a name in a task's `## Dependencies` section, which has a link only if it stands for a task. */
  isInBody?: true;
}

export interface Link {
  from: AegisRecord;
  reference: Reference;
  /** The paths of the matching files: none for a dangling link, several for an ambiguous one. */
  targets: readonly string[];
  /** How the target was found. `root`, `area`, `context` and `file` name the folder that a path starts from. */
  via: 'id' | 'root' | 'area' | 'context' | 'file' | 'name' | undefined;
}

export interface Dependency {
  dependent: AegisRecord;
  needed: AegisRecord;
  reference: Reference;
  inCycle: boolean;
}

export interface TaskGraph {
  tasks: readonly AegisRecord[];
  dependencies: readonly Dependency[];
  /** Edges lead from a needed task to its dependent. Nodes are indexes of `tasks`, and edges of `dependencies`. */
  order: Digraph;
  /** Each task's strongly connected component. Tasks in one cycle share a number. */
  component: Int32Array;
  /** Each task's node, by its path. */
  numbers: ReadonlyMap<string | undefined, number>;
  /** Each dependency's `needed` is the next one's `dependent`. */
  cycles: readonly Dependency[][];
}

export interface AegisFile {
  readonly path: string;
  readonly content: string | Uint8Array;
  readonly lines: LineIndex;
  readonly role: FileRole;
  /** False for notes, templates and diagrams, which are only read, and for files that are not read at all. */
  readonly isChecked: boolean;
  /** Undefined unless the file is readable Markdown. */
  readonly syntax: MarkdownFile | undefined;
  readonly record: AegisRecord | undefined;
}

/** One `.context/` folder. */
export interface AegisTree {
  /** With its final slash. */
  folder: string;
  edition: Edition;
  /** By path, in order. */
  files: ReadonlyMap<string, AegisFile>;
  records: readonly AegisRecord[];
  plan: string | undefined;
  templates: Readonly<Record<RecordKind, string | undefined>>;
  links: ReadonlyMap<AegisRecord, readonly Link[]>;
  graph: TaskGraph;
}
