import { X } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './button';
import { classes } from './classes';
import { ignoreCompositionKey } from './composition';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  children: ReactNode;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. Its first field takes focus. */
export function Dialog({ title, children, onClose }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    element.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      className={styles.dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDownCapture={ignoreCompositionKey}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      <IconButton icon={X} label="Close" size="small" className={styles.close} onClick={onClose} />
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

export type TextFieldProps = ComponentProps<'input'> & { onText?(text: string): void };

export function TextField({ className, onText, ...rest }: TextFieldProps) {
  return (
    <input
      type="text"
      autoCapitalize="off"
      autoComplete="off"
      spellCheck={false}
      className={classes(styles.field, className)}
      onChange={({ target }) => onText?.(target.value)}
      {...rest}
    />
  );
}
