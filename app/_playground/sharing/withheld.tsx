import { useMemo, useState } from 'react';
import { count, printable } from '../../../lib/core';
import type { Outgoing } from '../../../lib/share';
import { Button } from '../../_ui/button';
import { usePlayground } from '../store/context';
import { useList } from '../store/inputs';
import styles from './dialogs.module.css';
import { INCLUDED_ENV } from './select-outgoing';

const ROWS_AT_ONCE = 100;

/** Lists what is withheld from sharing, with a checkbox to include each file. */
export function Withheld({ outgoing, onChange }: { outgoing: Outgoing; onChange?(): void }) {
  const { optional, withheld, optionalEnv, withheldInputs } = outgoing;
  const [tickedEnv, setTickedEnv] = useList(INCLUDED_ENV, 'forms');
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
      {optionalEnv.length > 0 && (
        <fieldset className={styles.withheld}>
          <legend>What you typed uses these variables, which stay behind unless they are ticked</legend>
          <div>
            {optionalEnv.map((name) => (
              <label key={name}>
                <input
                  type="checkbox"
                  checked={tickedEnv.includes(name)}
                  onChange={({ target }) => {
                    setTickedEnv(
                      target.checked ? [...tickedEnv, name] : tickedEnv.filter((other) => other !== name),
                    );
                    onChange?.();
                  }}
                />
                <code>env.{printable(name)}</code>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      {withheldInputs.length > 0 && (
        <p className={styles.quiet}>
          Left out of what you typed or chose, since it may quote text that is not shared:{' '}
          {printable(withheldInputs.join(', '))}.
        </p>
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
