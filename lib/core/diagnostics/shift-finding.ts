import { copySpans } from '../text/copy-spans';
import type { Finding } from './diagnostic';

/**
 * Moves a finding by a number of characters, with all that it points at, which must be in its own file. Its fixes and
 * related spans are moved only if it is shown.
 */
export function shiftFinding(found: Finding, by: number): Finding {
  if (by === 0) return found;
  const { code, start, end, message, ambiguous, isLatent, origin = found } = found;
  const shifted: Finding = { code, start: start + by, end: end + by, message, origin, complete };
  if (ambiguous) shifted.ambiguous = copySpans(ambiguous, by);
  if (isLatent) shifted.isLatent = true;
  return shifted;
}

const complete: NonNullable<Finding['complete']> = (shown, grading) => {
  const { origin = shown } = shown;
  const { message, related, fixes } = origin.complete?.(origin, grading) ?? origin;
  return { ...shown, message, ...copySpans({ related, fixes }, shown.start - origin.start) };
};
