import { type ReactNode, useId, useState } from 'react';
import { type AegisSummary, FEATURES, getArea } from '../../../../lib/aegis';
import { usePlayground } from '../../store/context';
import styles from './dialogs.module.css';
import { Field } from './operation-dialog';

/**
 * Asks where a new record goes, in a tree that has features. It starts at the open file's area. A feature can also be
 * named, since the page does not see folders that hold no file. The area is undefined until that name is typed.
 */
export function useAreaField({ folder, areas }: AegisSummary): [area: string | undefined, field: ReactNode] {
  const id = useId();
  const active = usePlayground((state) => state.active);
  const open = active?.startsWith(folder) ? getArea(active.slice(folder.length)) : undefined;
  const [chosen, setChosen] = useState(areas.find((area) => area === open) ?? areas[0] ?? '');
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const field = areas.some(Boolean) && (
    <>
      <label htmlFor={id}>In the folder</label>
      <select
        id={id}
        className={styles.choice}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      >
        {areas.map((area) => (
          <option key={area} value={area}>
            {area || folder}
          </option>
        ))}
        <option value={FEATURES}>Another feature…</option>
      </select>
      {chosen === FEATURES && <Field label="Name of the feature" value={typed} onText={setTyped} />}
    </>
  );
  if (chosen !== FEATURES) return [chosen, field];
  return [name ? `${FEATURES}${name}/` : undefined, field];
}
