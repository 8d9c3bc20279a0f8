import type { Digraph } from '../core/graph/digraph';
import type { LineIndex } from '../core/text/line-index';
import type { Span } from '../core/text/span';
import type { FileRole } from './layout';
import type { Edition, RecordKind, TaskStatus } from './schema';
import type { Field, MarkdownFile } from './syntax/tree';

/** One version of one record. It knows nothing of other files, so it lives as long as its text. */
export interface AegisRecord {
  path: string;
  kind: RecordKind;
  lines: LineIndex;
  syntax: MarkdownFile;
  /** It has no front matter that could be read, and so no fields. */
  isBroken: boolean;
  /** By the field's own name, whichever of its names the file uses. */
  fields: ReadonlyMap<string, Field>;
  id: string | undefined;
  /** For a task: its `status` when that is known, else what its folder says. */
  status: TaskStatus | undefined;
  references: readonly Reference[];
}

export interface Reference extends Span {
  field: string;
  text: string;
  /** It is written elsewhere, and repeated here by a YAML alias. */
  isAlias: boolean;
}

export interface Link {
  from: AegisRecord;
  reference: Reference;
  /** Paths: none when it dangles, several when it is ambiguous. */
  targets: readonly string[];
  /** How it was found. The three kinds of path say what it starts from. */
  via: 'id' | 'root' | 'context' | 'file' | 'name' | undefined;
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
  /** From what is needed to what needs it. Nodes are numbered as `tasks`, and edges as `dependencies`. */
  order: Digraph;
  /** Equal for tasks that wait for each other. */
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
  /** For any Markdown file that could be read. */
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
