import type { SyntaxTree } from '../../analysis';
import { cached, type LineIndex, partitionPoint, type Range, type Span } from '../../core';
import type { RowRange, RowWindow } from '../rows/row-window';
import { type Branch, rootBranch } from './branch';
import { childKey, type Folds, keyParts, withAncestorsOpen } from './folds';
import type { AstLabel } from './labels';

export interface AstRow extends AstLabel {
  key: string;
  kind: string;
  range: Range;
  depth: number;
  /** Undefined for a node without children. */
  open: boolean | undefined;
  /** The parent's row; -1 at the top. */
  parent: number;
  /** From 1, among `siblings`. */
  position: number;
  siblings: number;
}

export interface AstQuery extends RowRange {
  folds: Folds;
  /** The smallest node around this range is made visible, even if its ancestors are folded. */
  reveal?: Range;
}

export interface AstRows extends RowWindow<AstRow> {
  revealed: { index: number; key: string } | undefined;
}

/** The entries of `Folds.except` that name a node of this tree, nested by child index. */
interface Exceptions {
  open?: boolean;
  children: Map<number, Exceptions>;
}

/** Returns a range of the tree's rows. Once a tree is measured, the cost is that of the rows and the folds. */
export function astRows(tree: SyntaxTree, lines: LineIndex, query: AstQuery): AstRows {
  const root = rootBranch(tree);
  const path = query.reveal ? pathTo(root, lines.span(query.reveal)) : [];
  const revealedKey = toPathKey(path);
  const folds = withAncestorsOpen(query.folds, revealedKey);
  const exceptions = resolveExceptions(root, folds);

  const countRows = (branch: Branch, own: Exceptions | undefined): number => {
    if (!own) return folds.open ? branch.size : 1;
    return (own.open ?? folds.open) ? 1 + countRowsBefore(branch, own, branch.children.length) : 1;
  };
  const countRowsBefore = (branch: Branch, own: Exceptions | undefined, end: number): number => {
    let height = folds.open ? branch.sumSizes(end) : end;
    for (const [index, childsOwn] of own?.children ?? []) {
      const child = branch.children[index];
      if (child && index < end) height += countRows(child, childsOwn) - countRows(child, undefined);
    }
    return height;
  };

  const rows: AstRow[] = [];
  const end = query.first + query.count;
  const collect = (
    branch: Branch,
    own: Exceptions | undefined,
    key: string,
    row: number,
    depth: number,
  ): void => {
    const { children } = branch;
    const getRow = (index: number): number => row + 1 + countRowsBefore(branch, own, index);
    let index = partitionPoint(children.length, (at) => getRow(at + 1) <= query.first);
    let next = getRow(index);
    for (let child = children[index]; child && next < end; child = children[++index]) {
      const childsOwn = own?.children.get(index);
      const at = next;
      next += countRows(child, childsOwn);
      const ownKey = childKey(key, branch.partAt(index));
      const open = child.children.length === 0 ? undefined : (childsOwn?.open ?? folds.open);
      if (at >= query.first) {
        const { node } = child;
        const place = { depth, parent: row, position: index + 1, siblings: children.length };
        rows.push({ key: ownKey, kind: node.kind, ...child.label, range: lines.range(node), open, ...place });
      }
      if (open) collect(child, childsOwn, ownKey, at, depth + 1);
    }
  };
  collect(root, exceptions, '', -1, 0);

  let revealedIndex = -1;
  let own: Exceptions | undefined = exceptions;
  for (const { parent, index } of path) {
    revealedIndex += 1 + countRowsBefore(parent, own, index);
    own = own?.children.get(index);
  }
  const total = countRowsBefore(root, exceptions, root.children.length);
  const revealed = path.length === 0 ? undefined : { index: revealedIndex, key: revealedKey };
  return { total, first: query.first, rows, revealed };
}

interface Step {
  parent: Branch;
  index: number;
}

function pathTo(root: Branch, span: Span): Step[] {
  const path: Step[] = [];
  for (let parent = root; ; ) {
    const { children } = parent;
    const index = partitionPoint(children.length, (at) => (children[at]?.node.start ?? 0) <= span.start) - 1;
    const child = children[index];
    if (!child || child.node.end < span.end) return path;
    path.push({ parent, index });
    parent = child;
  }
}

function toPathKey(path: readonly Step[]): string {
  return path.reduce((key, { parent, index }) => childKey(key, parent.partAt(index)), '');
}

function resolveExceptions(root: Branch, folds: Folds): Exceptions {
  const top: Exceptions = { children: new Map() };
  for (const [key, open] of Object.entries(folds.except)) {
    let branch: Branch | undefined = root;
    let own = top;
    for (const part of keyParts(key)) {
      const index: number | undefined = branch?.indexOf(part);
      branch = index === undefined ? undefined : branch?.children[index];
      if (index === undefined) break;
      own = cached(own.children, index, () => ({ children: new Map() }));
    }
    if (branch) own.open = open;
  }
  return top;
}
