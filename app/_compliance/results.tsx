import { ListFilter } from 'lucide-react';
import { memo, useDeferredValue } from 'react';
import { count, quote } from '../../lib/core';
import { Button } from '../_ui/button';
import { EmptyState } from '../_ui/pane';
import { Tabs } from '../_ui/tabs';
import { CaseDetails } from './case-details';
import { CaseMatrix } from './case-matrix';
import type { Column } from './columns';
import { selectCases, selectColumns, selectRequirements } from './filter';
import { Filters } from './filters';
import { DEFAULT_STATE, type PageState, writeQuery } from './page-state';
import { Problem } from './problem';
import { RequirementMatrix } from './requirement-matrix';
import { Legend } from './status-mark';
import styles from './suite.module.css';
import type { Navigate } from './use-page-state';
import type { SuiteRun } from './use-suite-run';

const PANEL_ID = 'matrix';
const VIEWS = [
  { id: 'cases', label: 'Cases', controls: PANEL_ID },
  { id: 'requirements', label: 'Requirements', controls: PANEL_ID },
] as const;

interface ResultsProps {
  run: SuiteRun;
  columns: readonly Column[];
  state: PageState;
  navigate: Navigate;
}

/** The two views of the matrix, with their filters. */
export function Results({ run, columns, state, navigate }: ResultsProps) {
  // Thousands of cells take time to render, and neither typing nor the run may wait for them.
  const deferredState = useDeferredValue(state);
  const deferredRun = useDeferredValue(run);
  const deferredColumns = useDeferredValue(columns);
  return (
    <>
      <Tabs
        label="View"
        tabs={VIEWS}
        selected={state.view}
        className={styles.views}
        onSelect={(view) => navigate({ view })}
      />
      <div
        id={PANEL_ID}
        role="tabpanel"
        aria-label={VIEWS.find(({ id }) => id === state.view)?.label}
        className={styles.panel}
      >
        <Filters cases={run.cases} columns={columns} state={state} navigate={navigate} />
        <Matrix run={deferredRun} columns={deferredColumns} state={deferredState} navigate={navigate} />
      </div>
    </>
  );
}

const Matrix = memo(function Matrix({ run, columns, state, navigate }: ResultsProps) {
  const { view } = state;
  const cases = view === 'cases' ? selectCases(run.cases, columns, state) : [];
  const requirements = view === 'cases' ? [] : selectRequirements(run.requirements, columns, state);
  const shownColumns = selectColumns(columns, state.parser);
  const noun = view === 'cases' ? 'case' : 'requirement';
  const total = cases.length + requirements.length;
  const isFiltered = writeQuery({ ...state, view: 'cases', case: '', requirement: '' }) !== '';
  const isRunning = run.failure === undefined && run.results.length < run.cases.length;
  return (
    <>
      {state.parser !== '' && !columns.some(({ id }) => id === state.parser) && (
        <Problem text={`This page has no report of ${quote(state.parser)}, so it shows every parser.`} />
      )}
      {state.case !== '' && !run.cases.some(({ name }) => name === state.case) && (
        <Problem text={`This suite has no case ${quote(state.case)}.`} />
      )}
      <div className={styles.caption}>
        <p aria-live={isRunning ? 'off' : 'polite'} aria-atomic>
          {count(total, noun)}
        </p>
        {isFiltered && (
          <Button size="small" variant="outline" onClick={() => navigate({ ...DEFAULT_STATE, view })}>
            Show all
          </Button>
        )}
        <Legend />
      </div>
      {cases.length > 0 && (
        <CaseMatrix
          cases={cases}
          columns={shownColumns}
          open={state.case}
          navigate={navigate}
          renderDetails={(item) => (
            <CaseDetails
              item={item}
              result={run.results.find((result) => result.case.name === item.name)}
              columns={columns}
              parser={state.parser}
              requirements={run.requirements}
              navigate={navigate}
            />
          )}
        />
      )}
      {requirements.length > 0 && (
        <RequirementMatrix
          requirements={requirements}
          columns={shownColumns}
          state={state}
          navigate={navigate}
        />
      )}
      {total === 0 && !isRunning && <EmptyState icon={ListFilter} title={`No ${noun} matches`} />}
    </>
  );
});
