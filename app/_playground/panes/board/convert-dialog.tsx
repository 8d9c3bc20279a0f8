import { useState } from 'react';
import type { Loss } from '../../../../lib/convert';
import { cached, count } from '../../../../lib/core';
import { Message } from '../../../_ui/message';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import styles from './dialogs.module.css';
import { Field, OperationDialog, Preview } from './operation-dialog';
import { getRecordTime, perform } from './operations';

export function ConvertDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [name, setName] = useText('board.project', 'forms');
  const [opened] = useState(() => getRecordTime(store));
  const { value, error } = useView('aegisConvert', [folder, { now: opened }]);
  const preview = value && 'lost' in value ? value : undefined;
  return (
    <OperationDialog
      title="Convert to ALP"
      action={preview && 'Convert'}
      obstacle={value?.refused ?? error?.message}
      onSubmit={() =>
        perform(
          store,
          (now) => engine.ask('aegisConvert', folder, { now, name }),
          ({ edits, open }) => ({
            label: `Converted to ${count(edits.length, 'ALP file')}`,
            open,
            sources: Object.keys(store.getState().files).filter((path) => path.startsWith(folder)),
          }),
        )
      }
      onClear={() => setName('')}
      onClose={onClose}
    >
      <p>
        Tasks, decisions, sessions and the current state become an <code>.alp/</code> tree beside{' '}
        <code>{folder}</code>, which stays as it is.
      </p>
      <Field label="Project name (optional)" value={name} onText={setName} />
      {preview && (
        <>
          <h3>New files</h3>
          <code>{preview.edits.map(({ file }) => file).join(', ')}</code>
          <Preview title="What has no counterpart in ALP">
            <Notes notes={preview.lost} folder={folder} />
            {preview.lost.length === 0 && <li>Nothing is left out.</li>}
          </Preview>
          <Preview title="What ALP’s official tools reject or misread">
            <li>
              {preview.unportable.length === 0
                ? 'Nothing: the new files are portable.'
                : 'These have no portable form that says the same, so they are kept as valid ALP.'}
            </li>
            <Notes notes={preview.unportable} folder={folder} />
          </Preview>
        </>
      )}
    </OperationDialog>
  );
}

function Notes({ notes, folder }: { notes: readonly Loss[]; folder: string }) {
  return [...byMessage(notes, folder)].map(([message, files]) => (
    <li key={message}>
      <Message text={message} /> <code className={styles.facts}>{files.join(', ')}</code>
    </li>
  ));
}

function byMessage(lost: readonly Loss[], folder: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { file, message } of lost)
    cached(groups, message, () => []).push(file.startsWith(folder) ? file.slice(folder.length) : file);
  return groups;
}
