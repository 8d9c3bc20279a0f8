import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { indexAfterKey } from '../../_ui/arrow-keys';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions, TextField } from '../../_ui/dialog';
import { Message } from '../../_ui/message';
import styles from './path-dialog.module.css';

export interface PathChoice {
  value: string;
  note?: string;
  /** Choosing it fills the field, to be edited, instead of submitting. */
  needsEditing?: boolean;
}

interface PathDialogProps {
  title: string;
  label: string;
  action: string;
  initial: string;
  choicesLabel?: string;
  choices?(typed: string): PathChoice[];
  /** What is shown under the field: the result of submitting this text. */
  renderResult?(typed: string): ReactNode;
  onChoose?(): void;
  /** Gives the reason for a refusal, or undefined to close the dialog. */
  onSubmit(typed: string, isChoice: boolean): string | undefined | Promise<string | undefined>;
  onClose(): void;
}

const MAX_CHOICES = 100;

/** Asks for a name or a path. Arrow keys go from the field through its choices. */
export function PathDialog(props: PathDialogProps) {
  const { title, label, action, initial, choicesLabel, choices, renderResult, onChoose, onSubmit, onClose } =
    props;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(initial);
  const [offered, setOffered] = useState({ text: initial });
  const [refusal, setRefusal] = useState<string>();

  // Selects the part that is likely to be typed over: the last name, less its extension.
  useEffect(() => {
    const start = offered.text.lastIndexOf('/') + 1;
    const dot = offered.text.lastIndexOf('.');
    field.current?.focus();
    field.current?.setSelectionRange(start, dot > start ? dot : offered.text.length);
  }, [offered]);

  function type(text: string): void {
    setTyped(text);
    setRefusal(undefined);
  }

  async function submit(text: string, isChoice = false): Promise<void> {
    const reason = await onSubmit(text, isChoice);
    if (reason === undefined) onClose();
    else setRefusal(reason);
  }

  function choose({ value, needsEditing }: PathChoice): void {
    type(value);
    setOffered({ text: value });
    onChoose?.();
    if (!needsEditing) void submit(value, true);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[type=text], li > button')];
    const at = stops.findIndex((stop) => stop.matches(':focus'));
    stops[indexAfterKey(event.key, at, stops.length, 'column') ?? 0]?.focus();
  }

  const shown = choices?.(typed) ?? [];
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={styles.form}
        onKeyDown={onKeyDown}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(typed);
        }}
      >
        <label htmlFor={`${id}field`}>{label}</label>
        <TextField
          ref={field}
          id={`${id}field`}
          value={typed}
          aria-invalid={refusal !== undefined}
          aria-describedby={`${id}refusal ${id}result`}
          onText={type}
        />
        <div id={`${id}refusal`} role="alert" className={styles.refusal}>
          {refusal && <Message text={refusal} />}
        </div>
        <div id={`${id}result`}>{renderResult?.(typed)}</div>
        {choices && (
          <>
            <h3 id={`${id}choices`}>{choicesLabel}</h3>
            <ul aria-labelledby={`${id}choices`}>
              {shown.slice(0, MAX_CHOICES).map((choice, index) => (
                <li key={choice.value}>
                  <button type="button" tabIndex={index === 0 ? 0 : -1} onClick={() => choose(choice)}>
                    <code>{choice.value}</code> <span>{choice.note}</span>
                  </button>
                </li>
              ))}
              {shown.length === 0 && <li className={styles.hint}>None matches.</li>}
              {shown.length > MAX_CHOICES && <li className={styles.hint}>Type to find the rest.</li>}
            </ul>
          </>
        )}
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button variant="primary" type="submit">
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
