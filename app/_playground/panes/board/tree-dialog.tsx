import { CONTEXT } from '../../../../lib/aegis';
import { resolveName } from '../../../../lib/files';
import { useEngine } from '../../engine/provider';
import { usePlaygroundStore } from '../../store/context';
import { useText } from '../../store/inputs';
import { Field, OperationDialog } from './operation-dialog';
import { fetchSkeleton, perform } from './operations';

export function TreeDialog({ onClose }: { onClose(): void }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  const [typed, setTyped] = useText('board.folder', 'forms');

  async function submit(): Promise<{ refused?: string }> {
    const place = resolveName('', typed.trim().replace(/(?<=[^/])$/, '/') + CONTEXT, 'folder');
    if (place.refusal !== undefined) return { refused: place.refusal };
    const root = place.path.slice(0, -CONTEXT.length);
    const outcome = await perform(
      store,
      async (now) => engine.ask('aegisNewTree', { now, root, skeleton: await fetchSkeleton() }),
      ({ open }) => ({ label: `Started ${place.path}`, open }),
    );
    if (outcome.refused === undefined) store.getState().setPane('board');
    return outcome;
  }

  return (
    <OperationDialog
      title="New Aegis tree"
      action="Create"
      onSubmit={submit}
      onClear={() => setTyped('')}
      onClose={onClose}
    >
      <p>
        Adds a <code>.context/</code> folder with instructions for an assistant, the current state, a roadmap,
        a plan to fill in, and templates for tasks, sessions and decisions. Your other files stay as they are.
      </p>
      <Field label="In the folder" placeholder="The top level" value={typed} onText={setTyped} />
    </OperationDialog>
  );
}
