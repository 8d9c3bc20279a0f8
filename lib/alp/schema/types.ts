export type ValueType =
  | { kind: 'String' /** A shell command: `${name}` in it may be a shell variable. */; command?: true }
  | { kind: 'Number'; range?: readonly [min: number, max: number] }
  | { kind: 'Boolean' | 'Date' | 'DateTime' | 'Duration' | 'Status' }
  /** ALPEL source, kept as text. */
  | { kind: 'Expression' }
  /** A macro's template: a block, or a map with `_type`. */
  | { kind: 'Template' }
  /** Not checked; read as its syntax suggests. */
  | { kind: 'Any' }
  | EnumType
  | RefType
  | ListType
  | MapType;

export interface EnumType {
  kind: 'Enum';
  values: ReadonlySet<string>;
  /** A spelling from the official examples that only strict rejects. */
  tolerates?: 'active' | 'quoted-text' | 'status-marker';
}

export interface RefType {
  kind: 'Ref';
  target?: string;
  /** Text that may stand in place of a reference, as `*` does for every agent. */
  wildcard?: string;
  /** Accepts a bare id as well as `-> id`. */
  bare?: true;
}

export interface ListType {
  kind: 'List';
  /** Absent for a plain List, whose one-line items are text as typed. */
  item?: ValueType;
  /** Accepts one value in place of a list, and keeps it unwrapped: any value if true, otherwise only this word. */
  single?: true | string;
}

export interface MapType {
  kind: 'Map';
  /** Absent when any key is allowed. */
  fields?: Fields;
  /** The type of plain text that may stand in place of the map. */
  orText?: ValueType;
  /** A one-line `key: value` item is a map only when its key is one of these, and otherwise text. */
  openedBy?: readonly string[];
}

export interface Field {
  type: ValueType;
  required: boolean;
  /** What a `@type` says of its property. Call `getDoc`, which knows the core fields too. */
  customDoc?: string;
  /** The nested block that this key is another way to write, as `accept:` is for `@accept`. */
  block?: ObjectType;
}

export type Fields = ReadonlyMap<string, Field>;

export interface ObjectType {
  name: string;
  /** What a `@type` says of itself. Call `getDoc`, which knows the core types too. */
  customDoc?: string;
  /** Includes the common fields. `id` is never marked required, because `idRule` governs it. */
  fields: Fields;
  idRule: 'required' | 'optional' | 'optional-when-nested';
  defaultId?: string;
  /** At least one of these fields must be set. */
  needsOneOf?: readonly string[];
  /** Conventional files or folders (ending in `/`) under `.alp/`; empty when any file will do. */
  homes: readonly string[];
  nests: readonly string[];
  nestedOnly: boolean;
  /** The item type of `@accept` and `@verify`, which hold list items in place of fields. */
  items?: ValueType;
  /** `unchecked` types have no published fields; `custom` ones come from a `@type`. */
  origin: 'core' | 'unchecked' | 'custom';
}

export type ObjectTypes = ReadonlyMap<string, ObjectType>;
