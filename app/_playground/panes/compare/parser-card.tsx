import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { printable } from '../../../../lib/core';
import { formatParserName, isSameFiles } from '../../../../lib/share';
import { Button, IconButton } from '../../../_ui/button';
import { ToneIcon } from '../../../_ui/toast';
import { getRunner } from '../../compare/parser-runner';
import { openRecordedFiles, removeRecording } from '../../compare/recordings';
import { type Source, useComparison } from '../../compare/use-comparison';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import type { KeptRecording, LiveParser } from '../../store/state';
import styles from './compare.module.css';
import { Differences } from './differences';
import { RawOutput } from './raw-output';
import { Verdicts } from './verdicts';

export function LiveCard({ parser, loose }: { parser: LiveParser; loose: boolean }) {
  const isSlow = useStore(getRunner(parser).isSlow);
  return (
    <Card name={parser.name} kind="live" actions={isSlow && <span className={styles.hint}>Running…</span>}>
      <div aria-busy={isSlow}>
        <Result source={parser} loose={loose} />
      </div>
    </Card>
  );
}

interface RecordingCardProps {
  recording: KeptRecording;
  loose: boolean;
  onReplace(): void;
}

export function RecordingCard({ recording, loose, onReplace }: RecordingCardProps) {
  const store = usePlaygroundStore();
  const files = usePlayground((state) => state.files);
  const { canRecord } = usePlayground((state) => state.options);
  const isFresh = useMemo(() => isSameFiles(recording.files, files), [recording, files]);
  const actions = canRecord && (
    <>
      <IconButton icon={Pencil} size="small" label="Replace" onClick={onReplace} />
      <IconButton
        icon={Trash2}
        size="small"
        label="Remove"
        onClick={() => removeRecording(store, recording)}
      />
    </>
  );
  return (
    <Card name={recording.name} kind={isFresh ? 'recorded' : 'stale'} actions={actions}>
      {isFresh ? (
        <Result source={recording} loose={loose} />
      ) : (
        <>
          <p role="status" className={styles.note}>
            <ToneIcon tone="warning" />
            <span>
              This recording is stale: the files have changed since it was made, so it is neither compared nor
              shared. Undo the edits{canRecord && ', or run the parser again and replace it'}.
            </span>
          </p>
          <Button
            size="small"
            variant="outline"
            className={styles.wide}
            onClick={() => openRecordedFiles(store, recording)}
          >
            Open the recorded files
          </Button>
          <RawOutput observed={recording} />
        </>
      )}
    </Card>
  );
}

interface CardProps {
  name: string;
  kind: 'live' | 'recorded' | 'stale';
  actions: ReactNode;
  children: ReactNode;
}

function Card({ name, kind, actions, children }: CardProps) {
  const label = formatParserName(name);
  return (
    <article aria-label={`${label}, ${kind}`} className={styles.card}>
      <header>
        <h2 title={label}>{label}</h2>
        <span className={styles.kind} data-kind={kind}>
          {kind}
        </span>
        {actions}
      </header>
      {children}
    </article>
  );
}

function Result({ source, loose }: { source: Source; loose: boolean }) {
  const { value, error } = useComparison(source, loose);
  if (error) {
    return (
      <p role="status" className={styles.note}>
        <ToneIcon tone="error" />
        <span>Nothing was compared, and the next edit tries again. {printable(error.message)}</span>
      </p>
    );
  }
  if (!value) return <p className={styles.note}>Comparing…</p>;
  return (
    <>
      <Verdicts comparison={value} />
      <Differences comparison={value} />
      <RawOutput observed={value.observed} />
    </>
  );
}
