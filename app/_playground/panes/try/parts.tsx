import { CircleAlert, CircleCheck, CircleX, Hand, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName, type Location } from '../../../../lib/core';
import type { Cursor } from '../../../../lib/views';
import { classes } from '../../../_ui/classes';
import { Message } from '../../../_ui/message';
import { EmptyState } from '../../../_ui/pane';
import { openExample } from '../../examples/open-example';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import styles from './try.module.css';

export function useCursor(): Cursor | undefined {
  const file = usePlayground((state) => state.active);
  const cursor = usePlayground((state) => state.cursor);
  return file === undefined ? undefined : { file, ...cursor };
}

/** A link to a place in the source, which is marked while the link is hovered. */
export function Jump({ place, tabIndex, onJump }: { place: Location; tabIndex?: number; onJump?(): void }) {
  const reveal = usePlayground((state) => state.reveal);
  const mark = usePlayground((state) => state.mark);
  return (
    <button
      type="button"
      tabIndex={tabIndex}
      className={styles.jump}
      title={`Go to ${place.file}, line ${place.line}`}
      onPointerEnter={() => mark(place)}
      onPointerLeave={() => mark(undefined)}
      onClick={() => {
        onJump?.();
        mark(undefined);
        reveal(place);
      }}
    >
      {baseName(place.file)}:{place.line}
    </button>
  );
}

const TONE_ICONS = { success: CircleCheck, error: CircleX, warning: TriangleAlert, info: Hand };
export type Tone = keyof typeof TONE_ICONS;

export function ToneIcon({ tone, label }: { tone: Tone; label?: string }) {
  const Icon = TONE_ICONS[tone];
  return <Icon className={styles[tone]} role="img" aria-label={label} aria-hidden={label === undefined} />;
}

interface VerdictProps {
  tone: Tone;
  title: string;
  reason: string;
  /** A link to the deciding rule. */
  children?: ReactNode;
}

export function Verdict({ tone, title, reason, children }: VerdictProps) {
  return (
    <div className={classes(styles.card, styles[tone])}>
      <div className={styles.cardHead}>
        <ToneIcon tone={tone} />
        <strong>{title}</strong>
        {children}
      </div>
      <p>
        <Message text={reason} />
      </p>
    </div>
  );
}

export function InputError({ text }: { text: string }) {
  return (
    <p className={styles.fault}>
      <CircleAlert aria-hidden />
      <span>
        <Message text={text} />
      </span>
    </p>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

interface MissingProps {
  icon: LucideIcon;
  title: string;
  example: { name: string; title: string };
  children: ReactNode;
}

/** The empty state of a tool that has nothing to work on. */
export function ToolEmptyState({ icon, title, example, children }: MissingProps) {
  const store = usePlaygroundStore();
  const readOnly = usePlayground((state) => state.options.readOnly);
  const action = { label: `Open the example “${example.title}”`, run: () => openExample(store, example) };
  return (
    <EmptyState icon={icon} title={title} action={!readOnly && action}>
      {children}
    </EmptyState>
  );
}

export const GOVERNANCE = { name: 'governance', title: 'Governance' };
