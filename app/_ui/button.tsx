import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { classes } from './classes';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'quiet' | 'outline' | 'primary';
  size?: 'normal' | 'small';
  icon?: LucideIcon;
}

export function Button({ variant = 'quiet', size, icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      // Without this, Safari gives a button no focus on a click, and a dialog or a menu has nowhere to return it.
      tabIndex={0}
      className={classes(styles.button, styles[variant], size === 'small' && styles.small, className)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />;
}
