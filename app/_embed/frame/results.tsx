import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { SEVERITIES } from '../../../lib/core';
import type { ProblemCounts } from '../../../lib/views';
import { useView } from '../../_playground/engine/use-view';
import { PaneBoundary } from '../../_playground/layout/pane-boundary';
import { Announcement } from '../../_playground/panes/problems/announcement';
import { ProblemList } from '../../_playground/panes/problems/problem-list';
import { ProfileSwitch } from '../../_playground/panes/problems/profile-switch';
import { INSPECTOR_PANES, paneNamed } from '../../_playground/panes/registry';
import { FIRST_STRETCH } from '../../_playground/rows/row-geometry';
import { usePlayground } from '../../_playground/store/context';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { describeCounts, SeverityIcon } from '../../_ui/severities';
import { NO_PANE } from '../example';
import styles from './embed.module.css';
import { FramePart } from './regions';

/** The problems are always in view; one of the playground's panes can be opened under them. */
export function Results({ counts }: { counts: ProblemCounts | undefined }) {
  const open = usePlayground((state) => (state.pane === NO_PANE ? undefined : paneNamed(state.pane)));
  const setPane = usePlayground((state) => state.setPane);
  const generation = usePlayground((state) => state.generation);
  // A page of examples must not read out each one's count as it starts.
  const wasEdited = usePlayground((state) => state.edited || state.generation > 0);
  const [stretch, setStretch] = useState(FIRST_STRETCH);
  const problems = useView('problemRows', [{ ...stretch, shown: SEVERITIES }]).value;
  const gravest = SEVERITIES.find((severity) => counts?.[severity]);

  return (
    <>
      <div className={classes(styles.bar, styles.summary)}>
        {gravest && <SeverityIcon severity={gravest} />}
        {counts && !gravest && <CircleCheck aria-hidden className={styles.passed} />}
        <h2>{counts ? describeCounts(counts) : 'Problems'}</h2>
        <div className={styles.panes}>
          <ProfileSwitch />
          {INSPECTOR_PANES.map(({ id, label }) => (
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
      {problems && problems.total > 0 && (
        <FramePart aria-label="Problems" className={styles.problems}>
          <PaneBoundary>
            <ProblemList key={generation} window={problems} onStretch={setStretch} />
          </PaneBoundary>
        </FramePart>
      )}
      {open && (
        <FramePart aria-label={open.label} className={styles.pane}>
          <PaneBoundary key={open.id}>
            <open.Component />
          </PaneBoundary>
        </FramePart>
      )}
      {counts && wasEdited && <Announcement text={describeCounts(counts)} />}
    </>
  );
}
