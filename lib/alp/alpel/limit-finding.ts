import { type Finding, finding } from '../../core';
import type { ExpressionFault } from './ast';

/** Returns the finding for an expression that hit a limit, or undefined for any other error. */
export function toLimitFinding(fault: ExpressionFault): Finding | undefined {
  if (fault.reason === 'nesting') return finding('nesting-too-deep', fault, fault.message);
  return fault.reason === 'budget' ? finding('expression-too-costly', fault, fault.message) : undefined;
}
