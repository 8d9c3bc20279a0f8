import { type Finding, finding, insertFix, quote } from '../../core';
import type { Scalar } from './tree';

export function lacksReason(status: string): boolean {
  return status === '[!]' || status === '[?]';
}

export function missingReason(node: Scalar, isLegacy: boolean): Finding {
  const [state, example] =
    node.value === '[!]'
      ? ['blocked', 'Waiting for a dependency']
      : ['awaiting review', 'Waiting for a reviewer'];
  const since = isLegacy ? ' Version 9 and later reject this.' : '';
  const code = isLegacy ? 'missing-status-reason-legacy' : 'missing-status-reason';
  const message = `Expected a reason after ${quote(node.value)}, found none.${since} Say why it is ${state}, as in ${quote(`${node.value} ${example}`)}.`;
  const end = node.kind === 'String' ? node.end - 1 : node.end;
  return finding(code, node, message, insertFix('Add a reason', 'guess', end, ` ${example}`));
}
