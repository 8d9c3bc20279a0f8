'use client';

import { RotateCw } from 'lucide-react';
import { useState } from 'react';
import { tally } from '../../lib/compliance';
import { count } from '../../lib/core';
import { Button } from '../_ui/button';
import { ToneIcon } from '../_ui/toast';
import { Results } from './results';
import styles from './suite.module.css';
import { type SuiteRun, useSuiteRun } from './use-suite-run';

export function SuiteRunner() {
  const [attempt, setAttempt] = useState(0);
  const run = useSuiteRun(attempt);
  const { cases, results, failure } = run;
  const isRunning = failure === undefined && (cases.length === 0 || results.length < cases.length);
  return (
    <div className={styles.runner}>
      <div className={styles.summary}>
        <p role="status" aria-label="Summary">
          {isRunning ? 'Running the suite…' : <RunSummary {...run} />}
        </p>
        {isRunning && cases.length > 0 && (
          <>
            <progress aria-label="Cases run" max={cases.length} value={results.length} />
            <span className={styles.quiet}>
              {results.length} of {cases.length}
            </span>
          </>
        )}
        <Button variant="outline" icon={RotateCw} onClick={() => setAttempt(attempt + 1)}>
          Run again
        </Button>
      </div>
      <Results cases={cases} results={results} />
    </div>
  );
}

function RunSummary({ results, failure }: SuiteRun) {
  const { total, passed, failed } = tally(results);
  return (
    <>
      <ToneIcon tone={failure !== undefined || failed > 0 ? 'error' : 'success'} />
      {failure === undefined ? `${passed} of ${count(total, 'case')} passed` : `The run stopped. ${failure}`}
    </>
  );
}
