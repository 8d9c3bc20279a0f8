import { type Code, type Finding, finding, partitionPoint, type Span, type SpanFix } from '../../core';
import type { AlpObject, Generation, Project, Proposal, Reference } from '../model';
import type { ObjectTypes } from '../schema/types';
import type { Block, Directive, Document, Scalar, Trivia } from '../syntax/tree';

/** What building needs to know about the file and its project. */
export interface BuildSetting {
  file: string;
  tree: Document;
  project: Project;
  types: ObjectTypes;
  /** True when an import could not be loaded, so an unknown type may be valid. */
  typesMayBeMissing: boolean;
}

/** A setting with the project's types, for building outside the main pass. */
export function createBuildSetting(file: string, tree: Document, project: Project): BuildSetting {
  return { file, tree, project, types: project.types, typesMayBeMissing: false };
}

export interface Filled {
  text: string;
  /** False when a `${ }` stayed as typed. The text is then not validated. */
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

/** Collects the objects and findings while blocks are built. */
export class Build {
  /** Parents before their nested blocks. */
  readonly objects: AlpObject[] = [];
  readonly findings: Finding[] = [];
  readonly conditions: Condition[] = [];
  /** The spans that the schema read differently from the parser. Their syntax findings are dropped. */
  readonly reread: Span[] = [];
  /** True when a `${ }` was left as typed because there is no filler. */
  isDraft = false;
  /** True when the build only previews a fix. It then previews no further fixes. */
  isPreview = false;

  constructor(
    readonly setting: BuildSetting,
    readonly generated?: Generation,
    readonly filler?: Filler,
  ) {}

  report(code: Code, at: Span, message: string, ...fixes: (SpanFix | undefined)[]): void {
    this.findings.push(finding(code, at, message, ...fixes));
  }

  /** Lists the text that the parser skipped and that starts in the span. */
  skippedIn({ start, end }: Span): Trivia[] {
    const { trivia } = this.setting.tree;
    const from = (offset: number): number =>
      partitionPoint(trivia.length, (index) => (trivia[index]?.start ?? 0) < offset);
    return trivia.slice(from(start), from(end)).filter(({ kind }) => kind === 'Skipped');
  }
}

/** The state for reading a block's values: the current field, and what has been collected. There is one for each block. */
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
  /** True inside a list or a map, where a wrong type is less severe. */
  isInner: boolean;
}

export function createValueSlot(build: Build, block: Block | undefined, isCustom: boolean): Slot {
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
