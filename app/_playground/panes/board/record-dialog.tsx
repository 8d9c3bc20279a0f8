import type { NewRecordRequest } from '../../../../lib/aegis';
import { useEngine } from '../../engine/provider';
import { usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import { Field, OperationDialog } from './operation-dialog';
import { fetchSkeleton, perform } from './operations';

interface RecordDialogProps {
  folder: string;
  kind: NewRecordRequest['kind'];
  /** The path of the tree's own template for this kind. */
  template: string | undefined;
  onClose(): void;
}

export function RecordDialog({ folder, kind, template, onClose }: RecordDialogProps) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [title, setTitle] = useText(`board.${kind}`, 'forms');
  const ask = async (now: string) =>
    engine.ask('aegisNewRecord', folder, { now, kind, title, skeleton: await fetchSkeleton() });
  const submit = () => perform(store, ask, ({ id, open }) => ({ label: `Created ${id}`, open }));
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
    </OperationDialog>
  );
}
