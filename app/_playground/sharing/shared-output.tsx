import { formatParserName, type Outgoing } from '../../../lib/share';
import { usePlayground, usePlaygroundStore } from '../store/context';
import styles from './dialogs.module.css';

/** Says which output of other parsers is shared and which stays behind, with a checkbox to share none. */
export function SharedOutput({
  outgoing: { tree, output },
  onChange,
}: {
  outgoing: Outgoing;
  onChange?(): void;
}) {
  const store = usePlaygroundStore();
  const withholdsOutput = usePlayground((state) => state.withholdsOutput);
  const names = (tree.observed ?? []).map(({ name }) => formatParserName(name));
  if (names.length + output.leftOut.length === 0) return null;
  return (
    <fieldset className={styles.withheld}>
      <legend>Output of other parsers</legend>
      <div>
        <label>
          <input
            type="checkbox"
            checked={!withholdsOutput}
            onChange={({ target }) => {
              store.setState({ withholdsOutput: !target.checked });
              onChange?.();
            }}
          />
          Share it with the files
        </label>
        {names.length > 0 && <small>Included: {names.join(', ')}.</small>}
        {output.leftOut.map(({ name, reason }, index) => (
          <small key={index}>
            {formatParserName(name)} stays behind: {reason}.
          </small>
        ))}
      </div>
    </fieldset>
  );
}
