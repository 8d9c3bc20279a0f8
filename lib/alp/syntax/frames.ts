import { quote } from '../../core';
import { INDENT, type Level } from './indentation';
import type { Block, List, ListItem, MapNode, Property } from './tree';

export type LineKind = 'property' | 'item' | 'block' | 'directive' | 'text';

/** A block marker, key or list item that may still get child lines. */
export class Frame implements Level {
  /** The node that holds the children. It is null until a `key:` or a lone `-` gets its first child. */
  container: Block | List | MapNode | null;
  holds: 'properties' | 'items' | undefined;
  /** The indentation width that the author uses. It is measured only for a top-level block. */
  step = INDENT;

  constructor(
    readonly opener: Block | Property | ListItem,
    /** The opener's indentation, as typed. */
    readonly indent: number,
    readonly expected: number,
    readonly canonical: number,
  ) {
    this.container = opener.kind === 'Block' ? opener : null;
  }

  /** Whether this is a list item that holds a map. */
  get isItemMap(): boolean {
    return this.opener.kind === 'ListItem' && this.holds === 'properties';
  }

  /** Takes the author's indentation width from the block's first child. */
  measureStep(indent: number): void {
    if (this.opener.kind === 'Block' && this.opener.children.length === 0 && indent > this.indent)
      this.step = indent - this.indent;
  }

  add(child: Property | ListItem): void {
    const { opener, container } = this;
    const { start, end } = child;
    this.holds = child.kind === 'Property' ? 'properties' : 'items';
    if (container?.kind === 'Block') container.children.push(child);
    else if (container?.kind === 'List' && child.kind === 'ListItem') container.items.push(child);
    else if (container?.kind === 'Map' && child.kind === 'Property') container.entries.push(child);
    else if (opener.kind !== 'Block') {
      opener.value = this.container =
        child.kind === 'Property'
          ? { kind: 'Map', start, end, entries: [child] }
          : { kind: 'List', start, end, items: [child] };
    }
  }

  parent(): string {
    const { opener } = this;
    if (opener.kind === 'ListItem') return 'this `-`';
    return quote(opener.kind === 'Block' ? `@${opener.type}` : `${opener.key}:`);
  }

  encloses(indent: number, kind: LineKind): boolean {
    // A key that holds a block holds nothing else.
    if (this.container?.kind === 'Block' && this.container !== this.opener) return false;
    // List items at the same indentation as a key belong to that key.
    if (indent === this.indent)
      return kind === 'item' && this.holds !== 'properties' && this.opener.kind !== 'ListItem';
    if (indent < this.indent) return false;
    // Under an opener that is too shallow, a line where the opener should have been is its sibling.
    return kind === 'item' || indent === this.expected || indent > this.canonical - INDENT;
  }
}

/** The stack of open frames, from a top-level block inwards. It chooses the parent of each new line. */
export class Frames {
  readonly #open: Frame[] = [];
  /** The offset where the last text read ends. Frames that close take it as their end. */
  end = 0;

  get depth(): number {
    return this.#open.length;
  }

  get root(): Frame | undefined {
    return this.#open[0];
  }

  get open(): readonly Frame[] {
    return this.#open;
  }

  get step(): number {
    return this.root?.step ?? INDENT;
  }

  push(frame: Frame): void {
    this.#open.push(frame);
  }

  /** Closes the frames inside `frame`, or all frames when none is given. */
  closeInside(frame?: Frame): void {
    const open = this.#open;
    while (open.length > 0 && open[open.length - 1] !== frame) {
      const closed = open.pop();
      if (closed) closed.opener.end = this.end;
      if (closed?.container) closed.container.end = this.end;
    }
  }

  /** Finds the most likely parent of a line, so that a misindented line gives one error and keeps its meaning. */
  choose(indent: number, kind: LineKind): Frame | undefined {
    const open = this.#open;
    let index = open.length - 1;
    for (; index > 0; index--) {
      const frame = open[index];
      if (frame?.encloses(indent, kind) && (indent >= frame.expected || canHold(frame, kind))) break;
    }
    const frame = open[index];
    if (!frame || canHold(frame, kind)) return frame;
    const inner = open[index + 1];
    if (inner && canHold(inner, kind) && (kind === 'item' ? indent < frame.expected : inner.isItemMap))
      return inner;
    return kind === 'block' ? open.findLast((outer, at) => at <= index && canHold(outer, kind)) : frame;
  }
}

export function canHold(frame: Frame, kind: LineKind): boolean {
  const isBlock = frame.opener.kind === 'Block';
  if (!isBlock && frame.container?.kind === 'Block') return false;
  switch (kind) {
    case 'item':
      return frame.holds !== 'properties';
    case 'property':
      return frame.holds !== 'items';
    case 'block':
      return isBlock || (frame.container === null && frame.opener.kind === 'Property');
    case 'directive':
      return isBlock;
    case 'text':
      return true;
  }
}
