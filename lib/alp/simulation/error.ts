import type { Diagnostic } from '../../core';

export type SimulationFault = 'invalid-tree' | 'unknown-id' | 'unknown-failure' | 'invalid-option';

/** A run that cannot begin. A run that begins and fails is a result, not an error. */
export class SimulationError extends Error {
  override readonly name = 'SimulationError';

  constructor(
    readonly fault: SimulationFault,
    message: string,
    /** For `invalid-tree`, the errors to fix. */
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}
