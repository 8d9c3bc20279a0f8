import { Braces } from 'lucide-react';
import { useState } from 'react';
import { count } from '../../../../lib/core';
import type { ObjectRows } from '../../../../lib/views';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { Tabs } from '../../../_ui/tabs';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { CopyButton } from '../../rows/copy-button';
import { JsonView } from '../../rows/json-view';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { useCursorRow } from '../../rows/use-cursor-row';
import { keptState } from '../../rows/use-kept-state';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import styles from './objects-pane.module.css';

type Scope = 'file' | 'tree';

const SCOPES = [
  { id: 'file', label: 'This file' },
  { id: 'tree', label: 'All files' },
] as const;

const useScope = keptState<Scope>('file');

export function ObjectsPane() {
  const engine = useEngine();
  const active = usePlayground((state) => state.active);
  const [scope, setScope] = useScope();
  const [rowRange, setRowRange] = useState(INITIAL_ROW_RANGE);
  const cursor = useCursorRow();
  const file = scope === 'file' ? active : undefined;
  const reveal = cursor.reveal && active !== undefined ? { file: active, ...cursor.reveal } : undefined;
  const { value, args, error } = useView('objectRows', [{ ...rowRange, file, reveal }]);

  function show(next: Scope): void {
    setScope(next);
    cursor.release();
  }

  const copy = <CopyButton what="the objects" getText={() => engine.ask('objectsText', file)} />;
  const answered = args?.[0].file;
  return (
    <>
      <PaneHeader actions={copy}>
        <Tabs label="Objects of" variant="segmented" tabs={SCOPES} selected={scope} onSelect={show} />
        {value && (
          <span className={styles.summary} title={summarize(value.counts)}>
            {summarize(value.counts)}
          </span>
        )}
      </PaneHeader>
      {!value && <ViewPlaceholder error={error} />}
      {value?.total === 0 && (
        <NoObjects onShowAll={answered === undefined ? undefined : () => show('tree')} />
      )}
      {value && value.total > 0 && (
        <JsonView
          key={answered}
          label="Objects as JSON"
          window={value}
          cursor={cursor}
          namesFiles
          onRowRange={setRowRange}
        />
      )}
    </>
  );
}

function summarize({ objects, generated, removed }: ObjectRows['counts']): string {
  const made = generated > 0 && `${generated.toLocaleString('en-US')} from macros`;
  const gone = removed > 0 && `${removed.toLocaleString('en-US')} removed by !if`;
  return [count(objects, 'object'), made, gone].filter(Boolean).join(', ');
}

function NoObjects({ onShowAll }: { onShowAll: (() => void) | undefined }) {
  const action = onShowAll && { label: 'Show all files', run: onShowAll };
  return (
    <EmptyState icon={Braces} title={onShowAll ? 'No objects in this file' : 'No objects'} action={action}>
      Each block of a loaded file, such as a <code>@task</code>, becomes one.
    </EmptyState>
  );
}
