import { CircleCheck, ListFilter } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { count, hasSettingsFile, SETTINGS_FILE, SEVERITIES, type Severity } from '../../../../lib/core';
import type { ProblemCounts } from '../../../../lib/views';
import { Button } from '../../../_ui/button';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { describeCounts, SeverityIcon } from '../../../_ui/severities';
import { showsFirstAnswers } from '../../engine/first-answer';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import { Announcement } from './announcement';
import { FixAllButton } from './fix-controls';
import { ProblemList } from './problem-list';
import styles from './problems.module.css';
import { ProfileSelect } from './profile-select';
import { useProfile } from './use-profile';
import { VerdictLine } from './verdict-line';

export function ProblemsPane() {
  const [shown, setShown] = useState<readonly Severity[]>(SEVERITIES);
  const [rowRange, setRowRange] = useState(INITIAL_ROW_RANGE);
  const generation = usePlayground((state) => state.generation);
  const readOnly = usePlayground((state) => state.options.readOnly);
  const { value, error } = useView('problemRows', [{ ...rowRange, shown }]);

  function toggle(toggled: Severity): void {
    setShown(SEVERITIES.filter((severity) => shown.includes(severity) !== (severity === toggled)));
  }

  return (
    <>
      <PaneHeader
        title="Problems"
        actions={
          <>
            {!readOnly && <FixAllButton />}
            <ProfileSelect />
          </>
        }
      >
        <div className={styles.filters}>
          {value &&
            SEVERITIES.map((severity) => (
              <Button
                key={severity}
                size="small"
                aria-pressed={shown.includes(severity)}
                aria-label={count(value.counts[severity], severity)}
                title={`${shown.includes(severity) ? 'Hide' : 'Show'} ${severity}s`}
                onClick={() => toggle(severity)}
              >
                <SeverityIcon severity={severity} />
                {value.counts[severity].toLocaleString('en-US')}
              </Button>
            ))}
        </div>
        <Progress />
      </PaneHeader>
      {value?.hasAlpFiles && <VerdictLine key={generation} onShowDetails={() => setShown(SEVERITIES)} />}
      {!value && <ViewPlaceholder error={error} />}
      {value?.total === 0 && <NoProblems counts={value.counts} onShowAll={() => setShown(SEVERITIES)} />}
      {value && value.total > 0 && (
        <ProblemList key={`list ${generation}`} window={value} onRowRange={setRowRange} />
      )}
      {value && <Announcement text={describeCounts(value.counts)} />}
    </>
  );
}

/** Says that what the panes show is out of date. */
function Progress() {
  const isSlow = useStore(useEngine().isSlow);
  const store = usePlaygroundStore();
  const isCurrent = usePlayground(() => showsFirstAnswers(store));
  if (!isSlow || isCurrent) return null;
  return (
    <label className={styles.progress}>
      Analysing…
      <progress />
    </label>
  );
}

function NoProblems({ counts, onShowAll }: { counts: ProblemCounts; onShowAll(): void }) {
  const { applied } = useProfile();
  const hasSettings = usePlayground((state) => hasSettingsFile(state.files));
  if (SEVERITIES.every((severity) => counts[severity] === 0)) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Every file passes {applied ? `the ${applied}` : 'its project’s'} profile
        {hasSettings && `, with the rules in ${SETTINGS_FILE}`}.
      </EmptyState>
    );
  }
  const action = { label: 'Show all', run: onShowAll };
  return <EmptyState icon={ListFilter} title={`${describeCounts(counts)} hidden`} action={action} />;
}
