import { Fragment, memo, type ReactNode } from 'react';
import { formatDuration } from '../../../../lib/alp';
import { count } from '../../../../lib/core';
import type { PlayedRun } from '../../../../lib/views';
import { Message } from '../../../_ui/message';
import styles from './details.module.css';
import { SourceLink } from './parts';

export const Summary = memo(function Summary({ run }: { run: PlayedRun }) {
  const { holdUps, project, task, caveats } = run;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section aria-label="What the run shows" tabIndex={0} className={styles.summary}>
      <List title="Hold-ups" total={holdUps.total}>
        {holdUps.items.map(({ subject, reason, place, holds, holdsMore }, at) => (
          <li key={at}>
            <span>
              <b>{subject}:</b> <Message text={reason} />{' '}
              {holds.total > 0 && (
                <>
                  It holds up <Names {...holds} separator=", " />
                  {holdsMore && ', and others'}.
                </>
              )}
            </span>
            <SourceLink place={place} />
          </li>
        ))}
      </List>
      {project && <ProjectSummary project={project} />}
      {task && (
        <>
          <h2>Verification report</h2>
          {task.verification?.checks.length ? (
            <pre>{task.verification.text}</pre>
          ) : (
            <p>
              No check was run. A task lists its checks in <code>verify</code>.
            </p>
          )}
          <Conditions title="Completion conditions" texts={task.completionConditions} />
          <Conditions title="Failure conditions" texts={task.failureConditions} />
        </>
      )}
      <List title="Problems that may change the run" total={caveats.total}>
        {caveats.items.map(({ message, place }, at) => (
          <li key={at}>
            <span>
              <Message text={message} />
            </span>
            {place && <SourceLink place={place} />}
          </li>
        ))}
      </List>
    </section>
  );
});

function ProjectSummary({ project }: { project: NonNullable<PlayedRun['project']> }) {
  const { agents, bottleneck, criticalPath, tasks } = project;
  const most = Math.max(1, ...agents.items.map(({ workSeconds, waitSeconds }) => workSeconds + waitSeconds));
  return (
    <>
      {agents.total > 0 && (
        <p aria-hidden className={styles.legend}>
          <span className={styles.work} /> Work <span className={styles.wait} /> Tasks waited for the agent
        </p>
      )}
      {agents.total > 0 && (
        <table>
          <thead>
            <tr>
              {['Agent', 'Tasks', 'At a time', 'Work', 'Tasks waited'].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {agents.items.map(({ agent, tasks, limit, workSeconds, waitSeconds }, at) => (
              <tr key={at}>
                <th scope="row">
                  {agent} {agent === bottleneck && <em>bottleneck</em>}
                  <span className={styles.load}>
                    <span className={styles.work} style={{ width: `${(100 * workSeconds) / most}%` }} />
                    <span className={styles.wait} style={{ width: `${(100 * waitSeconds) / most}%` }} />
                  </span>
                </th>
                <td>{tasks}</td>
                <td>{limit ?? 'any'}</td>
                <td>{formatDuration(workSeconds)}</td>
                <td>{formatDuration(waitSeconds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {agents.total > agents.items.length && (
        <p>And {count(agents.total - agents.items.length, 'other agent')}.</p>
      )}
      {criticalPath.total > 0 && (
        <>
          <h2>Critical path</h2>
          <p>
            <Names {...criticalPath} separator=" → " />
          </p>
        </>
      )}
      <h2>Tasks</h2>
      <p>
        {tasks.succeeded} succeeded, {tasks.unfinished} unfinished, {tasks.over} over before the start.
      </p>
    </>
  );
}

function Conditions({ title, texts }: { title: string; texts: readonly string[] }) {
  return (
    <List title={`${title}, which a run does not judge`} total={texts.length}>
      {texts.map((text, at) => (
        <li key={at}>{text}</li>
      ))}
    </List>
  );
}

function List({ title, total, children }: { title: string; total: number; children: ReactNode[] }) {
  if (total === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {children}
        {total > children.length && <li>And {count(total - children.length, 'other')}.</li>}
      </ul>
    </>
  );
}

function Names({ items, total, separator }: { items: readonly string[]; total: number; separator: string }) {
  return (
    <>
      {items.map((name, at) => (
        <Fragment key={at}>
          {at > 0 && separator}
          <code>{name}</code>
        </Fragment>
      ))}
      {total > items.length && ` and ${count(total - items.length, 'other')}`}
    </>
  );
}
