import { diffText, partitionPoint, type Span, shiftFinding, spend, withinBudget } from '../../core';
import { countParts } from './count-parts';
import { buildDocument, detectUnreadable, type ParsedFile, parseFile, readAndVerify } from './parse';
import { copyTopNode, shiftTopNode } from './shift';
import type { Trivia } from './tree';
import { declaredVersion, predatesVersion9 } from './version';

/**
 * Gives what `parseFile` does, but reads only the sections in which the text differs from that of `earlier`. The blocks
 * before them stay the same objects, and those after them keep their origin.
 */
export function reparseFile(text: string, earlier: ParsedFile): ParsedFile {
  return withinBudget(
    () => reparse(text, earlier),
    () => parseFile(text),
  );
}

function reparse(text: string, earlier: ParsedFile): ParsedFile {
  const { tree, findings } = earlier;
  if (earlier.isIndivisible || detectUnreadable(text)) return parseFile(text);
  const { start, end } = findTouchedSections(tree.source, diffText(tree.source, text));
  if (start === 0 && end === tree.end) return parseFile(text);

  const by = text.length - tree.end;
  // A slice keeps its whole text alive, and so would the slices in its nodes: one version of the file for each edited block.
  const sections = structuredClone(text.slice(start, end + by));
  // The shifted blocks may all be copied one day, but only one copy of each is kept.
  spend(countParts(sections) + (earlier.uncopiedParts ?? 0));
  const read = readAndVerify(sections, predatesVersion9(tree));
  if (read.isIndivisible) return parseFile(text);

  const splice = <Node extends Span>(
    nodes: Node[],
    added: Node[],
    shift: (node: Node, by: number) => Node,
  ): Node[] => {
    const countBefore = (offset: number): number =>
      partitionPoint(nodes.length, (index) => (nodes[index]?.start ?? 0) < offset);
    const after = nodes.slice(countBefore(end));
    return nodes
      .slice(0, countBefore(start))
      .concat(added, by === 0 ? after : after.map((node) => shift(node, by)));
  };
  const edited = buildDocument(
    text,
    splice(
      tree.children,
      read.tree.children.map((node) => copyTopNode(node, start)),
      shiftTopNode,
    ),
    splice(
      tree.trivia,
      read.tree.trivia.map((node) => shiftTrivia(node, start)),
      shiftTrivia,
    ),
  );
  // The version decides how other blocks are read.
  if (declaredVersion(edited) !== declaredVersion(tree)) return parseFile(text);
  const after = end === tree.end ? [] : findings.filter((found) => found.start >= end);
  return {
    tree: edited,
    findings: findings
      .filter((found) => found.start < start)
      .concat(
        read.findings.map((found) => shiftFinding(found, start)),
        after.map((found) => shiftFinding(found, by)),
      ),
  };
}

/** Widens an edit to the markers around it that it leaves at the left margin. */
function findTouchedSections(text: string, { start, end }: Span): Span {
  return {
    start: start < 2 ? 0 : text.lastIndexOf('\n@', start - 2) + 1,
    end: text.indexOf('\n@', end) + 1 || text.length,
  };
}

function shiftTrivia({ kind, start, end, text }: Trivia, by: number): Trivia {
  return { kind, start: start + by, end: end + by, text };
}
