import { Clock, X } from 'lucide-react';
import { formatInstant, parseInstant } from '../../../../lib/core';
import { Button, IconButton } from '../../../_ui/button';
import { usePlayground } from '../../store/context';
import { useList } from '../../store/inputs';
import { Field, Input } from './fields';
import { InputError } from './parts';
import styles from './try.module.css';

export function formatWeekday(time: string | number): string {
  return new Date(time).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
}

function currentTime(): string {
  return new Date().toISOString().replace(/\.\d+Z$/, 'Z');
}

/** The time that expressions, policies and timelines see. It stands still, so that a link gives the same answers later. */
export function ClockField() {
  const now = usePlayground((state) => state.now);
  const setEnvironment = usePlayground((state) => state.setEnvironment);
  // Half-typed text is kept with the time that it was typed over, and the clock keeps that time.
  const [[pending = '', over], setPending] = useList('try.clock', 'forms');
  const text = over === (now ?? '') ? pending : (now ?? '');
  const instant = parseInstant(text.trim());
  const isWrong = text.trim() !== '' && instant === undefined;

  function set(typed: string): void {
    const time = typed.trim() || undefined;
    const next = time === undefined || parseInstant(time) !== undefined ? time : now;
    setPending(typed === (next ?? '') ? [] : [typed, next ?? '']);
    setEnvironment({ now: next });
  }

  const setToNow = (): void => set(currentTime());
  return (
    <>
      <Field label="Clock">
        {(id) => (
          <>
            <Input id={id} placeholder="Not set" aria-invalid={isWrong} value={text} onText={set} />
            <div className={styles.buttons}>
              <Button variant="outline" title="Set the clock to the current time" onClick={setToNow}>
                Now
              </Button>
              <IconButton icon={X} label="Unset the clock" disabled={text === ''} onClick={() => set('')} />
            </div>
          </>
        )}
      </Field>
      {isWrong && <InputError text="Expected an ISO time, such as `2026-03-02T09:30:00Z`." />}
      {instant !== undefined && (
        <small className={styles.reading}>
          {formatWeekday(instant)}, {formatInstant(instant)?.slice(11, 16)} UTC
        </small>
      )}
    </>
  );
}

/** A notice that no clock is set. `children` states the consequence. */
export function NoClock({ children }: { children: string }) {
  const setEnvironment = usePlayground((state) => state.setEnvironment);
  return (
    <div className={styles.notice}>
      <Clock aria-hidden />
      <span>No clock is set, so {children}.</span>
      <Button size="small" variant="outline" onClick={() => setEnvironment({ now: currentTime() })}>
        Use now
      </Button>
    </div>
  );
}
