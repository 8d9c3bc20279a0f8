import type { SourceFile } from '../../alp/model';
import { isScalar } from '../../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../../alp/syntax/walk';
import { getSourceFile, type Snapshot } from '../../analysis';
import type { FoldingRange } from '../types';

/** Editors show no more than this. */
const MAX_RANGES = 5000;

/** Blocks, keys and items of several lines, and runs of comments. Past the limit, the outermost are kept. */
export function folding(snapshot: Snapshot, file: string): FoldingRange[] {
  const source = getSourceFile(snapshot, file);
  if (!source) return [];
  const byLine = new Map<number, FoldingRange>();
  const parents: AnyNode[] = [source.tree];
  for (const parent of parents) {
    if (byLine.size === MAX_RANGES) break;
    for (const node of getChildNodes(parent)) {
      if (byLine.size === MAX_RANGES) break;
      const { line, endLine } = source.lines.range(node);
      if (line === endLine || isScalar(node)) continue;
      const opensLevel = node.kind === 'Block' || node.kind === 'Property' || node.kind === 'ListItem';
      if (opensLevel && !byLine.has(line)) byLine.set(line, { startLine: line, endLine });
      parents.push(node);
    }
  }
  return [...byLine.values(), ...commentRuns(source)]
    .slice(0, MAX_RANGES)
    .sort((a, b) => a.startLine - b.startLine);
}

function commentRuns({ tree, lines }: SourceFile): FoldingRange[] {
  const runs: FoldingRange[] = [];
  for (const { kind, start } of tree.trivia) {
    const { line } = lines.position(start);
    if (kind !== 'Comment' || tree.source.slice(lines.lineSpan(line).start, start).trim() !== '') continue;
    const last = runs.at(-1);
    if (last?.endLine === line - 1) last.endLine = line;
    else runs.push({ startLine: line, endLine: line, kind: 'comment' });
  }
  return runs.filter(({ startLine, endLine }) => startLine < endLine);
}
