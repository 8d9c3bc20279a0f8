import { type ComponentProps, type ReactNode, useId } from 'react';
import type { Choice } from '../../../../lib/views';
import { classes } from '../../../_ui/classes';
import styles from './fields.module.css';

const AS_TYPED = { autoCapitalize: 'off', autoComplete: 'off', autoCorrect: 'off', spellCheck: false };

/** A label beside its control, which is given the id. */
export function Field({ label, children }: { label: string; children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface Typed {
  value: string;
  onText(text: string): void;
}

export function Input({ onText, ...rest }: ComponentProps<'input'> & Typed) {
  return (
    <input
      type="text"
      {...AS_TYPED}
      className={classes(styles.control, styles.code)}
      onChange={({ target }) => onText(target.value)}
      {...rest}
    />
  );
}

export function TextArea({ onText, ...rest }: ComponentProps<'textarea'> & Typed) {
  return (
    <textarea
      rows={2}
      {...AS_TYPED}
      className={classes(styles.control, styles.code, styles.area)}
      onChange={({ target }) => onText(target.value)}
      {...rest}
    />
  );
}

interface ChooserProps {
  label: string;
  choice: Choice;
  /** The key that the user chose. It shows at once, ahead of the worker's answer. */
  picked: string | undefined;
  /** Adds a first option, which leaves the choice to the cursor. */
  followsCursor?: boolean;
  /** Receives undefined when the choice is left to the cursor. */
  onPick(key: string | undefined): void;
  children?: ReactNode;
}

export function Chooser({ label, choice, picked, followsCursor, onPick, children }: ChooserProps) {
  const { options, chosen, more } = choice;
  const isPicked = options.some(({ key }) => key === picked);
  return (
    <Field label={label}>
      {(id) => (
        <>
          <select
            id={id}
            className={styles.control}
            value={isPicked ? picked : followsCursor ? '' : chosen.key}
            onChange={({ target }) => onPick(followsCursor && target.value === '' ? undefined : target.value)}
          >
            {followsCursor && (
              <option value="">
                {isPicked ? 'Follow the cursor' : `${chosen.label} (follows the cursor)`}
              </option>
            )}
            {options.map((option) => (
              <option key={option.key} value={option.key}>
                {option.label}
              </option>
            ))}
            {more > 0 && <option disabled>and {more.toLocaleString('en-US')} more</option>}
          </select>
          {children}
        </>
      )}
    </Field>
  );
}
