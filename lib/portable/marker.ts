import type { SourceFile } from '../alp/model';
import { type Block, nameSpan } from '../alp/syntax/tree';
import { quote } from '../core';
import { idLineFix } from './block-fixes';
import { describeDemand, meetsDemand } from './demands';
import { type Gap, gap } from './gap';
import { findCommentAfter, moveCommentFix } from './lines';
import { renameIdFix } from './rename-id';
import { OFFICIAL_SCHEMAS } from './schemas';

/** The type names that the official parser reads in a marker. */
export const TYPE_NAME = /^[a-z_]+$/;

/** Checks the type and the inline id of a top-level block. */
export function checkMarker(file: SourceFile, block: Block, rejected: Gap[], pending: Gap[]): void {
  const { type, inlineId } = block;
  if (!TYPE_NAME.test(type))
    rejected.push(
      gap(
        'portable-type',
        nameSpan(block),
        `The official parser rejects ${quote(`@${type}`)}, as it does any type with a \`-\` or a digit.`,
      ),
    );
  else if (!OFFICIAL_SCHEMAS.has(type))
    pending.push(
      gap(
        'portable-type',
        nameSpan(block),
        `The official parser rejects ${quote(`@${type}`)}, because it has no schema for it.`,
      ),
    );
  else if (type === 'macro')
    pending.push(
      gap(
        'portable-macro',
        nameSpan(block),
        'The official parser gives a macro as it is written, not the blocks that it stands for.',
        () => 'Write the blocks out.',
      ),
    );

  if (!inlineId) {
    checkMarkerComment(file, block, rejected);
    return;
  }
  rejected.push(
    gap('portable-inline-id', inlineId, 'The official parser rejects an id on the line of its marker.', () =>
      idLineFix(file, block),
    ),
  );
  const demand = OFFICIAL_SCHEMAS.get(type)?.fields.get('id');
  const hasProperty = block.children.some((child) => child.kind === 'Property' && child.key === 'id');
  if (demand && !hasProperty && !inlineId.expressions && !meetsDemand(inlineId.value, demand))
    pending.push(
      gap('portable-id', inlineId, describeDemand('id', demand), (model) =>
        renameIdFix(model, file, block, inlineId.value),
      ),
    );
}

export function checkMarkerComment({ tree }: SourceFile, block: Block, rejected: Gap[]): void {
  const { end } = nameSpan(block);
  const comment = findCommentAfter(tree.source, end);
  const problem = 'The official parser rejects a comment after a marker.';
  if (comment) rejected.push(gap('portable-comment', comment, problem, () => moveCommentFix(tree, end)));
}
