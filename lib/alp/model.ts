import type { Finding } from '../core/diagnostics/diagnostic';
import type { JsonObject } from '../core/json';
import type { LineIndex } from '../core/text/line-index';
import type { Span } from '../core/text/span';
import type { Value } from './alpel/values';
import type { Order } from './engines/order/order';
import type { ObjectType, ObjectTypes } from './schema/types';
import type { Block, Directive, Document, Scalar } from './syntax/tree';

/**
 * What a tree means. Objects of unchanged files are shared between analyses and linked anew each time,
 * so a model is valid only until its analyzer runs again.
 */
export interface Model {
  /** The loaded files, in load order. */
  files: ReadonlyMap<string, SourceFile>;
  projects: readonly Project[];
  /** Every object after `!if`, macros and interpolation, nested ones included, in load and source order. */
  objects: readonly AlpObject[];
  /** Blocks that a false `!if` removed. */
  removed: readonly RemovedBlock[];
  order: Order;
}

export type UnlinkedModel = Omit<Model, 'order'>;

export interface SourceFile {
  path: string;
  tree: Document;
  lines: LineIndex;
  /** It was refused whole, for its size or encoding. */
  isUnread: boolean;
  project: Project;
}

/** A scope of ids: one `.alp/` folder, or one lone file. */
export interface Project {
  kind: 'project' | 'workspace' | 'lone';
  /** What `project::` calls it. */
  id: string | undefined;
  /** The folder that holds `.alp/`, ending in `/`, or ''. For a lone file, its folder. */
  root: string;
  /** The workspace that lists it. */
  workspace: Project | undefined;
  /** The members of a workspace, and `@repo`s; undefined for one that is declared but not in the tree. */
  members: Map<string, Project | undefined>;
  /** The entries of a workspace's `workspaces`, likewise. */
  workspaces: Map<string, Project | undefined>;
  types: ObjectTypes;
  /** Its part of the model's `objects`. */
  objects: AlpObject[];
  /** The first object of each type that has the id. The order of the keys depends on past edits. */
  byId: Map<string, AlpObject[]>;
}

export interface AlpObject {
  type: string;
  /** Undefined for an unknown type. */
  definition: ObjectType | undefined;
  id: string | undefined;
  /** The object as JSON. A field that failed its check keeps the value as typed, so test before use. */
  data: JsonObject;
  file: string;
  /** For a macro's result, the template. */
  node: Block;
  parent: AlpObject | undefined;
  /** In source order, from every field but not from nested blocks. */
  references: Reference[];
  /** Set on a macro's results. */
  generated: Generation | undefined;
  project: Project;
  /** Its place in the model's `objects`. */
  index: number;
  /** What `hasTrait` has found out; -1 until it is first asked. */
  traits: number;
}

export interface Generation {
  macro: Block;
  /** The item as a message shows it. */
  item: string;
  /** The item under its name, and those of any macros around this one. */
  bindings: ReadonlyMap<string, Value>;
}

export interface Reference {
  node: Scalar;
  /** The object's field that holds it. */
  field: string;
  /** The key that holds it inside a map, such as a step's `task`; otherwise the field again. */
  key: string;
  workspace: string | undefined;
  project: string | undefined;
  id: string;
  qualifier: string | undefined;
  /** The type that the field asks for. */
  expects: string | undefined;
  target: AlpObject | undefined;
}

export interface RemovedBlock extends Span {
  file: string;
  node: Block;
  by: Directive;
}

/** Records a finding in the object's file, or in the file at a path. For a macro's result it also names the item. */
export type Report = (about: AlpObject | string, finding: Finding) => void;
