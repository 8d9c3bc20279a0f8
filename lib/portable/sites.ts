import type { SourceFile } from '../alp/model';
import type { Block, Value } from '../alp/syntax/tree';
import type { TextPlace } from '../alp/syntax/write-text';
import type { Json } from '../core';
import type { OfficialScope } from './expressions';
import type { Gap, Remedy } from './gap';
import type { Demand } from './schemas';

/** A value on one line, which the official parser reads as text whatever it looks like. */
export interface TextSite {
  file: SourceFile;
  scope: OfficialScope;
  /** The field that the value is, or is in. */
  key: string;
  node: Value;
  place: TextPlace;
  /** What the specification reads here. Undefined when that does not matter, as under a key that is set again. */
  ours: Json | undefined;
  demand: Demand | undefined;
  /** The portable forms that depend on the lines around the value. */
  remedies: { list?: Remedy; map?: Remedy; absent?: Remedy; id?: Remedy };
  /** Takes the gaps that stop the parser at this line. */
  rejected: Gap[];
  /** Takes the gaps that count only if the value is used. */
  pending: Gap[];
}

/** One field of a top-level block. */
export interface FieldSite extends Pick<TextSite, 'key' | 'ours' | 'demand' | 'rejected' | 'pending'> {
  file: SourceFile;
  block: Block;
  scope: OfficialScope;
  /** False when the field's line cannot go, since that would bring back an earlier one or leave it missing. */
  isRemovable: boolean;
  idRemedy?: Remedy;
}
