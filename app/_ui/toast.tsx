import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Button, IconButton } from './button';
import buttons from './button.module.css';
import { classes } from './classes';
import { Message } from './message';
import styles from './toast.module.css';

export interface Notice {
  message: string;
  /** Errors and warnings stay until they are dismissed. */
  tone?: 'info' | 'success' | 'warning' | 'error';
  action?: { label: string; run(): void };
  /** Stays until it is dismissed, and others make room first: its action is the only way back to some work. */
  isPinned?: boolean;
}

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export function ToneIcon({ tone = 'info' }: Pick<Notice, 'tone'>) {
  const Icon = ICONS[tone];
  return <Icon aria-hidden style={{ color: `var(--${tone})` }} />;
}

interface ToastsProps {
  notices: readonly (Notice & { id: number })[];
  onDismiss(id: number): void;
  /**
   * A `bar` always keeps its room, so that a notice neither covers nor moves anything. A `list` takes room as notices
   * come, and is no landmark, which suits an embed.
   */
  variant: 'bar' | 'list';
}

export function Toasts({ notices, onDismiss, variant }: ToastsProps) {
  const root = useRef<HTMLElement>(null);
  const [isExpanded, setExpanded] = useState(false);
  const [isCut, setCut] = useState(false);
  if (notices.length === 0 && isExpanded) setExpanded(false);
  const isCollapsed = variant === 'bar' && !isExpanded;
  const toggle = isExpanded ? 'Less' : 'More';

  useLayoutEffect(() => {
    const texts = [...(root.current?.querySelectorAll('p') ?? [])];
    const measure = () => setCut(texts.some((text) => text.scrollHeight > text.clientHeight + 1));
    const observer = new ResizeObserver(measure);
    for (const text of texts) observer.observe(text);
    measure();
    return () => observer.disconnect();
  }, [notices]);

  return (
    <section
      ref={root}
      role={variant === 'list' ? 'group' : undefined}
      className={classes(styles.notices, isCollapsed && styles.collapsed)}
      aria-label="Notices"
    >
      <div className={styles.list} aria-live="polite">
        {notices.map((notice) => (
          <Toast key={notice.id} {...notice} isHeld={isExpanded} onDismiss={onDismiss} />
        ))}
      </div>
      {(isCut || isExpanded) && (
        <Button
          size="small"
          icon={isExpanded ? ChevronDown : ChevronUp}
          aria-label={toggle}
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        >
          <span className={buttons.wideOnly}>{toggle}</span>
        </Button>
      )}
    </section>
  );
}

type ToastProps = Notice & { id: number; isHeld: boolean; onDismiss(id: number): void };

function Toast({ id, message, tone = 'info', action, isPinned, isHeld, onDismiss }: ToastProps) {
  const root = useRef<HTMLDivElement>(null);
  const stays = isHeld || isPinned || tone === 'error' || tone === 'warning';
  const lifetime = action ? 12_000 : 4_000;
  useEffect(() => {
    if (stays) return;
    // No notice leaves while the user is at any of them, since the others would move.
    const isInUse = () => root.current?.parentElement?.matches(':hover, :focus-within');
    const timer = setInterval(() => isInUse() || onDismiss(id), lifetime);
    return () => clearInterval(timer);
  }, [id, stays, lifetime, onDismiss]);

  return (
    <div ref={root} role="status" className={styles.toast} style={{ color: `var(--${tone})` }}>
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
