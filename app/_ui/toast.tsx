import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button, IconButton } from './button';
import { classes } from './classes';
import { Message } from './message';
import styles from './toast.module.css';

export interface Notice {
  message: string;
  /** Errors and warnings stay until they are dismissed. */
  tone?: 'info' | 'success' | 'warning' | 'error';
  action?: { label: string; run(): void };
}

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export function ToneIcon({ tone = 'info' }: Pick<Notice, 'tone'>) {
  const Icon = ICONS[tone];
  return <Icon aria-hidden style={{ color: `var(--${tone})` }} />;
}

interface ToastsProps {
  notices: readonly (Notice & { id: number })[];
  onDismiss(id: number): void;
  /** Set the role where the notices must not be a landmark, as in an embed. */
  role?: 'group';
}

export function Toasts({ notices, onDismiss, role }: ToastsProps) {
  const stack = useRef<HTMLElement>(null);
  const [isRaised, setRaised] = useState(false);
  const isEmpty = notices.length === 0;
  if (isEmpty && isRaised) setRaised(false);
  // The notices move between the bottom and the top when they would cover the focused control.
  useEffect(() => {
    if (isEmpty) return;
    const giveWay = ({ target }: FocusEvent): void => {
      if (!(target instanceof Element) || stack.current?.contains(target)) return;
      const { x, y, width, height } = target.getBoundingClientRect();
      if (stack.current?.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        setRaised((wasRaised) => !wasRaised);
    };
    addEventListener('focusin', giveWay);
    return () => removeEventListener('focusin', giveWay);
  }, [isEmpty]);
  const className = classes(styles.stack, isRaised && styles.raised);
  return (
    <section ref={stack} role={role} className={className} aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <Toast key={notice.id} {...notice} onDismiss={onDismiss} />
      ))}
    </section>
  );
}

type ToastProps = Notice & { id: number; onDismiss(id: number): void };

function Toast({ id, message, tone = 'info', action, onDismiss }: ToastProps) {
  const [held, setHeld] = useState(false);
  const stays = held || tone === 'error' || tone === 'warning';
  const lifetime = action ? 12_000 : 4_000;
  useEffect(() => {
    if (stays) return;
    const timer = setTimeout(() => onDismiss(id), lifetime);
    return () => clearTimeout(timer);
  }, [id, stays, lifetime, onDismiss]);

  return (
    <div
      role="status"
      className={styles.toast}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <ToneIcon tone={tone} />
      <p>
        <Message text={message} />
      </p>
      {action && (
        <Button
          size="small"
          variant="outline"
          onClick={() => {
            onDismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" size="small" onClick={() => onDismiss(id)} />
    </div>
  );
}
