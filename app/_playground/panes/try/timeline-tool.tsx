import { CalendarClock } from 'lucide-react';
import { Message } from '../../../_ui/message';
import { useView } from '../../engine/use-view';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePick } from '../../store/inputs';
import { formatWeekday, NoClock } from './clock';
import { Chooser } from './fields';
import { GOVERNANCE, Jump, Section, ToolEmptyState, useCursor } from './parts';
import styles from './try.module.css';

export function TimelineTool() {
  const cursor = useCursor();
  const [key, setKey] = usePick('try.timeline');
  const { value, args, error } = useView('tryTimeline', [{ cursor, key }]);
  if (!args) return <ViewPlaceholder error={error} />;
  if (!value) {
    return (
      <ToolEmptyState icon={CalendarClock} title="No timeline to run" example={GOVERNANCE}>
        Write a <code>@timeline</code> with a <code>task</code> and a schedule such as{' '}
        <code>cron: "0 9 * * mon"</code> to see when it runs.
      </ToolEmptyState>
    );
  }

  const { timelines, timeline, schedule, next } = value;
  return (
    <div className={styles.form}>
      <Chooser label="Timeline" choice={timelines} picked={key} followsCursor onPick={setKey}>
        <Jump place={timeline.place} />
      </Chooser>
      {schedule && (
        <dl className={styles.terms}>
          <dt>Schedule</dt>
          <dd>{schedule}</dd>
        </dl>
      )}
      {!next && <NoClock>there is no time to count from</NoClock>}
      {next && (
        <Section title="Next runs, in UTC">
          {next.reason && (
            <p>
              {next.isDue ? 'Due now.' : 'None.'} <Message text={next.reason} />
            </p>
          )}
          <ol className={styles.rows} aria-label="Next runs">
            {next.runs.map((run) => (
              <li key={run} className={styles.run}>
                <span>{formatWeekday(run)}</span>{' '}
                <time dateTime={run}>{run.replace('T', ' ').replace(/(:00)?\.000Z$|Z$/, '')}</time>
              </li>
            ))}
          </ol>
        </Section>
      )}
    </div>
  );
}
