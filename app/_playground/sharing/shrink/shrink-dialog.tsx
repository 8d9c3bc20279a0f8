import { GitCompareArrows } from 'lucide-react';
import { useEffect, useState } from 'react';
import { count } from '../../../../lib/core';
import { describeSize } from '../../../../lib/share';
import { Button } from '../../../_ui/button';
import { Dialog, DialogActions, TextField } from '../../../_ui/dialog';
import { Message } from '../../../_ui/message';
import { SeverityIcon } from '../../../_ui/severities';
import { type Compared, compareWith } from '../../compare/use-comparison';
import { useLoose } from '../../compare/use-loose';
import { useStoreAndEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import type { PlaygroundActions } from '../../store/state';
import type { DialogControls } from '../dialog-request';
import styles from '../dialogs.module.css';
import { shareTree } from '../links';
import { Outcome } from '../outcome';
import { describeSubject, getSubjectLocation, listSubjects, type Subject } from '../subject';
import { useShrinking } from './use-shrinking';

const ROWS_IN_VIEW = 6;
const MAX_ROWS = 100;

/** `replaceTree` leaves this dialog open, unlike the store's. */
type ShrinkControls = DialogControls & Pick<PlaygroundActions, 'replaceTree'>;

export function ShrinkDialog({ target, ...controls }: ShrinkControls & { target?: Subject }) {
  return (
    <Dialog title="Shrink" onClose={controls.onClose}>
      {target ? (
        <Run target={target} {...controls} />
      ) : (
        <Chooser onChoose={(chosen) => controls.onOpen({ kind: 'shrink', target: chosen })} />
      )}
    </Dialog>
  );
}

function Chooser({ onChoose }: { onChoose(target: Subject): void }) {
  const { value: problems, error } = useView('diagnostics', []);
  const comparisons = useLiveComparisons();
  const [filter, setFilter] = useState('');
  if (error) return <Outcome tone="error">The problems could not be listed. {error.message}</Outcome>;
  if (!problems || !comparisons) return <p>Checking the files…</p>;
  const subjects = listSubjects(problems, comparisons);
  if (subjects.length === 0) return <p>These files have no problem to shrink them to.</p>;
  const matching = subjects.filter((found) =>
    `${formatPlace(found)} ${found.problem?.code ?? ''} ${describeSubject(found)}`
      .toLowerCase()
      .includes(filter.toLowerCase()),
  );
  return (
    <>
      <p>Choose a problem. Every file, block and line that it does not need is taken away.</p>
      {subjects.length > ROWS_IN_VIEW && (
        <TextField
          autoFocus
          aria-label="Filter problems"
          placeholder="Filter by file, code or message"
          value={filter}
          onText={setFilter}
        />
      )}
      <div className={styles.choices}>
        {matching.slice(0, MAX_ROWS).map((subject, index) => (
          <button
            key={index}
            // biome-ignore lint/a11y/noAutofocus: the list arrives after its dialog has opened and focused Close
            autoFocus={index === 0 && subjects.length <= ROWS_IN_VIEW}
            type="button"
            className={styles.choice}
            onClick={() => onChoose(subject)}
          >
            {subject.problem ? (
              <SeverityIcon severity={subject.problem.severity} />
            ) : (
              <GitCompareArrows aria-hidden />
            )}
            <span>
              <span className="visually-hidden">{subject.problem?.severity ?? 'difference'}: </span>
              <Message text={describeSubject(subject)} /> <small>{formatPlace(subject)}</small>
            </span>
          </button>
        ))}
      </div>
      {matching.length === 0 && <p className={styles.quiet}>No problem matches.</p>}
      {matching.length > MAX_ROWS && (
        <p className={styles.quiet}>Filter to reach {count(matching.length - MAX_ROWS, 'other')}.</p>
      )}
    </>
  );
}

/** Compares the files with each live parser, once. A parser that cannot start has nothing to shrink. */
function useLiveComparisons(): Compared[] | undefined {
  const { store, engine } = useStoreAndEngine();
  const [loose] = useLoose();
  const [comparisons, setComparisons] = useState<Compared[]>();
  useEffect(() => {
    const { parsers = [] } = store.getState().options;
    const runs = parsers.map((parser) =>
      compareWith({ store, engine }, parser, loose).catch(() => undefined),
    );
    void Promise.all(runs).then((found) =>
      setComparisons(found.filter((compared) => compared !== undefined)),
    );
  }, [store, engine, loose]);
  return comparisons;
}

function formatPlace(subject: Subject): string {
  const place = getSubjectLocation(subject);
  return place ? `${place.file}:${place.line}:${place.column}` : '';
}

function Run({ target, replaceTree, onOpen, onClose }: ShrinkControls & { target: Subject }) {
  const store = usePlaygroundStore();
  const { progress, undo, kept, failure, stop } = useShrinking(target, replaceTree);
  if (failure !== undefined) return <Outcome tone="error">Nothing was changed. {failure}</Outcome>;

  if (!progress || !undo) {
    const removed = progress && progress.from.lines - progress.to.lines;
    return (
      <>
        <p>
          <Message text={describeSubject(target)} />
        </p>
        <progress
          aria-label="Lines removed"
          className={styles.progress}
          value={removed}
          max={progress?.from.lines}
        />
        <p className={styles.quiet}>
          {progress
            ? `Removing ${progress.stage ?? 'lines'}: ${describeSize(progress.to)} left after ${count(progress.checks, 'check')}.`
            : 'Starting…'}
        </p>
        <DialogActions>
          <Button variant="outline" disabled={!removed} onClick={stop}>
            Stop here
          </Button>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
        </DialogActions>
      </>
    );
  }

  async function share(): Promise<void> {
    const { generation } = store.getState();
    const shared = await shareTree(store);
    if (store.getState().generation === generation) onOpen({ kind: 'share', shared });
  }

  const [from, to] = [progress.from, progress.to].map(describeSize);
  return (
    <>
      <Outcome tone="success">
        {from === to ? `Nothing can be taken from ${to}.` : `From ${from} to ${to}.`}{' '}
        {progress.stage
          ? 'It was stopped early, so more could go.'
          : 'Without any one line or file, the problem changes or a new error appears.'}
      </Outcome>
      <DialogActions>
        {from !== to && (
          <Button
            variant="outline"
            onClick={() => {
              undo();
              onClose();
            }}
          >
            Undo
          </Button>
        )}
        <Button variant="outline" onClick={() => onOpen({ kind: 'report', lead: kept })}>
          Report
        </Button>
        <Button variant="outline" onClick={share}>
          Share
        </Button>
        <Button autoFocus variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}
