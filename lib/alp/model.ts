import type { Code, Digraph, Finding, JsonObject, LineIndex, Rows, Span } from '../core';
import type { Value } from './alpel/values';
import type { ObjectType, ObjectTypes } from './schema/types';
import type { Block, Directive, Document, Scalar } from './syntax/tree';

/**
 * The resolved objects of a tree. A model is immutable. Later ones share its projects and the objects of unchanged
 * blocks, so an object holds neither its index nor its references' targets: `project/queries.ts` looks those up.
 */
export interface Model {
  /** The loaded files, in load order. */
  files: ReadonlyMap<string, SourceFile>;
  projects: readonly Project[];
  /** Every object after `!if`, macros and interpolation, nested ones included, in load and source order. */
  objects: readonly AlpObject[];
  /** Blocks that a false `!if` removed. */
  removed: readonly RemovedBlock[];
  ids: Ids;
  /** A row for each object, with the index of each reference's target, or `NONE` where it has none. */
  targets: Rows;
  order: Order;
}

export interface IdIndex {
  /** The first object of each type that has the id in the project. */
  find(project: Project, id: string): readonly AlpObject[] | undefined;
}

export interface Ids extends IdIndex {
  /** The index of the one object that has the id, or `NONE` when there is none or more than one. */
  findOnly(project: Project, id: string): number;
}

export type LinkedModel = Omit<Model, 'order'>;
export type UnlinkedModel = Omit<LinkedModel, 'ids' | 'targets'>;

/**
 * The dependency graph as numbers alone, which is all that a keystroke needs unless something is wrong. Its `order` and
 * `component` are worked out on first use.
 */
export interface Order {
  /** The `blocks` and `requires` edges, from what is needed to what needs it. A node is an object's index. */
  readonly order: Digraph;
  /** Each object's strongly connected component. It is equal for objects that wait for each other. */
  readonly component: Int32Array;
  /** As `findComponentCycles` gives them. */
  cycles: readonly (readonly number[])[];
  /** A row for each object, with the two ends of each edge of `order` that it declares. */
  declared: Record<'from' | 'to', Rows>;
}

export interface SourceFile {
  path: string;
  tree: Document;
  lines: LineIndex;
  /** True when the file was not parsed, because of its size or encoding. */
  isUnread: boolean;
  project: Project;
  /** Its part of the model's `objects`, which starts at `firstIndex`. */
  objects: readonly AlpObject[];
  firstIndex: number;
}

/** A scope of ids: one `.alp/` folder, or one lone file. */
export interface Project {
  kind: 'project' | 'workspace' | 'lone';
  /** The name that references write before `::`. */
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
}

/** An object that an edit has shifted works these out on first use. As a class, this tells the compiler that a spread loses them. */
declare class PlacedParts {
  /** For a macro's result, the template. */
  accessor node: Block;
  /** In source order, from every field but not from nested blocks. */
  accessor references: Reference[];
}

export interface AlpObject extends PlacedParts {
  type: string;
  /** Undefined for an unknown type. */
  definition: ObjectType | undefined;
  id: string | undefined;
  /** The object as JSON. A field that failed its check keeps the value as typed, so test before use. */
  data: JsonObject;
  file: string;
  parent: AlpObject | undefined;
  /** Set on a macro's results. */
  generated: Generation | undefined;
  /** The changes that the fixes of warnings would make to the object. */
  proposals?: Proposal[];
  project: Project;
}

/** What the fix of a warning would change in an object, for the checks across objects to judge. */
export interface Proposal {
  /** Where the warning is. */
  at: Span;
  /** The object's `data`, or the map in it that gets the `fields`. */
  holder: JsonObject;
  fields: JsonObject;
  /** The references that would be new, or stand in another field. */
  references: readonly Reference[];
  /** Set when the type would change. */
  type?: string;
}

/** The codes of the problems that the checks across objects would newly find after a change. */
export type Predict = (object: AlpObject, proposal: Proposal) => Code[];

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
  /** The reference's index in its object's `references`. */
  position: number;
}

export interface RemovedBlock extends Span {
  file: string;
  node: Block;
  by: Directive;
}

/** Records a finding in the object's file, or in the file at a path. For a macro's result it also names the item. */
export type Report = (about: AlpObject | string, finding: Finding) => void;

/** Rules run on every keystroke, over the whole model: each must be linear and allocate little when all is well. */
export type Rule = (model: Model, report: Report) => void;
