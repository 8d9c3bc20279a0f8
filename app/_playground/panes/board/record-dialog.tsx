import { useState } from 'react';
import type { AegisSummary, NewRecordRequest, TemplateChange } from '../../../../lib/aegis';
import { cached } from '../../../../lib/core';
import { Message } from '../../../_ui/message';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import styles from './dialogs.module.css';
import { Field, OperationDialog, Preview } from './operation-dialog';
import { fetchSkeleton, getRecordTime, perform } from './operations';
import { useAreaField } from './use-area-field';

interface RecordDialogProps {
  tree: AegisSummary;
  kind: NewRecordRequest['kind'];
  onClose(): void;
}

export function RecordDialog({ tree, kind, onClose }: RecordDialogProps) {
  const { folder } = tree;
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [title, setTitle] = useText(`board.${kind}`, 'forms');
  const [area, areaField] = useAreaField(tree);
  const [opened] = useState(() => getRecordTime(store));
  // Only the tree's own template is previewed, so the built-in ones are not fetched for it.
  const sample = { now: opened, kind, area, title: title.trim() || 'Untitled', skeleton: {} };
  const { value } = useView('aegisNewRecord', [folder, sample]);
  const preview = value && 'changes' in value ? value : undefined;
  const template = preview?.template ?? tree.templates[kind];

  async function submit(): Promise<{ refused?: string }> {
    if (area === undefined) return { refused: 'The feature needs a name.' };
    const ask = async (now: string) =>
      engine.ask('aegisNewRecord', folder, { now, kind, area, title, skeleton: await fetchSkeleton() });
    return perform(store, ask, ({ id, open }) => ({ label: `Created ${id}`, open }));
  }

  return (
    <OperationDialog
      title={`New ${kind}`}
      action="Create"
      onSubmit={submit}
      onClear={() => setTitle('')}
      onClose={onClose}
    >
      <p>
        It is made from {template ? <code>{template}</code> : 'the built-in template'}, with its id and dates
        filled in.
      </p>
      <Field label="Title" value={title} onText={setTitle} />
      {areaField}
      {preview && (
        <Preview title="Changes to the template's text">
          {groupByReason(preview.changes).map(([reason, changes]) => (
            <li key={reason}>
              <strong>
                <Message text={reason} />
              </strong>
              {changes.map((change, index) => (
                <Change key={index} {...change} />
              ))}
            </li>
          ))}
        </Preview>
      )}
    </OperationDialog>
  );
}

/** The changes that nobody would expect come first. */
function groupByReason(changes: readonly TemplateChange[]): [reason: string, changes: TemplateChange[]][] {
  const groups = new Map<string, TemplateChange[]>();
  for (const change of changes) cached(groups, change.reason, () => []).push(change);
  const rank = (reason: string): number => ['Filled in', 'Added'].indexOf(reason);
  return [...groups].sort(([a], [b]) => rank(a) - rank(b));
}

function Change({ before, after }: TemplateChange) {
  return (
    <span className={styles.facts}>
      {before !== null && <code>{before}</code>}
      {before !== null && (after === null ? ' is left out' : ' becomes ')}
      {after !== null && <code className={styles.written}>{after}</code>}
    </span>
  );
}
