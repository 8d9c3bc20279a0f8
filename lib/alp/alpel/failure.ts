import type { Span } from '../../core';
import type { ExpressionFault } from './ast';

/** Thrown and caught inside the parser and the evaluator. It is not an `Error`, because a stack trace costs time. */
export class Failure {
  constructor(
    readonly reason: ExpressionFault['reason'],
    readonly message: string,
    /** When absent, the failure is reported on the node being evaluated. */
    readonly at?: Span,
  ) {}
}
