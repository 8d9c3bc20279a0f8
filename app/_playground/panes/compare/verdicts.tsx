import type { Comparison, Side } from '../../../../lib/compliance';
import { printable } from '../../../../lib/core';
import { Message } from '../../../_ui/message';
import { ToneIcon } from '../../../_ui/toast';
import { usePlayground } from '../../store/context';
import styles from './compare.module.css';

const TONES = { accepts: 'success', rejects: 'error', fails: 'warning' } as const;

export function Verdicts({ comparison: { ours, theirs } }: { comparison: Comparison }) {
  return (
    <div className={styles.verdicts}>
      <Verdict who="Ours" side={ours} />
      <Verdict who="Theirs" side={theirs} />
    </div>
  );
}

function Verdict({ who, side: { verdict, detail, location } }: { who: 'Ours' | 'Theirs'; side: Side }) {
  const reveal = usePlayground((state) => state.reveal);
  return (
    <div>
      <strong>
        <ToneIcon tone={TONES[verdict]} />
        {who} {verdict}
      </strong>{' '}
      <div>{who === 'Ours' ? <Message text={printable(detail)} /> : printable(detail)}</div>
      {location && (
        <button type="button" className={styles.link} onClick={() => reveal(location)}>
          {printable(location.file)}:{location.line}
        </button>
      )}
    </div>
  );
}
