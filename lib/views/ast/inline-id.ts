import type { Scalar } from '../../alp/syntax/tree';
import type { Span } from '../../core';

/** How the AST pane shows the id on a marker's line: as a node that holds its value, as an `id` property does. */
export interface InlineId extends Span {
  kind: 'InlineId';
  value: Scalar;
}

export function toInlineId(value: Scalar): InlineId {
  return { kind: 'InlineId', start: value.start, end: value.end, value };
}
