import { Download } from 'lucide-react';
import { type FormEvent, useId } from 'react';
import type { Fixture } from '../../../lib/compliance';
import { count, truncate } from '../../../lib/core';
import { Button } from '../../_ui/button';
import { Dialog, DialogActions, TextField } from '../../_ui/dialog';
import { Message } from '../../_ui/message';
import { useEngine } from '../engine/provider';
import { useView } from '../engine/use-view';
import { downloadZip } from '../files/downloads';
import { usePlaygroundStore } from '../store/context';
import { useText } from '../store/inputs';
import { snapshotTree } from '../store/trees';
import styles from './dialogs.module.css';
import { prepareOutgoing } from './links';
import { Outcome } from './outcome';
import { useOutgoing } from './use-outgoing';
import { Withheld } from './withheld';

const DEFAULT_NAME = 'new-case';
const MAX_PREVIEW_LENGTH = 20_000;

/** Downloads the tree as a case of the compliance suite. */
export function FixtureDialog({ onClose }: { onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [name, setName] = useText('fixture.name', 'forms', DEFAULT_NAME);
  const nameId = useId();
  const { outgoing, error: failure } = useOutgoing();
  const { value, error = failure } = useView('fixture', outgoing ? [name, outgoing.withheld] : null);
  const refusal = error?.message ?? value?.refusal;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // The preview may lag behind the typed name, so the fixture is built again. The preview also shows any failure.
    const fixture = await prepareOutgoing(snapshotTree(store.getState()))
      .then(({ withheld }) => engine.ask('fixture', name, withheld))
      .catch(() => undefined);
    if (!fixture || fixture.refusal !== undefined) return;
    await downloadZip(store, fixture, name);
    clearAndClose();
  }

  function clearAndClose(): void {
    setName(DEFAULT_NAME);
    onClose();
  }

  return (
    <Dialog title="Download a compliance case" onClose={onClose}>
      <form onSubmit={submit}>
        <label htmlFor={nameId}>Name</label>
        <TextField id={nameId} value={name} onFocus={({ target }) => target.select()} onText={setName} />
        {!value && !error && <p className={styles.quiet}>Analysing…</p>}
        {refusal !== undefined && (
          <Outcome tone="error">
            <Message text={refusal} />
          </Outcome>
        )}
        {value && value.refusal === undefined && <Preview fixture={value} />}
        {outgoing && (
          <Withheld
            outgoing={{
              ...outgoing,
              withheld: { ...outgoing.withheld, env: [] },
              optionalEnv: [],
              withheldInputs: [],
            }}
          />
        )}
        <DialogActions>
          <Button onClick={clearAndClose}>Cancel</Button>
          <Button type="submit" variant="primary" icon={Download}>
            Download
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Preview({ fixture: { files, casePath, baselinePath, baseline, cautions } }: { fixture: Fixture }) {
  const text = files[baselinePath] ?? '';
  const verdict =
    baseline.kind === 'valid'
      ? `accept it, with ${count(baseline.expected.length, 'object')}`
      : `reject it, with ${baseline.expected.category} on line ${baseline.expected.line}`;
  return (
    <>
      <p>
        The zip holds <code>{casePath}</code> and its baseline. A parser must {verdict}.
      </p>
      {cautions.map((caution) => (
        <Outcome key={caution} tone="warning">
          <Message text={caution} />
        </Outcome>
      ))}
      <label className={styles.label}>
        <code>{baselinePath}</code>
        <textarea readOnly rows={7} className={styles.text} value={truncate(text, MAX_PREVIEW_LENGTH)} />
      </label>
      <p className={styles.quiet}>
        This is what our engine finds: check it against the specification. Unzip it into a suite, or run{' '}
        <code>alp-test-harness --suite</code> on its folder.
      </p>
    </>
  );
}
