import { getOrigin } from '../../alp/syntax/shift';
import type { Block } from '../../alp/syntax/tree';
import type { SyntaxTree } from '../../analysis';
import { cached, memoized, partitionPoint } from '../../core';
import { MARKDOWN_GRAMMAR } from './aegis-grammar';
import { ALP_GRAMMAR, type AstLabel, type Grammar, type SyntaxNode } from './labels';

/** A syntax node whose children include its comments. Each property is computed on first use. */
export class Branch {
  readonly node: SyntaxNode;
  readonly #grammar: Grammar<SyntaxNode>;
  readonly #trivia: readonly SyntaxNode[];
  #children: Branch[] | undefined;
  #size: number | undefined;
  #sums: Int32Array | undefined;
  #identity: string | undefined;
  #byIdentity: Map<string, number[]> | undefined;

  constructor(grammar: Grammar<SyntaxNode>, node: SyntaxNode, trivia: readonly SyntaxNode[]) {
    this.#grammar = grammar;
    this.node = node;
    this.#trivia = trivia;
    if (!isBlock(node)) return;
    const { size, identity } = measureBlock(getOrigin(node));
    this.#size = size + trivia.length;
    this.#identity = identity;
  }

  get label(): AstLabel {
    return this.#grammar.getLabel(this.node);
  }

  get children(): readonly Branch[] {
    this.#children ??= this.#interleave();
    return this.#children;
  }

  /** The number of rows with every node open, including this node's own row. */
  get size(): number {
    this.#size ??= countNodes(this.#grammar, [this.node]) + countNodes(this.#grammar, this.#trivia);
    return this.#size;
  }

  /** The sum of the sizes of the children before `end`. */
  sumSizes(end: number): number {
    if (!this.#sums) {
      const sums = new Int32Array(this.children.length + 1);
      this.children.forEach((child, index) => {
        sums[index + 1] = (sums[index] ?? 0) + child.size;
      });
      this.#sums = sums;
    }
    return this.#sums[end] ?? 0;
  }

  /** What the child at `index` adds to its parent's key: its identity, and how many earlier siblings have it too. */
  partAt(index: number): string {
    const identity = this.children[index]?.identity ?? '';
    const alike = this.#findAlike(identity);
    return `${identity}#${partitionPoint(alike.length, (at) => (alike[at] ?? 0) < index)}`;
  }

  indexOf(part: string): number | undefined {
    const at = part.lastIndexOf('#');
    return this.#findAlike(part.slice(0, at))[Number(part.slice(at + 1))];
  }

  get identity(): string {
    this.#identity ??= this.#grammar.getIdentity(this.node);
    return this.#identity;
  }

  /** Lists the indexes of the children with an identity. */
  #findAlike(identity: string): readonly number[] {
    this.#byIdentity ??= new Map();
    return cached(this.#byIdentity, identity, () => {
      const indexes: number[] = [];
      this.children.forEach((child, index) => {
        if (child.identity === identity) indexes.push(index);
      });
      return indexes;
    });
  }

  #interleave(): Branch[] {
    const branches: Branch[] = [];
    let next = 0;
    const takeBefore = (offset: number): readonly SyntaxNode[] => {
      const from = next;
      while ((this.#trivia[next]?.start ?? offset) < offset) next++;
      return from === next ? NONE : this.#trivia.slice(from, next);
    };
    const addTriviaBefore = (offset: number): void => {
      for (const trivia of takeBefore(offset)) branches.push(new Branch(this.#grammar, trivia, NONE));
    };
    for (const child of this.#grammar.getChildNodes(this.node)) {
      addTriviaBefore(child.start);
      branches.push(new Branch(this.#grammar, child, takeBefore(child.end)));
    }
    addTriviaBefore(Number.POSITIVE_INFINITY);
    return branches;
  }
}

const NONE: readonly SyntaxNode[] = [];
export const rootBranch = memoized((tree: SyntaxTree) =>
  tree.kind === 'Markdown'
    ? new Branch(MARKDOWN_GRAMMAR, tree, tree.frontMatter ? [tree.frontMatter] : NONE)
    : new Branch(ALP_GRAMMAR, tree, tree.trivia),
);

const isBlock = (node: SyntaxNode): node is Block => node.kind === 'Block';

/** A block is measured once for as long as no edit touches it, so a key walks only into the blocks on screen. */
const measureBlock = memoized((block: Block) => ({
  size: countNodes(ALP_GRAMMAR, [block]),
  identity: ALP_GRAMMAR.getIdentity(block),
}));

function countNodes(grammar: Grammar<SyntaxNode>, nodes: readonly SyntaxNode[]): number {
  let total = nodes.length;
  for (const node of nodes) total += countNodes(grammar, grammar.getChildNodes(node));
  return total;
}
