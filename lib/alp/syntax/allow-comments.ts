import { isCode, type LineIndex, memoized, partitionPoint, type Span } from '../../core';
import { findLineHead } from './lines';
import type { Document, Trivia } from './tree';
import { type AnyNode, getChildNodes } from './walk';

/** A comment such as `// allow: code, code -- the reason`. */
export interface AllowComment extends Span {
  /** What follows `allow:`, up to the reason. */
  list: Span;
  /** Each word of the list, whether or not it is a code. */
  words: (Span & { text: string })[];
  /** It is alone on its line. */
  isAlone: boolean;
}

const OPENING = /\/\/\s*allow(?:\s*(:)|(?=\s))/i;
const REASON = /\s(?:--?|[–—]|\/\/)(?:\s|$)|\(/;
const LINE_KINDS = new Set(['Block', 'Property', 'Directive', 'ListItem', 'Separator']);

export const listAllowComments = memoized(({ trivia, source }: Document): AllowComment[] =>
  trivia.flatMap((comment) => readComment(comment, source) ?? []),
);

function readComment({ kind, text, start, end }: Trivia, source: string): AllowComment | undefined {
  const opening = kind === 'Comment' ? OPENING.exec(text) : null;
  if (!opening) return undefined;
  const isAlone = findLineHead(source, start).trim() === '';
  // It may follow another comment after a value, but a line that is commented out silences nothing.
  if (isAlone && opening.index > 0) return undefined;
  const from = opening.index + opening[0].length;
  const [listed = ''] = text.slice(from).split(REASON, 1);
  const list = { start: start + from, end: start + from + listed.length };
  const words = Array.from(listed.matchAll(/[^\s,;`"'“”[\]]+/g), ({ 0: word, index }) => {
    const offset = list.start + index;
    return { start: offset, end: offset + word.length, text: word };
  });
  // Without its colon, only a code tells it from prose.
  if (!opening[1] && !(words[0]?.text.includes('-') && isCode(words[0].text))) return undefined;
  return { start: start + opening.index, end, list, words, isAlone };
}

/**
 * Finds the text in which a comment silences problems: its own line or the next one with content, and whatever is
 * indented under that. After a block's marker, it is that line alone.
 */
export function findAllowScope(tree: Document, lines: LineIndex, comment: AllowComment): Span {
  const own = lines.lineSpan(lines.position(comment.start).line);
  const node = findNodeFrom(tree, own.start);
  // A problem of the whole file is reported at its start.
  const start = node === tree.children[0] ? 0 : own.start;
  if (comment.isAlone && !node) return { start, end: tree.source.length };
  if (!node || (!comment.isAlone && (node.start > own.end || node.kind === 'Block')))
    return { start, end: own.end };
  return { start, end: lines.lineSpan(lines.position(node.end).line).end };
}

/** Finds the innermost node that starts a line and holds the offset. A comment above it covers that offset. */
export function findLineNode(tree: Document, lines: LineIndex, offset: number): AnyNode | undefined {
  const { start, end } = lines.lineSpan(lines.position(offset).line);
  const next = findNodeFrom(tree, start);
  if (next && (next.start <= end || offset === 0)) return next;
  // The line is in multi-line text, or holds only a comment.
  let holder: AnyNode | undefined;
  for (let node: AnyNode | undefined = tree; node; ) {
    if (LINE_KINDS.has(node.kind)) holder = node;
    node = getChildrenFrom(node, offset).find((child) => child.start <= offset);
  }
  return holder && findNodeFrom(tree, lines.lineSpan(lines.position(holder.start).line).start);
}

/** Finds the first marker, field, item or directive that starts at or after an offset. */
function findNodeFrom(parent: AnyNode, offset: number): AnyNode | undefined {
  for (const child of getChildrenFrom(parent, offset)) {
    const found = child.start >= offset && LINE_KINDS.has(child.kind) ? child : findNodeFrom(child, offset);
    if (found) return found;
  }
  return undefined;
}

/** The first child that ends after an offset, and the one after it. */
function getChildrenFrom(parent: AnyNode, offset: number): readonly AnyNode[] {
  // An inline id starts no line, and listing it would copy all the children of its block.
  const children = parent.kind === 'Block' ? parent.children : getChildNodes(parent);
  const index = partitionPoint(children.length, (at) => (children[at]?.end ?? 0) <= offset);
  return children.slice(index, index + 2);
}
