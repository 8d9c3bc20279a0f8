import { ClipboardPaste, GitCompareArrows } from 'lucide-react';
import { useState } from 'react';
import { memoized } from '../../../../lib/core';
import { MAX_OBSERVED } from '../../../../lib/share';
import { Button } from '../../../_ui/button';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { useLoose } from '../../compare/use-loose';
import { usePlayground } from '../../store/context';
import type { KeptRecording } from '../../store/state';
import styles from './compare.module.css';
import { LiveCard, RecordingCard } from './parser-card';
import { PasteDialog } from './paste-dialog';

const COMMANDS = [
  ['diff PATH --link', 'compares your files'],
  ['shrink PATH', 'cuts them down to one difference'],
  ['hunt', 'searches for files that show one'],
];

let keyCount = 0;
/** A card must never show the result of the recording that it replaced, so each recording has a key of its own. */
const getIdentity = memoized((_: KeptRecording) => ({ key: ++keyCount }));

export function ComparePane() {
  const { canRecord, parsers = [] } = usePlayground((state) => state.options);
  const recordings = usePlayground((state) => state.recordings);
  const generation = usePlayground((state) => state.generation);
  const [loose, setLoose] = useLoose();
  const [pasting, setPasting] = useState<{ old?: KeptRecording }>();
  const isEmpty = recordings.length + parsers.length === 0;
  const isFull = recordings.length >= MAX_OBSERVED;

  const paste = canRecord && (
    <Button
      size={isEmpty ? 'normal' : 'small'}
      variant={isEmpty ? 'outline' : 'quiet'}
      icon={ClipboardPaste}
      disabled={isFull}
      title={isFull ? `A link holds at most ${MAX_OBSERVED} recordings` : undefined}
      onClick={() => setPasting({})}
    >
      Paste output
    </Button>
  );
  return (
    <>
      {isEmpty ? (
        <EmptyState
          icon={GitCompareArrows}
          title="Compare another parser with ours"
          footer={
            <>
              {paste}
              <Commands />
            </>
          }
        >
          {canRecord
            ? 'Run your parser on these files, and paste the objects or the error that it printed.'
            : 'This example holds no output of another parser.'}
        </EmptyState>
      ) : (
        <>
          <PaneHeader actions={paste}>
            <label className={styles.choice} title="Ignore numbers and Booleans that were read as text">
              <input type="checkbox" checked={loose} onChange={({ target }) => setLoose(target.checked)} />
              Loose
            </label>
            <span className={styles.hint}>treats 5 and "5" as equal</span>
          </PaneHeader>
          <div key={generation} className={styles.cards}>
            {recordings.map((recording) => (
              <RecordingCard
                key={getIdentity(recording).key}
                recording={recording}
                loose={loose}
                onReplace={() => setPasting({ old: recording })}
              />
            ))}
            {parsers.map((parser) => (
              <LiveCard key={`live ${parser.name}`} parser={parser} loose={loose} />
            ))}
          </div>
        </>
      )}
      {pasting && <PasteDialog old={pasting.old} onClose={() => setPasting(undefined)} />}
    </>
  );
}

function Commands() {
  return (
    <div className={styles.commands}>
      Or let a command run it, and open the link that it prints:
      <dl>
        {COMMANDS.map(([command, use]) => (
          <div key={command}>
            <dt>
              <code>alp-playground {command}</code>
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      Each takes <code>--executable COMMAND</code> or <code>--module FILE</code>.
    </div>
  );
}
