import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { SEVERITIES } from '../../../lib/core';
import type { ProblemCounts } from '../../../lib/views';
import { useView } from '../../_playground/engine/use-view';
import { useOfferedPanes } from '../../_playground/panes/offered-panes';
import { Announcement } from '../../_playground/panes/problems/announcement';
import { ProblemList } from '../../_playground/panes/problems/problem-list';
import { ProfileSelect } from '../../_playground/panes/problems/profile-select';
import { VerdictLine } from '../../_playground/panes/problems/verdict-line';
import { getInspectorPane } from '../../_playground/panes/registry';
import { INITIAL_ROW_RANGE } from '../../_playground/rows/row-geometry';
import { usePlayground } from '../../_playground/store/context';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { describeCounts, SeverityIcon } from '../../_ui/severities';
import { NO_PANE } from '../example';
import styles from './embed.module.css';
import { FramePart } from './regions';

/** The problems are always in view; one of the playground's panes can be opened under them. */
export function Results({ counts }: { counts: ProblemCounts | undefined }) {
  const open = usePlayground((state) => (state.pane === NO_PANE ? undefined : getInspectorPane(state.pane)));
  const panes = useOfferedPanes();
  const setPane = usePlayground((state) => state.setPane);
  const generation = usePlayground((state) => state.generation);
  // A page of examples must not read out each one's count as it starts.
  const wasEdited = usePlayground((state) => state.edited || state.generation > 0);
  const [rowRange, setRowRange] = useState(INITIAL_ROW_RANGE);
  const problems = useView('problemRows', [{ ...rowRange, shown: SEVERITIES }]).value;
  const mostSevere = SEVERITIES.find((severity) => counts?.[severity]);

  return (
    <>
      <div className={classes(styles.bar, styles.summary)}>
        {mostSevere && <SeverityIcon severity={mostSevere} />}
        {counts && !mostSevere && <CircleCheck aria-hidden className={styles.passed} />}
        <h2>{counts ? describeCounts(counts) : 'Problems'}</h2>
        <ProfileSelect />
        <div className={styles.panes}>
          {panes.map(({ id, label }) => (
            <Button
              key={id}
              size="small"
              aria-expanded={id === open?.id}
              onClick={() => setPane(id === open?.id ? NO_PANE : id)}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
      {problems?.hasAlpFiles && <VerdictLine key={generation} />}
      {problems && problems.total > 0 && (
        <FramePart aria-label="Problems" className={styles.problems}>
          <ProblemList key={generation} window={problems} onRowRange={setRowRange} />
        </FramePart>
      )}
      {open && (
        <FramePart key={open.id} aria-label={open.label} className={styles.pane} data-pane={open.id}>
          <open.Component />
        </FramePart>
      )}
      {counts && wasEdited && <Announcement text={describeCounts(counts)} />}
    </>
  );
}
