import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { Button } from '../../../_ui/button';
import { Dialog, DialogActions, TextField, type TextFieldProps } from '../../../_ui/dialog';
import { Message } from '../../../_ui/message';
import styles from './dialogs.module.css';

interface OperationDialogProps {
  title: string;
  /** The submit button's label. Without one, the dialog can only be closed. */
  action: string | undefined;
  /** Why the operation cannot be done, according to its preview. */
  obstacle?: string;
  children?: ReactNode;
  onSubmit(): Promise<{ refused?: string }>;
  /** Empties the fields, after the operation or Cancel. Closing the dialog in any other way keeps them. */
  onClear?(): void;
  onClose(): void;
}

/** Asks before an operation. A refusal is shown in place, and keeps what was typed. */
export function OperationDialog(props: OperationDialogProps) {
  const { title, action, obstacle, children, onSubmit, onClear, onClose } = props;
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);

  function clearAndClose(): void {
    onClear?.();
    onClose();
  }

  async function submit(): Promise<void> {
    if (isBusy || !action) return;
    setIsBusy(true);
    const { refused } = await onSubmit();
    setIsBusy(false);
    if (refused === undefined) clearAndClose();
    else setRefusal(refused);
  }

  const reason = refusal ?? obstacle;
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.form}
        onChange={() => setRefusal(undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        {children}
        <div role="alert" className={styles.refusal}>
          {reason && <Message text={reason} />}
        </div>
        <DialogActions>
          <Button variant="outline" onClick={clearAndClose}>
            Cancel
          </Button>
          {action && (
            <Button variant="primary" type="submit">
              {action}
            </Button>
          )}
        </DialogActions>
      </form>
    </Dialog>
  );
}

export function Field({ label, ...rest }: TextFieldProps & { label: string }) {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{label}</label>
      <TextField id={id} className={styles.words} {...rest} />
    </>
  );
}

/** A titled list of what an operation will do. */
export function Preview({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  const scrollable: ComponentProps<'ul'> = { tabIndex: 0 };
  return (
    <>
      <h3 id={id}>{title}</h3>
      <ul aria-labelledby={id} className={styles.preview} {...scrollable}>
        {children}
      </ul>
    </>
  );
}
