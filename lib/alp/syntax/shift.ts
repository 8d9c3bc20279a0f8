import { copySpans } from '../../core';
import type { Block, Directive, Document, ListItem, Property, Scalar, Value } from './tree';

// Offsets count from the start of the file, so an edit shifts every node after it. Copying those nodes costs a good part
// of what parsing them does, and a keystroke reads few of them. So a top-level block is copied when it is first read.

/** A block whose text is that of `origin`, at another offset. */
class ShiftedBlock implements Block {
  readonly kind = 'Block';
  readonly start: number;
  readonly end: number;
  readonly type: string;
  readonly #origin: Block;
  #copy: Block | undefined;

  constructor(origin: Block, by: number) {
    this.start = origin.start + by;
    this.end = origin.end + by;
    this.type = origin.type;
    this.#origin = origin;
  }

  get origin(): Block {
    return this.#origin;
  }

  get inlineId(): Block['inlineId'] {
    return this.#origin.inlineId && this.toJSON().inlineId;
  }

  get children(): Block['children'] {
    return this.toJSON().children;
  }

  toJSON(): Block {
    this.#copy ??= copyBlock(this.#origin, this.start - this.#origin.start);
    return this.#copy;
  }
}

/** The block as it was parsed, which stays the same object for as long as no edit touches its text. */
export function getOrigin(block: Block): Block {
  return block instanceof ShiftedBlock ? block.origin : block;
}

type TopNode = Document['children'][number];

/** Moves a node of a document by a number of characters. For a block, this takes constant time. */
export function shiftTopNode(node: TopNode, by: number): TopNode {
  if (node.kind !== 'Block') return copyTopNode(node, by);
  const origin = getOrigin(node);
  return new ShiftedBlock(origin, node.start + by - origin.start);
}

/** Like `shiftTopNode`, but copies the whole node now. */
export function copyTopNode(node: TopNode, by: number): TopNode {
  if (node.kind === 'Separator') return { kind: node.kind, start: node.start + by, end: node.end + by };
  return node.kind === 'Block' ? copyBlock(node, by) : copyDirective(node, by);
}

function copyBlock({ kind, start, end, type, inlineId, children }: Block, by: number): Block {
  return {
    kind,
    start: start + by,
    end: end + by,
    type,
    inlineId: inlineId && copyScalar(inlineId, by),
    children: children.map((child) => {
      if (child.kind === 'Property') return copyProperty(child, by);
      if (child.kind === 'ListItem') return copyItem(child, by);
      return child.kind === 'Block' ? copyBlock(child, by) : copyDirective(child, by);
    }),
  };
}

function copyDirective(node: Directive, by: number): Directive {
  const { start, end, value, integrity } = node;
  return {
    ...node,
    start: start + by,
    end: end + by,
    value: value && copyScalar(value, by),
    integrity: integrity && copyDirective(integrity, by),
  };
}

function copyProperty({ kind, start, end, key, value }: Property, by: number): Property {
  return { kind, start: start + by, end: end + by, key, value: value && copyValue(value, by) };
}

function copyItem({ kind, start, end, value }: ListItem, by: number): ListItem {
  return { kind, start: start + by, end: end + by, value: value && copyValue(value, by) };
}

function copyValue(node: Value, by: number): Value {
  const start = node.start + by;
  const end = node.end + by;
  switch (node.kind) {
    case 'Block':
      return copyBlock(node, by);
    case 'List':
      return { kind: node.kind, start, end, items: node.items.map((item) => copyItem(item, by)) };
    case 'InlineList':
      return { kind: node.kind, start, end, items: node.items.map((item) => copyValue(item, by)) };
    case 'Map':
    case 'InlineObject':
      return { kind: node.kind, start, end, entries: node.entries.map((entry) => copyProperty(entry, by)) };
    default:
      return copyScalar(node, by);
  }
}

export function copyScalar({ kind, start, end, text, value, expressions }: Scalar, by: number): Scalar {
  const copy = expressions && copySpans(expressions, by);
  return { kind, start: start + by, end: end + by, text, value, expressions: copy };
}
