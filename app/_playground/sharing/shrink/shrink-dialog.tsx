import { useState } from 'react';
import { count, type Diagnostic, SEVERITIES } from '../../../../lib/core';
import { Button } from '../../../_ui/button';
import { Dialog, DialogActions, TextField } from '../../../_ui/dialog';
import { Message } from '../../../_ui/message';
import { SeverityIcon } from '../../../_ui/severities';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import type { DialogControls } from '../dialog-request';
import styles from '../dialogs.module.css';
import { shareTree } from '../links';
import { Outcome } from '../outcome';
import { describeSize, useShrinking } from './use-shrinking';

const ROWS_IN_VIEW = 6;
const MAX_ROWS = 100;

export function ShrinkDialog({ target, ...controls }: DialogControls & { target?: Diagnostic }) {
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

function Chooser({ onChoose }: { onChoose(target: Diagnostic): void }) {
  const { value, error } = useView('diagnostics', []);
  const [filter, setFilter] = useState('');
  if (error) return <Outcome tone="error">The problems could not be listed. {error.message}</Outcome>;
  if (!value) return <p>Checking the files…</p>;
  if (value.length === 0) return <p>These files have no problem to shrink them to.</p>;
  const matching = SEVERITIES.flatMap((severity) =>
    value.filter((found) => found.severity === severity),
  ).filter((found) =>
    `${formatPlace(found)} ${found.code} ${found.message}`.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <>
      <p>Choose a problem. Every file, block and line that it does not need is taken away.</p>
      {value.length > ROWS_IN_VIEW && (
        <TextField
          autoFocus
          aria-label="Filter problems"
          placeholder="Filter by file, code or message"
          value={filter}
          onText={setFilter}
        />
      )}
      <div className={styles.choices}>
        {matching.slice(0, MAX_ROWS).map((problem, index) => (
          <button
            key={index}
            // biome-ignore lint/a11y/noAutofocus: the list arrives after its dialog has opened and focused Close
            autoFocus={index === 0 && value.length <= ROWS_IN_VIEW}
            type="button"
            className={styles.choice}
            onClick={() => onChoose(problem)}
          >
            <SeverityIcon severity={problem.severity} />
            <span>
              <span className="visually-hidden">{problem.severity}: </span>
              <Message text={problem.message} /> <small>{formatPlace(problem)}</small>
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

function formatPlace({ file, line, column }: Diagnostic): string {
  return `${file}:${line}:${column}`;
}

function Run({ target, onOpen, onClose }: DialogControls & { target: Diagnostic }) {
  const store = usePlaygroundStore();
  const { progress, undo, failure, stop } = useShrinking(target);
  if (failure !== undefined) return <Outcome tone="error">Nothing was changed. {failure}</Outcome>;

  if (!progress || !undo) {
    const removed = progress && progress.from.lines - progress.to.lines;
    return (
      <>
        <p>
          <Message text={target.message} />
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
        <Button variant="outline" onClick={() => onOpen({ kind: 'report' })}>
          Report
        </Button>
        <Button
          variant="outline"
          onClick={async () => onOpen({ kind: 'share', shared: await shareTree(store) })}
        >
          Share
        </Button>
        <Button autoFocus variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}
