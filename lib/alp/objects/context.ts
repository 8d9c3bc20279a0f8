import type { Code } from '../../core/diagnostics/catalogue';
import type { Finding } from '../../core/diagnostics/diagnostic';
import { partitionPoint } from '../../core/search';
import type { Span } from '../../core/text/span';
import type { AlpObject, Generation, Project, Proposal, Reference } from '../model';
import type { ObjectTypes } from '../schema/types';
import type { Block, Directive, Document, Scalar, Trivia } from '../syntax/tree';

/** What building needs to know about the file and its project. */
export interface BuildSetting {
  file: string;
  tree: Document;
  project: Project;
  types: ObjectTypes;
  /** An import could not be loaded, so an unknown type may be no mistake. */
  typesMayBeMissing: boolean;
}

export interface Filled {
  text: string;
  /** False when a `${ }` stayed as typed: the text is then not judged. */
  isComplete: boolean;
}

/** The results of evaluation. Without them a build is a draft, in which each `${ }` stays as typed. */
export interface Filler {
  fill(scalar: Scalar, block: Block, isCommand: boolean, findings: Finding[]): Filled;
  isRemoved(block: Block): boolean;
}

/** An `!if` or `!assert`, with the block that it governs and the object whose fields it reads. */
export interface Condition {
  directive: Directive;
  block: Block | undefined;
  subject: AlpObject | undefined;
}

/** Collects what building some blocks gives. */
export class Build {
  /** Parents before their nested blocks. */
  readonly objects: AlpObject[] = [];
  readonly findings: Finding[] = [];
  readonly conditions: Condition[] = [];
  /** Text that the schema read otherwise than the parser, whose syntax findings therefore do not hold. */
  readonly reread: Span[] = [];
  /** A `${ }` was left as typed for want of a filler. */
  isDraft = false;
  /** It only shows what a fix would give, and so looks at no further fix. */
  isPreview = false;

  constructor(
    readonly setting: BuildSetting,
    readonly generated?: Generation,
    readonly filler?: Filler,
  ) {}

  /** The skipped text that starts in the span. */
  skippedIn({ start, end }: Span): Trivia[] {
    const { trivia } = this.setting.tree;
    const from = (offset: number): number =>
      partitionPoint(trivia.length, (index) => (trivia[index]?.start ?? 0) < offset);
    return trivia.slice(from(start), from(end)).filter(({ kind }) => kind === 'Skipped');
  }
}

/** The place in an object that a value is read for. One is reused for all of a block's values. */
export interface Slot {
  build: Build;
  /** Undefined for a directive outside any block. */
  block: Block | undefined;
  isCustom: boolean;
  references: Reference[];
  /** Properties that a later one with the same key replaced. */
  overridden: Span[] | undefined;
  proposals: Proposal[] | undefined;
  field: string;
  /** The innermost key; messages name it. */
  key: string;
  /** Inside a list or a map, where a wrong type is a lesser fault. */
  isInner: boolean;
}

export function slotFor(build: Build, block: Block | undefined, isCustom: boolean): Slot {
  return {
    build,
    block,
    isCustom,
    references: [],
    overridden: undefined,
    proposals: undefined,
    field: '',
    key: '',
    isInner: false,
  };
}

export function addProposal(slot: Slot, proposal: Proposal): void {
  slot.proposals ??= [];
  slot.proposals.push(proposal);
}

export function missingFieldCode({ isCustom }: Slot): Code {
  return isCustom ? 'missing-custom-field' : 'missing-fields';
}

export function enterField(slot: Slot, field: string): void {
  slot.field = field;
  slot.key = field;
  slot.isInner = false;
}

/** A scalar's text after interpolation. */
export function fill(slot: Slot, node: Scalar, isCommand = false): Filled {
  const { build, block } = slot;
  if (node.expressions?.[0]?.kind !== 'Interpolation' || !block)
    return { text: node.value, isComplete: true };
  if (build.filler) return build.filler.fill(node, block, isCommand, build.findings);
  build.isDraft = true;
  return { text: node.value, isComplete: false };
}
