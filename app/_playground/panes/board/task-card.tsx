import {
  CircleAlert,
  CirclePause,
  Folder,
  ListChecks,
  Lock,
  type LucideIcon,
  TriangleAlert,
} from 'lucide-react';
import { type Card, getAreaName, type TaskStatus } from '../../../../lib/aegis';
import { baseName } from '../../../../lib/core';
import { Message } from '../../../_ui/message';
import styles from './board.module.css';

const URGENCY_STYLES: Partial<Record<Card['urgency'], string>> = {
  critical: styles.critical,
  high: styles.high,
};

export function getCardName({ id, file }: Card): string {
  return id ?? baseName(file);
}

export function TaskCard({ card, status }: { card: Card; status: TaskStatus }) {
  const { title, area, priority, urgency, checklist, blockers, holdReason, broken, misplaced } = card;
  const more = blockers.length > 1 ? `, and ${blockers.length - 1} more` : '';
  return (
    <>
      <div className={styles.title}>{title}</div>
      <div className={styles.facts}>
        <code>{getCardName(card)}</code>
        {area && (
          <span className={styles.area}>
            <Folder aria-hidden />
            <span className="visually-hidden">in </span>
            {getAreaName(area)}
          </span>
        )}
        {priority && (
          <span className={URGENCY_STYLES[urgency]}>
            {priority}
            <span className="visually-hidden"> priority</span>
          </span>
        )}
        {checklist.total > 0 && (
          <span className={styles.progress}>
            <ListChecks aria-hidden />
            {checklist.done}/{checklist.total}
            <span className="visually-hidden"> steps done</span>
          </span>
        )}
      </div>
      {broken && <Note icon={CircleAlert} tone="error" text="Its front matter cannot be read" />}
      {!broken && misplaced && (
        <Note icon={TriangleAlert} tone="warning" text="Its folder and status differ" />
      )}
      {status === 'hold' && holdReason && (
        <div className={styles.note}>
          <CirclePause aria-hidden />
          <span>{holdReason}</span>
        </div>
      )}
      {status !== 'completed' && blockers[0] && <Note icon={Lock} text={`Waits: ${blockers[0]}${more}`} />}
    </>
  );
}

function Note({ icon: Icon, tone, text }: { icon: LucideIcon; tone?: 'error' | 'warning'; text: string }) {
  return (
    <div className={styles.note} style={tone && { color: `var(--${tone})` }}>
      <Icon aria-hidden />
      <span>
        <Message text={text} />
      </span>
    </div>
  );
}
