import { useMemo, useState } from 'react';
import { count, printable } from '../../../lib/core';
import type { Outgoing } from '../../../lib/share';
import { Button } from '../../_ui/button';
import { usePlayground } from '../store/context';
import styles from './dialogs.module.css';

const ROWS_AT_ONCE = 100;

/** Lists what is withheld from sharing, with a checkbox to include each file. */
export function Withheld({ outgoing, onChange }: { outgoing: Outgoing; onChange?(): void }) {
  const { optional, withheld } = outgoing;
  const included = usePlayground((state) => state.included);
  const setIncluded = usePlayground((state) => state.setIncluded);
  const ticked = useMemo(() => new Set(included === 'all' ? [] : included), [included]);
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      {optional.length > 0 && (
        <fieldset className={styles.withheld}>
          <legend>These files stay behind unless they are ticked</legend>
          <div>
            {optional.slice(0, shown).map(({ path, reason }) => (
              <label key={path}>
                <input
                  type="checkbox"
                  checked={ticked.has(path)}
                  onChange={({ target }) => {
                    setIncluded(path, target.checked);
                    onChange?.();
                  }}
                />
                <span>
                  <code>{printable(path)}</code> <small>{printable(reason)}</small>
                </span>
              </label>
            ))}
            {optional.length > shown && (
              <Button size="small" variant="outline" onClick={() => setShown(shown * 4)}>
                Show more of {count(optional.length - shown, 'other')}
              </Button>
            )}
          </div>
        </fieldset>
      )}
      {withheld.env.length > 0 && (
        <p className={styles.quiet}>
          Left out of <code>env</code>, since none of these files reads them:{' '}
          {printable(withheld.env.join(', '))}.
        </p>
      )}
    </>
  );
}
