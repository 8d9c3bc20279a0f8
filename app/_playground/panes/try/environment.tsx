import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { quote } from '../../../../lib/core';
import type { LinkState } from '../../../../lib/share';
import { Button, IconButton } from '../../../_ui/button';
import { usePlayground } from '../../store/context';
import { useList } from '../../store/inputs';
import { ClockField } from './clock';
import { Input } from './fields';
import { InputError } from './parts';
import styles from './try.module.css';

interface Variable {
  id: number;
  name: string;
  value: string;
}

/** Edits the clock and the variables, which the whole analysis reads. Links include both. */
export function Environment() {
  const generation = usePlayground((state) => state.generation);
  return (
    <fieldset className={styles.environment} aria-label="Environment">
      <ClockField />
      <Variables key={generation} />
    </fieldset>
  );
}

function toEnv(rows: readonly Variable[]): LinkState['env'] {
  const entries = rows.flatMap(({ name, value }) => (name.trim() ? [[name.trim(), value]] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function Variables() {
  const env = usePlayground((state) => state.env);
  const setEnvironment = usePlayground((state) => state.setEnvironment);
  // The rows are kept as they were typed, since `env` cannot hold unnamed or duplicate variables.
  const [typed, setTyped] = useList('try.variables', 'forms');
  const [added, setAdded] = useState<number>();
  const rows: readonly Variable[] =
    typed.length > 0
      ? typed.map((row) => JSON.parse(row))
      : Object.entries(env ?? {}).map(([name, value], id) => ({ id, name, value }));
  const names = rows.map(({ name }) => name.trim());
  const repeated = names.find((name, index) => name !== '' && names.indexOf(name) < index);

  function set(next: readonly Variable[]): void {
    setTyped(next.map((row) => JSON.stringify(row)));
    const nextEnv = toEnv(next);
    if (JSON.stringify(nextEnv) !== JSON.stringify(env)) setEnvironment({ env: nextEnv });
  }

  function add(): void {
    const id = (rows.at(-1)?.id ?? -1) + 1;
    setAdded(id);
    set([...rows, { id, name: '', value: '' }]);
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
