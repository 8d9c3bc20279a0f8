import type { Document, Trivia } from '../alp/syntax/tree';
import { type AnyNode, childrenOf } from '../alp/syntax/walk';
import { identityOf } from './ast-labels';

/** A node with its comments put among its children. Each part is worked out when first asked for. */
export class Branch {
  readonly node: AnyNode;
  readonly #trivia: readonly Trivia[];
  #children: Branch[] | undefined;
  #size: number | undefined;
  #parts: Map<string, number> | undefined;
  #partList: string[] | undefined;

  constructor(node: AnyNode, trivia: readonly Trivia[]) {
    this.node = node;
    this.#trivia = trivia;
  }

  get children(): readonly Branch[] {
    this.#children ??= this.#interleave();
    return this.#children;
  }

  /** Its rows when everything is open, its own included. */
  get size(): number {
    this.#size ??= countNodes(this.node) + this.#trivia.length;
    return this.#size;
  }

  /** What the child at `index` adds to its parent's key. */
  partAt(index: number): string {
    this.#partList ??= [...this.#indexByPart().keys()];
    return this.#partList[index] ?? '';
  }

  indexOf(part: string): number | undefined {
    return this.#indexByPart().get(part);
  }

  #indexByPart(): Map<string, number> {
    if (this.#parts) return this.#parts;
    const seen = new Map<string, number>();
    this.#parts = new Map();
    for (const [index, { node }] of this.children.entries()) {
      const identity = identityOf(node);
      const repeat = seen.get(identity) ?? 0;
      seen.set(identity, repeat + 1);
      this.#parts.set(`${identity}#${repeat}`, index);
    }
    return this.#parts;
  }

  #interleave(): Branch[] {
    const branches: Branch[] = [];
    let next = 0;
    const takeBefore = (offset: number): readonly Trivia[] => {
      const from = next;
      while ((this.#trivia[next]?.start ?? offset) < offset) next++;
      return from === next ? NONE : this.#trivia.slice(from, next);
    };
    const addTriviaBefore = (offset: number): void => {
      for (const trivia of takeBefore(offset)) branches.push(new Branch(trivia, NONE));
    };
    for (const child of childrenOf(this.node)) {
      addTriviaBefore(child.start);
      branches.push(new Branch(child, takeBefore(child.end)));
    }
    addTriviaBefore(Number.POSITIVE_INFINITY);
    return branches;
  }
}

const NONE: readonly Trivia[] = [];
const roots = new WeakMap<Document, Branch>();

export function rootBranch(tree: Document): Branch {
  const root = roots.get(tree) ?? new Branch(tree, tree.trivia);
  roots.set(tree, root);
  return root;
}

function countNodes(node: AnyNode): number {
  let total = 1;
  for (const child of childrenOf(node)) total += countNodes(child);
  return total;
}
