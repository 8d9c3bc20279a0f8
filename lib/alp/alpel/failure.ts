import type { Span } from '../../core/text/span';
import type { ExpressionFault } from './ast';

/** Unwinds the parser or the evaluator, and never leaves them. It is no `Error`, whose stack trace costs time. */
export class Failure {
  readonly reason: ExpressionFault['reason'];
  readonly message: string;
  /** When absent, the place is the operation under way. */
  readonly at: Span | undefined;

  constructor(reason: ExpressionFault['reason'], message: string, at?: Span) {
    this.reason = reason;
    this.message = message;
    this.at = at;
  }
}
