import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { type Case, type Result, readSuite, unpackSuite } from '../../lib/compliance';
import { fetchJson } from '../_site/site-path';
import type { Requirement } from './requirements';
import type { JudgeCases } from './suite.worker';

export interface SuiteRun {
  /** Empty until the suite is downloaded. */
  cases: readonly Case[];
  requirements: readonly Requirement[];
  /** The results so far, in the order of `cases`. */
  results: readonly Result[];
  /** Why the run ended early. */
  failure?: string;
}

type PackedSuite = Parameters<typeof unpackSuite>[0];

const BATCH_SIZE = 25;
const NOT_STARTED: SuiteRun = { cases: [], requirements: [], results: [] };

/** Downloads the suite and judges it in a worker, afresh for each `attempt`. */
export function useSuiteRun(attempt: number): SuiteRun {
  const [run, setRun] = useState(NOT_STARTED);

  useEffect(() => {
    const worker = new Worker(new URL('./suite.worker.ts', import.meta.url), { type: 'module' });
    const controller = new AbortController();
    const end = (): void => {
      controller.abort();
      worker.terminate();
    };
    const fail = (failure: string): void => {
      if (!controller.signal.aborted) setRun((last) => ({ ...last, failure }));
      end();
    };
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      fail(event.message || 'The engine could not be downloaded.');
    });

    async function judgeAll(): Promise<void> {
      const { cases, requirements } = await downloadSuite(controller.signal);
      const judgeCases = wrap<JudgeCases>(worker);
      let results: readonly Result[] = [];
      setRun({ cases, requirements, results });
      while (results.length < cases.length) {
        const next = cases.slice(results.length, results.length + BATCH_SIZE);
        results = [...results, ...(await judgeCases(next))];
        setRun({ cases, requirements, results });
      }
    }

    setRun(NOT_STARTED);
    judgeAll().then(end, (error) => fail(error instanceof Error ? error.message : String(error)));
    return end;
  }, [attempt]);

  return run;
}

async function downloadSuite(signal: AbortSignal): Promise<Pick<SuiteRun, 'cases' | 'requirements'>> {
  const suite = await fetchJson<PackedSuite>('/compliance/suite.json', signal).catch(() => undefined);
  const cases = suite ? readSuite(unpackSuite(suite)) : [];
  // A run of nothing must not read as a pass.
  if (cases.length === 0) throw new Error('The cases could not be downloaded.');
  const requirements = suite?.['requirements.json'];
  return { cases, requirements: typeof requirements === 'string' ? JSON.parse(requirements) : [] };
}
