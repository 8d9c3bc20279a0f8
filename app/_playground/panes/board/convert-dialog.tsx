import { useId, useState } from 'react';
import type { ReportSection } from '../../../../lib/convert';
import { count } from '../../../../lib/core';
import { Message } from '../../../_ui/message';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import styles from './convert-dialog.module.css';
import shared from './dialogs.module.css';
import { Field, OperationDialog } from './operation-dialog';
import { getRecordTime, perform } from './operations';

const MAX_UNFOLDED_FILES = 3;
const SCROLLABLE = { tabIndex: 0 };

export function ConvertDialog({ folder, onClose }: { folder: string; onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [name, setName] = useText('board.project', 'forms');
  const [opened] = useState(() => getRecordTime(store));
  const { value, error } = useView('aegisConvert', [folder, { now: opened }]);
  const preview = value && 'report' in value ? value : undefined;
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
          <section aria-label="Preview" className={styles.report} {...SCROLLABLE}>
            {preview.report.map((section) => (
              <Notes key={section.title} {...section} />
            ))}
          </section>
        </>
      )}
    </OperationDialog>
  );
}

function Notes({ title, summary, notes }: ReportSection) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {summary && (
        <p>
          <Message text={summary} />
        </p>
      )}
      <ul>
        {notes.map(({ message, files }) => (
          <li key={message}>
            <Message text={message} /> <FileList files={files} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function FileList({ files }: { files: readonly string[] }) {
  const names = <code className={shared.facts}>{files.join(', ')}</code>;
  if (files.length <= MAX_UNFOLDED_FILES) return names;
  return (
    <details>
      <summary>{count(files.length, 'file')}</summary>
      {names}
    </details>
  );
}
