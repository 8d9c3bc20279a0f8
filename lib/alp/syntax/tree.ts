import { partitionPoint, type Span } from '../../core';
import type { ParsedExpression } from '../alpel/ast';

/** The syntax tree of one file. It knows no object type and holds no resolved reference. */
export interface Document extends Span {
  kind: 'Document';
  source: string;
  children: (Block | Directive | Separator)[];
  /** Comments and skipped text, in source order. They are kept out of `children`, so walks need not skip them. */
  trivia: Trivia[];
}

export interface Trivia extends Span {
  /** `Skipped` is text that an error made unreadable. */
  kind: 'Comment' | 'Skipped';
  text: string;
}

export interface Separator extends Span {
  kind: 'Separator';
}

export interface Block extends Span, BlockContent {
  kind: 'Block';
  /** As typed, without the `@`. */
  type: string;
}

/** A block that an edit has shifted works these out on first use. As a class, this tells the compiler that a spread loses them. */
declare class BlockContent {
  accessor inlineId: Scalar | null;
  accessor children: (Property | Directive | Block | ListItem)[];
}

export interface Property extends Span {
  kind: 'Property';
  /** As typed; inside a map it may be in quotes. */
  key: string;
  value: Value | null;
}

export interface Directive extends Span {
  kind: 'Directive';
  name: string;
  /** False at column 0, even when more of the block's lines follow. */
  inBlock: boolean;
  value: Scalar | null;
  /** The `!integrity:` that trails an import. */
  integrity: Directive | null;
}

export interface List extends Span {
  kind: 'List';
  items: ListItem[];
}

export interface ListItem extends Span {
  kind: 'ListItem';
  value: Value | null;
}

export interface InlineList extends Span {
  kind: 'InlineList';
  items: Value[];
}

export interface MapNode extends Span {
  kind: 'Map' | 'InlineObject';
  entries: Property[];
}

export type ScalarKind =
  | 'Text'
  | 'String'
  | 'Multiline'
  | 'Number'
  | 'Boolean'
  | 'Null'
  | 'Date'
  | 'DateTime'
  | 'Duration'
  | 'Status'
  | 'Reference'
  /** Its mistake has been reported; `value` is the best guess at what was meant. */
  | 'Invalid';

export interface Scalar extends Span {
  kind: ScalarKind;
  /** As typed. */
  text: string;
  /** Without quotes, escapes or the indentation of multi-line text. Each `${ }` is still as typed. */
  value: string;
  /** Each `${ }` in the value or, for `!if`, `!assert`, `condition` and `iterate_over`, the whole of it. */
  expressions: Embedded[] | null;
}

export type Embedded = Span &
  ParsedExpression & {
    kind: 'Interpolation' | 'Expression';
    /** Where it lies in the scalar's `value`. */
    from: number;
    to: number;
  };

export type Value = Scalar | List | InlineList | MapNode | Block;

export type SyntaxNode = Document | Trivia | Separator | Property | Directive | ListItem | Value | Embedded;

export function isScalar(node: Span): node is Scalar {
  return 'expressions' in node;
}

export function isMap(node: SyntaxNode): node is MapNode {
  return node.kind === 'Map' || node.kind === 'InlineObject';
}

export function keySpan(property: Property): Span {
  return { start: property.start, end: property.start + property.key.length };
}

/** `@type` or `!name`, sigil included. */
export function nameSpan(node: Block | Directive): Span {
  return { start: node.start, end: node.start + 1 + (node.kind === 'Block' ? node.type : node.name).length };
}

/** Finds the line of a block, with all that is under it, that holds a span. */
export function findChildAt({ children }: Block, { start }: Span): Block['children'][number] | undefined {
  return children[partitionPoint(children.length, (index) => (children[index]?.start ?? 0) <= start) - 1];
}

/** Finds the last property with the key, since the last of duplicate keys wins. */
export function findLastProperty(block: Block, key: string): Property | undefined {
  return block.children.findLast(
    (child): child is Property => child.kind === 'Property' && child.key === key,
  );
}
