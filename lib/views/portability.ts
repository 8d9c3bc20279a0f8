import type { Snapshot } from '../analysis';
import { describePortability, judgePortability } from '../portable';

/** The verdict line. It holds its sentence, so that the page needs none of the portable rules. */
export function portability({ analysis }: Snapshot) {
  const judged = judgePortability(analysis);
  const isValid = analysis.diagnostics.every(({ severity }) => severity !== 'error');
  return {
    verdict: judged.verdict,
    text: describePortability(judged, isValid),
    /** Whether the portable profile has anything to report. */
    hasDetails: judged.rejected + judged.misread > 0,
  };
}
