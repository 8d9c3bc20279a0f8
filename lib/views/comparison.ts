import { type Snapshot, withoutSettings } from '../analysis';
import { type Comparison, compareOutcome, fromObserved } from '../compliance';
import type { Observed, Withheld } from '../share';
import { withoutWithheld } from './outgoing';

/** Compares another parser's output with our reading. The caller makes sure that the output is of these files. */
export function comparison(snapshot: Snapshot, observed: Observed, loose: boolean): Comparison {
  return compareOutcome(withoutSettings(snapshot), fromObserved(observed), { loose, sameError: true });
}

/** Compares the output for the shared files, which may be fewer than the tree's. */
export function outgoingComparisons(
  snapshot: Snapshot,
  withheld: Withheld,
  outputs: readonly Observed[],
  loose: boolean,
): Comparison[] {
  const shared = withoutWithheld(snapshot, withheld);
  return outputs.map((observed) => comparison(shared, observed, loose));
}
