import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { quote } from '../../../../lib/core';
import type { LinkState } from '../../../../lib/share';
import { Button, IconButton } from '../../../_ui/button';
import { keptState } from '../../rows/use-kept-state';
import { usePlayground } from '../../store/context';
import { ClockField } from './clock';
import { Input } from './fields';
import { InputError } from './parts';
import styles from './try.module.css';

interface Variable {
  id: number;
  name: string;
  value: string;
}

/** The rows being edited are kept here, since `env` cannot hold unnamed or duplicate variables. */
const usePendingRows = keptState<{ rows: readonly Variable[]; over: LinkState['env'] } | undefined>(
  undefined,
);

/** Edits the clock and the variables, which the whole analysis reads. Links include both. */
export function Environment() {
  const generation = usePlayground((state) => state.generation);
  return (
    <fieldset className={styles.environment} aria-label="Environment">
      <ClockField key={generation} />
      <Variables />
    </fieldset>
  );
}

function Variables() {
  const env = usePlayground((state) => state.env);
  const setEnvironment = usePlayground((state) => state.setEnvironment);
  const [pending, setPending] = usePendingRows();
  const [added, setAdded] = useState<number>();
  const rows =
    pending && pending.over === env
      ? pending.rows
      : Object.entries(env ?? {}).map(([name, value], id) => ({ id, name, value }));
  const names = rows.map(({ name }) => name.trim());
  const repeated = names.find((name, index) => name !== '' && names.indexOf(name) < index);

  function set(next: readonly Variable[]): void {
    const entries = next.flatMap(({ name, value }) => (name.trim() ? [[name.trim(), value]] : []));
    const over = entries.length > 0 ? Object.fromEntries(entries) : undefined;
    setPending({ rows: next, over });
    setEnvironment({ env: over });
  }

  function add(): void {
    const id = (rows.at(-1)?.id ?? -1) + 1;
    setAdded(id);
    setPending({ rows: [...rows, { id, name: '', value: '' }], over: env });
  }

  const change = (changed: Variable): void => set(rows.map((row) => (row.id === changed.id ? changed : row)));
  return (
    <div className={styles.variables}>
      <code>env</code>
      <div>
        {rows.map((row, index) => (
          <div key={row.id} className={styles.buttons}>
            <Input
              aria-label={`Name of variable ${index + 1}`}
              placeholder="NAME"
              autoFocus={row.id === added}
              value={row.name}
              onText={(name) => change({ ...row, name })}
            />
            <Input
              aria-label={`Value of variable ${index + 1}`}
              placeholder="value"
              value={row.value}
              onText={(value) => change({ ...row, value })}
            />
            <IconButton
              icon={X}
              label={`Remove variable ${index + 1}`}
              onClick={() => set(rows.filter((other) => other !== row))}
            />
          </div>
        ))}
        {repeated && <InputError text={`${quote(repeated)} is set twice, and the last value counts.`} />}
        <div className={styles.line}>
          <Button size="small" icon={Plus} onClick={add}>
            Add a variable
          </Button>
          {rows.length > 0 && <small>Links carry these: no secrets.</small>}
        </div>
      </div>
    </div>
  );
}
