import type { PlaygroundActions, PlaygroundData, PlaygroundStore, Tree } from './state';
import { planStep, reverse, runStep, type Step } from './steps';
import { buildEditorState, buildTreeState, chooseOpeningPane, fileToOpen, snapshotTree } from './trees';

const MAX_UNDO_STEPS = 100;
const MAX_SET_ASIDE_TREES = 5;

type EditingActions = Pick<PlaygroundActions, 'applyEdits' | 'undo' | 'redo' | 'replaceTree'>;

export function editingActions({ getState: get, setState: set }: PlaygroundStore): EditingActions {
  function attempt(failure: string, action: () => void): boolean {
    try {
      if (get().options.readOnly) throw new Error('This playground is read-only.');
      action();
      return true;
    } catch (error) {
      get().notify({
        tone: 'error',
        message: `${failure} ${error instanceof Error ? error.message : error}`,
      });
      return false;
    }
  }

  function run(step: Step, history: Pick<PlaygroundData, 'done' | 'undone'>, open?: string): void {
    const state = get();
    const result = runStep(state, step);
    const followed = result.moves.find(({ from }) => from === state.active)?.to ?? state.active;
    const exists = (path?: string) => path !== undefined && Object.hasOwn(result.files, path);
    const active = [open, followed, step.openBefore].find(exists) ?? fileToOpen(result.files);
    const view = active === followed ? { active } : buildEditorState(active);
    set({ ...result, ...history, ...view, edited: true, marked: undefined, ...(open && { part: 'editor' }) });
  }

  function swapTree(tree: Tree, edited: boolean, label?: string): void {
    const state = get();
    const previous = snapshotTree(state);
    const others = state.setAside.filter((kept) => kept.files !== tree.files);
    set({
      ...buildTreeState(tree),
      edited: edited || others.length < state.setAside.length,
      ...chooseOpeningPane(tree, state.pane),
      profile: tree.profile ?? state.profile,
      generation: state.generation + 1,
      setAside: (state.edited ? [previous, ...others] : others).slice(0, MAX_SET_ASIDE_TREES),
      // The old notices are about the tree that is being replaced.
      notices: [],
    });
    if (label === undefined) return;
    state.notify({ message: label, action: { label: 'Undo', run: () => swapTree(previous, state.edited) } });
  }

  return {
    applyEdits: (edits, { label, announce, folders, sources, open }) =>
      attempt('Nothing was changed.', () => {
        const step = { ...planStep(get(), edits, label, folders, sources), openBefore: get().active };
        run(step, { done: [...get().done, step].slice(-MAX_UNDO_STEPS), undone: [] }, open);
        if (announce)
          get().notify({ message: label, action: { label: 'Undo', run: () => get().undo(step) } });
      }),

    undo(step = get().done.at(-1)) {
      const { done, undone } = get();
      if (!step || !done.includes(step)) return;
      const restored = step.changes.find(({ after }) => !after)?.before?.path;
      const history = { done: done.filter((other) => other !== step), undone: [...undone, step] };
      if (attempt('That cannot be undone.', () => run(reverse(step), history, restored)))
        set({ notices: get().notices.filter(({ message }) => message !== step.label) });
    },

    redo() {
      const { done, undone } = get();
      const step = undone.at(-1);
      if (!step) return;
      attempt('That cannot be redone.', () =>
        run(step, { done: [...done, step], undone: undone.slice(0, -1) }),
      );
    },

    replaceTree: (tree, label) => swapTree(tree, false, label),
  };
}
