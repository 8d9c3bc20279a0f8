import type { SourceFile } from '../alp/model';
import { type Block, type Directive, nameSpan } from '../alp/syntax/tree';
import { checkBlock } from './block';
import { findBadCharacters } from './characters';
import { type Condition, checkDirective } from './directives';
import type { OfficialScope } from './expressions';
import { type Gap, gap } from './gap';
import { findCommentAfter, moveCommentFix } from './lines';
import { recallBlock } from './recall-block';
import { indexTopObjects } from './top-objects';

interface SeenCondition {
  directive: Directive;
  condition: Condition;
  /** The index of the block that the official parser is in, which at the left margin is the one before. */
  index: number;
}

/** Lists where the official parser, which reads each file alone, would reject or misread this one. */
export function findGaps(file: SourceFile): Gap[] {
  const { tree } = file;
  const gaps: Gap[] = [];
  const objects = indexTopObjects(file);
  const blocks: Block[] = [];
  const pending: { found: Gap; index: number }[] = [];
  const conditions: SeenCondition[] = [];

  /** The fields of the last block. They are worked out only for a directive that follows it. */
  let scope: OfficialScope | undefined;
  for (const child of tree.children) {
    if (child.kind === 'Directive') {
      const last = blocks.at(-1);
      scope ??= last
        ? checkBlock(file, last, objects.get(last)).scope
        : { type: undefined, fields: new Map() };
      const condition = checkDirective(file, child, scope, gaps);
      if (condition) conditions.push({ directive: child, condition, index: blocks.length - 1 });
    } else if (child.kind === 'Block') {
      const checked = recallBlock(file, child, objects.get(child));
      for (const found of checked.rejected) gaps.push(found);
      for (const seen of checked.conditions) conditions.push({ ...seen, index: blocks.length });
      for (const found of checked.pending) pending.push({ found, index: blocks.length });
      blocks.push(child);
      scope = undefined;
    } else {
      const comment = findCommentAfter(tree.source, child.end);
      const problem = 'The official parser rejects a comment after `---`.';
      if (comment)
        gaps.push(gap('portable-comment', comment, problem, () => moveCommentFix(tree, child.end)));
    }
  }

  // A directive under a key has no effect, and so no node.
  for (const skipped of tree.trivia) {
    if (skipped.kind !== 'Skipped' || !skipped.text.startsWith('!')) continue;
    const problem = 'The official parser rejects a directive under a key.';
    gaps.push(gap('portable-directive', skipped, problem, () => 'Move it to the level of the fields.'));
  }

  const dropped = conditions.length > 0 ? compareConditions(file, blocks, conditions, gaps) : undefined;
  const known = new Set<number>();
  for (const { found, index } of pending) {
    known.add(found.start);
    if (!dropped?.has(index)) gaps.push(found);
  }
  return gaps.concat(findBadCharacters(tree, known));
}

/**
 * A false `!if` makes the official parser drop the block that it is in and the next one. Reports where that differs from
 * what the specification keeps, and gives the indexes of the blocks that are surely dropped.
 */
function compareConditions(
  file: SourceFile,
  blocks: readonly Block[],
  conditions: readonly SeenCondition[],
  gaps: Gap[],
): Set<number> {
  const kept = new Set(file.objects.map(({ node, generated }) => generated?.macro ?? node));
  const isKept = blocks.map((block) => kept.has(block));
  const dropped = new Set(
    conditions.flatMap(({ condition, index }) => (condition === 'false' ? [index, index + 1] : [])),
  );
  for (const { directive, condition, index } of conditions) {
    const report = (problem: string): number =>
      gaps.push(gap('portable-condition', nameSpan(directive), problem));
    if (condition === 'true') {
      const target = directive.inBlock ? index : index + 1;
      if (isKept[target] === false && !dropped.has(target))
        report(
          'The official parser finds this `!if` true, and keeps the block. It knows only the earlier fields of the same block, all as text.',
        );
      continue;
    }
    const own = directive.inBlock ? 'this block' : 'the block before it';
    const lost = [isKept[index] && own, isKept[index + 1] && 'the next block'].filter(Boolean).join(' and ');
    const finds =
      condition === 'false'
        ? 'finds this `!if` false, and drops'
        : 'may find this `!if` false, and then drops';
    if (lost) report(`The official parser ${finds} ${lost}, which the specification keeps.`);
  }
  return dropped;
}
