'use client';

import { RotateCw } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { tally } from '../../lib/compliance';
import { count } from '../../lib/core';
import { Button } from '../_ui/button';
import { ToneIcon } from '../_ui/toast';
import { useFocusRescue } from '../_ui/use-focus-rescue';
import { AddReport } from './add-report';
import { buildEngineColumn, buildReportColumns } from './columns';
import { DEFAULT_STATE, type PageState } from './page-state';
import { ParserSummary, SummaryHeadings } from './parser-summary';
import parserStyles from './parsers.module.css';
import { Problem } from './problem';
import { Results } from './results';
import styles from './suite.module.css';
import { usePageState } from './use-page-state';
import { type AddedReport, useReports } from './use-reports';
import { type SuiteRun, useSuiteRun } from './use-suite-run';

export function SuiteRunner() {
  const [attempt, setAttempt] = useState(0);
  const run = useSuiteRun(attempt);
  const { builtIn, added, problems, add, remove } = useReports(attempt);
  const [state, navigate] = usePageState();
  const resultsElement = useRef<HTMLDivElement>(null);
  useFocusRescue();

  const { cases, results, failure } = run;
  const isRunning = failure === undefined && (cases.length === 0 || results.length < cases.length);
  const reportColumns = useMemo(
    () => buildReportColumns([...(builtIn ?? []), ...added.map(({ report }) => report)], cases),
    [builtIn, added, cases],
  );
  const columns = useMemo(() => [buildEngineColumn(results), ...reportColumns], [results, reportColumns]);

  function showCases(filter: Partial<PageState>): void {
    navigate({ ...DEFAULT_STATE, ...filter });
    if (!filter.parser && !filter.area) return;
    resultsElement.current?.focus({ preventScroll: true });
    resultsElement.current?.scrollIntoView();
  }

  function removeReport(entry: AddedReport, id: string): void {
    remove(entry);
    if (state.parser === id) navigate({ parser: '', cause: '' });
  }

  return (
    <div className={styles.runner}>
      <div>
        <div className={styles.summary}>
          <p>Our engine:</p>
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
          <div className={styles.actions}>
            <AddReport onFiles={add} />
            <Button variant="outline" icon={RotateCw} onClick={() => setAttempt(attempt + 1)}>
              Run again
            </Button>
          </div>
        </div>
        <div role="status" aria-label="Reports">
          {problems.map((problem) => (
            <Problem key={problem} text={problem} />
          ))}
          {added.length > 0 && (
            <span className="visually-hidden">{count(added.length, 'report')} added.</span>
          )}
        </div>
      </div>
      {/* The matrix waits for the reports, so that nothing moves after it has scrolled to the open case. */}
      {cases.length > 0 && builtIn && (
        <>
          <ul aria-label="Parsers" className={parserStyles.parsers}>
            <SummaryHeadings />
            {columns.map((column, index) => {
              const entry = added[index - (columns.length - added.length)];
              return (
                <ParserSummary
                  key={column.id}
                  column={column}
                  cases={cases}
                  state={state}
                  added={entry && { file: entry.file, remove: () => removeReport(entry, column.id) }}
                  onFilter={showCases}
                />
              );
            })}
          </ul>
          <div ref={resultsElement} tabIndex={-1} className={styles.results}>
            <Results run={run} columns={columns} state={state} navigate={navigate} />
          </div>
        </>
      )}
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
