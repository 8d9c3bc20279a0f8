import { CircleAlert, CirclePlay, SquareTerminal, TriangleAlert } from 'lucide-react';
import { IconButton } from '../../../_ui/button';
import { copyText } from '../../../_ui/clipboard';
import { Message } from '../../../_ui/message';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import { EnlargeButton } from '../enlarge-button';
import { ToolEmptyState } from '../try/parts';
import { SourceLink } from './parts';
import { Player } from './player';
import styles from './run.module.css';
import { TargetPicker } from './target-picker';
import { useRun } from './use-run';

const EXAMPLE = { name: 'release', title: 'A release, simulated' };

export function RunPane() {
  return <TreeRun key={usePlayground((state) => state.generation)} />;
}

function TreeRun() {
  const {
    run,
    target = { kind: 'project' },
    obstacle,
    isStale,
    isBehind,
    question,
    error,
    choose,
    fail,
    setFail,
  } = useRun();
  if (!run && !obstacle) return <ViewPlaceholder error={error} />;
  const actions = (
    <>
      {run && <CopyCommand command={run.command} />}
      <EnlargeButton label="Enlarge the run" />
    </>
  );
  const link = obstacle?.place && <SourceLink place={obstacle.place} />;
  return (
    <div className={styles.pane} aria-busy={isBehind}>
      <PaneHeader actions={actions}>
        <TargetPicker target={target} onChoose={choose} />
        {isStale && <strong className={styles.stale}>Stale</strong>}
      </PaneHeader>
      {run?.timeline.rows.length === 0 && (
        <ToolEmptyState icon={CirclePlay} title="Nothing to run yet" example={EXAMPLE}>
          A run plays the <code>steps</code> of a <code>@workflow</code>, or each <code>@task</code> that is
          not done, on a virtual clock. Nothing is executed.
        </ToolEmptyState>
      )}
      {run && run.timeline.rows.length > 0 && (
        <Player key={question} run={run} fail={fail} setFail={setFail} />
      )}
      {obstacle &&
        (run ? (
          // The notice is last, so that the timeline holds still as it comes and goes during typing.
          <p className={styles.obstacle}>
            <TriangleAlert aria-hidden />
            <span>
              {isStale && 'This is the last run that could be played. '}
              <Message text={obstacle.message} />
            </span>
            {link}
          </p>
        ) : (
          <EmptyState
            icon={CircleAlert}
            title="This cannot be run yet"
            footer={link && <div className={styles.errorLink}>{link}</div>}
          >
            <Message text={obstacle.message} />
          </EmptyState>
        ))}
    </div>
  );
}

function CopyCommand({ command }: { command: string }) {
  const notify = usePlayground((state) => state.notify);
  async function copy(): Promise<void> {
    if (await copyText(command)) notify({ tone: 'success', message: 'Copied the command for this run.' });
    else
      notify({
        tone: 'error',
        message: `The browser refused access to the clipboard. The command is: ${command}`,
      });
  }
  return (
    <IconButton
      size="small"
      icon={SquareTerminal}
      label="Copy the command"
      title={`Copy: ${command}`}
      onClick={copy}
    />
  );
}
