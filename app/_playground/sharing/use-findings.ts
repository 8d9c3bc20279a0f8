import { useEffect, useState } from 'react';
import type { Diagnostic } from '../../../lib/core';
import type { Outgoing } from '../../../lib/share';
import type { Compared } from '../compare/use-comparison';
import { useLoose } from '../compare/use-loose';
import { useEngine } from '../engine/provider';
import { usePlayground } from '../store/context';

interface Findings {
  diagnostics: readonly Diagnostic[];
  comparisons: readonly Compared[];
}

/**
 * The problems and comparisons of the shared files alone, since those of the whole tree may quote withheld text.
 * Undefined until the analyser answers, which it may never do.
 */
export function useFindings(outgoing: Outgoing | undefined): Findings | undefined {
  const engine = useEngine();
  const files = usePlayground((state) => state.files);
  const [loose] = useLoose();
  const [answer, setAnswer] = useState<Findings & { outgoing: Outgoing }>();
  // A restart of the analyser renews `files`, which asks again.
  useEffect(() => {
    if (!outgoing) return;
    let isLatest = true;
    const { withheld, output } = outgoing;
    Promise.all([
      engine.ask('outgoingDiagnostics', withheld),
      output.quotable.length > 0 ? engine.ask('outgoingComparisons', withheld, output.quotable, loose) : [],
    ]).then(
      ([diagnostics, found]) => {
        const comparisons = output.quotable.flatMap((observed, index) => {
          const comparison = found[index];
          return comparison ? { ...comparison, observed, isLive: output.live.includes(observed) } : [];
        });
        if (isLatest) setAnswer({ outgoing, diagnostics, comparisons });
      },
      // The report then says that the analyser gave no answer.
      () => {},
    );
    return () => {
      isLatest = false;
    };
  }, [engine, outgoing, loose, files]);
  return answer?.outgoing === outgoing ? answer : undefined;
}
