import type { SyntaxTree } from '../../analysis';
import { memoized } from '../../core';
import { MARKDOWN_GRAMMAR } from './aegis-grammar';
import { ALP_GRAMMAR, type AstLabel, type Grammar, type SyntaxNode } from './labels';

/** A syntax node whose children include its comments. Each property is computed on first use. */
export class Branch {
  readonly node: SyntaxNode;
  readonly #grammar: Grammar<SyntaxNode>;
  readonly #trivia: readonly SyntaxNode[];
  #children: Branch[] | undefined;
  #size: number | undefined;
  #parts: Map<string, number> | undefined;
  #partList: string[] | undefined;

  constructor(grammar: Grammar<SyntaxNode>, node: SyntaxNode, trivia: readonly SyntaxNode[]) {
    this.#grammar = grammar;
    this.node = node;
    this.#trivia = trivia;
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
      const identity = this.#grammar.getIdentity(node);
      const repeat = seen.get(identity) ?? 0;
      seen.set(identity, repeat + 1);
      this.#parts.set(`${identity}#${repeat}`, index);
    }
    return this.#parts;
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

function countNodes(grammar: Grammar<SyntaxNode>, nodes: readonly SyntaxNode[]): number {
  let total = nodes.length;
  for (const node of nodes) total += countNodes(grammar, grammar.getChildNodes(node));
  return total;
}
