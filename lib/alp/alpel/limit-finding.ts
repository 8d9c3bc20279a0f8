import { type Finding, finding } from '../../core/diagnostics/diagnostic';
import type { ExpressionFault } from './ast';

/** A fault that is a limit is reported as one, wherever the expression stands. */
export function limitFinding(fault: ExpressionFault): Finding | undefined {
  if (fault.reason === 'nesting') return finding('nesting-too-deep', fault, fault.message);
  return fault.reason === 'budget' ? finding('expression-too-costly', fault, fault.message) : undefined;
}
