import { Minus, MousePointerClick, Plus } from 'lucide-react';
import type { RunTarget, TimelineRow } from '../../../../lib/views';
import { Button, IconButton } from '../../../_ui/button';
import styles from './run.module.css';
import type { FailureControls, Times } from './use-failures';

interface FailureEditorProps {
  row: TimelineRow | undefined;
  target: RunTarget;
  failures: FailureControls;
}

/** Sets how often the selected step, task or check fails. */
export function FailureEditor({ row, target, failures }: FailureEditorProps) {
  if (!row?.names) {
    return (
      <p className={styles.editor} data-hint>
        <MousePointerClick aria-hidden />
        Choose a {target.kind === 'workflow' ? 'step' : 'task or a check'} above to make it fail.
      </p>
    );
  }
  const times = failures.getTimes(row);
  const counted = times === 'always' ? 0 : times;
  const renderOption = (option: Times, label: string) => (
    <Button size="small" aria-pressed={times === option} onClick={() => failures.setTimes(row, option)}>
      {label}
    </Button>
  );
  return (
    <fieldset aria-label={`How often ${row.name} fails`} className={styles.editor}>
      <span className={styles.edited}>
        <b title={row.name}>{row.name}</b> fails
      </span>
      <span className={styles.options}>
        {renderOption(0, 'Never')}
        {renderOption(1, 'Once')}
        <IconButton
          size="small"
          icon={Minus}
          label="One time fewer"
          aria-disabled={counted === 0}
          onClick={() => counted > 0 && failures.setTimes(row, counted - 1)}
        />
        {renderOption(Math.max(2, counted), `${Math.max(2, counted)} times`)}
        <IconButton
          size="small"
          icon={Plus}
          label="One time more"
          onClick={() => failures.setTimes(row, counted + 1)}
        />
        {renderOption('always', 'Always')}
      </span>
    </fieldset>
  );
}
