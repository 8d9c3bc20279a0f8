import { type ClipboardEvent, type FormEvent, useId, useMemo, useState } from 'react';
import { count, inMebibytes, LIMITS } from '../../../../lib/core';
import { isSameFiles, looksAccepted } from '../../../../lib/share';
import { Button } from '../../../_ui/button';
import { Dialog, DialogActions, TextField } from '../../../_ui/dialog';
import { saveRecording } from '../../compare/recordings';
import dialogs from '../../sharing/dialogs.module.css';
import { Outcome } from '../../sharing/outcome';
import { usePlaygroundStore } from '../../store/context';
import { useOption, useText } from '../../store/inputs';
import type { KeptRecording } from '../../store/state';
import { useCloseOnReplace } from '../../store/use-close-on-replace';
import styles from './compare.module.css';

const DEFAULT_NAME = 'My parser';
/** Longer output is held outside the text box, which would take seconds to lay it out. */
const MAX_EDITABLE_LENGTH = 100_000;

/** Records pasted output for the files on screen, in place of `old` if that is given. */
export function PasteDialog({ old, onClose }: { old?: KeptRecording; onClose(): void }) {
  const store = usePlaygroundStore();
  const nameId = useId();
  // Stale output is not offered again, since saving it would pass it off as the output for these files.
  const [fresh] = useState(() => (old && isSameFiles(old.files, store.getState().files) ? old : undefined));
  const oldText = fresh && (fresh.status === 0 ? fresh.stdout : fresh.stderr || fresh.stdout);
  const form = old ? `paste.${store.getState().recordings.indexOf(old)}.${old.name}` : 'paste';
  const [name, setName] = useText(`${form}.name`, 'forms', old?.name);
  const [text, setText] = useText(`${form}.text`, 'forms', oldText);
  const [correction, setCorrection] = useOption(`${form}.verdict`, ['accepted', 'rejected'], 'forms');
  useCloseOnReplace(onClose);
  const guess = useMemo(
    () => (text === oldText ? fresh?.status === 0 : looksAccepted(text)),
    [text, oldText, fresh],
  );
  const isAccepted = correction ? correction === 'accepted' : guess;
  const isLong = text.length > MAX_EDITABLE_LENGTH;
  const isTooLong = text.length > LIMITS.fileSize;
  const isUnchanged = fresh && text === oldText && isAccepted === guess;

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (!isLong && pasted.length <= MAX_EDITABLE_LENGTH) return;
    event.preventDefault();
    setText(pasted);
  }

  function clearAndClose(): void {
    setName(old?.name ?? '');
    setText(oldText ?? '');
    setCorrection(undefined);
    onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = isAccepted
      ? { status: 0, stdout: text, stderr: '' }
      : { status: 1, stdout: '', stderr: text };
    // A new name alone keeps the exit status and both streams.
    const { status, stdout, stderr } = isUnchanged ? fresh : typed;
    saveRecording(store, { name: name.trim() || DEFAULT_NAME, status, stdout, stderr }, old);
    clearAndClose();
  }

  return (
    <Dialog title={old ? 'Replace the output' : 'Paste output'} onClose={onClose}>
      <form onSubmit={submit}>
        <label className={dialogs.label}>
          What your parser printed for these files
          <textarea
            rows={9}
            wrap="off"
            spellCheck={false}
            className={`${dialogs.text} ${styles.pasted}`}
            placeholder={isLong ? `${count(text.length, 'character')}, too many to show` : undefined}
            value={isLong ? '' : text}
            onPaste={onPaste}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <fieldset className={styles.outcomes}>
          <legend className="visually-hidden">What the parser did</legend>
          {[true, false].map((accepted) => (
            <label key={String(accepted)} className={styles.choice}>
              <input
                type="radio"
                name="verdict"
                checked={isAccepted === accepted}
                onChange={() => setCorrection(accepted ? 'accepted' : 'rejected')}
              />
              {accepted
                ? 'It accepted them, and these are the objects'
                : 'It rejected them, and this is the error'}
            </label>
          ))}
        </fieldset>
        <label htmlFor={nameId}>Name (optional)</label>
        <TextField id={nameId} maxLength={60} placeholder={DEFAULT_NAME} value={name} onText={setName} />
        {isTooLong && (
          <Outcome tone="error">Output of over {inMebibytes(LIMITS.fileSize)} cannot be kept.</Outcome>
        )}
        <DialogActions>
          <Button onClick={clearAndClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            disabled={isTooLong || (text.trim() === '' && !isUnchanged)}
          >
            Compare
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
