import { type Files, getOwn, LineIndex } from '../../../lib/core';
import { type History, type HistoryEntry, type Place, record, recordTyping } from './history';
import type { PlaygroundActions, PlaygroundStore } from './state';
import { applySplice, measureSplice, planStep, reverse, runStep, type Step } from './steps';
import { buildEditorState, fileToOpen } from './trees';
import { recordMoves } from './unsaved';

type EditingActions = Pick<PlaygroundActions, 'setText' | 'applyEdits' | 'undo' | 'redo'>;

/** The actions that change a tree. Each goes through its history, which is why any step can be undone. */
export function editingActions({ getState: get, setState: set }: PlaygroundStore): EditingActions {
  let travelNotice: string | undefined;

  function getPlace(): Place {
    const { active, selection, cursor } = get();
    return { active, selection, cursor };
  }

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

  /** Runs a step, and shows `open`, or else follows the open file, or else shows `fallback`. */
  function run(step: Step, toHistory: (ran: Step) => History, open?: string, fallback?: string): void {
    const state = get();
    const { ran, ...result } = runStep(state, step);
    const followed = result.moves.find(({ from }) => from === state.active)?.to ?? state.active;
    const exists = (path?: string) => path !== undefined && Object.hasOwn(result.files, path);
    const active = [open, followed, fallback].find(exists) ?? fileToOpen(result.files);
    const view = active === followed ? { active } : buildEditorState(active);
    const connection = recordMoves(state.connection, result.moves);
    set({ ...result, ...view, connection, history: toHistory(ran), edited: true, marked: undefined });
  }

  function runNew(step: Step, label: string, opened?: string): HistoryEntry | undefined {
    const place = getPlace();
    run(step, (ran) => record(get().history, { step: ran, label, place, opened }), opened);
    if (opened !== undefined) set({ part: 'editor' });
    return get().history.done.at(-1);
  }

  function travel(direction: 'undo' | 'redo', focus = false): void {
    const { history, options, notices } = get();
    const isUndo = direction === 'undo';
    const entry = (isUndo ? history.done : history.undone).at(-1);
    if (!entry || options.readOnly) return;
    const { label, place } = entry;
    const step = isUndo ? reverse(entry.step) : entry.step;
    const toHistory = (ran: Step): History => {
      const moved = { ...entry, step: isUndo ? reverse(ran) : ran, keystroke: undefined };
      return isUndo
        ? { done: history.done.slice(0, -1), undone: [...history.undone, moved] }
        : { done: [...history.done, moved], undone: history.undone.slice(0, -1) };
    };
    // The editor goes to the step's place only if the step changed the text there.
    const here = entry.step.changes.find(
      ({ from, splice }) => from === place.active && measureSplice(splice),
    );
    const edited = here?.[isUndo ? 'from' : 'to'];
    const restored = isUndo ? findRestored(step) : entry.opened;
    const target = label === undefined && !isUndo ? findEndOfTyping(entry, get().files) : place;
    run(step, toHistory, edited ?? restored, place.active);
    const { selection, cursor } = edited === undefined ? get() : target;
    const file = get().active;
    if (file !== undefined && (edited !== undefined || focus))
      set({ selection, cursor, revealed: { location: { file, ...selection }, focus } });

    set({ notices: notices.filter(({ message }) => message !== label && message !== travelNotice) });
    if (label === undefined || step.changes.every(({ from, to }) => to && from === to && to === file)) return;
    travelNotice = `${isUndo ? 'Undone' : 'Redone'}: ${label}`;
    get().notify({ message: travelNotice });
  }

  /** A notice's Undo. If other steps have followed, it keeps them, and is one more step. */
  function revert(entry: HistoryEntry, filesThen: Files): void {
    const { history, files } = get();
    if (history.done.at(-1) === entry) {
      travel('undo');
      return;
    }
    const step = reverse(entry.step);
    attempt('That cannot be undone.', () => {
      for (const { from, to, splice } of step.changes) {
        if (from === undefined || (to !== undefined && measureSplice(splice) === 0)) continue;
        const text = getOwn(files, from);
        if (text !== undefined && text !== filesThen[from]) throw new Error(`${from} has been edited since.`);
      }
      runNew(step, `Took back “${entry.label}”`, findRestored(step));
    });
  }

  return {
    setText(file, after, hint) {
      const { files, history, options } = get();
      const before = getOwn(files, file);
      if (options.readOnly || before === undefined || before === after) return;
      set({
        files: { ...files, [file]: after },
        history: recordTyping(history, { file, before, after, hint }, { ...getPlace(), active: file }),
        edited: true,
        marked: undefined,
      });
    },

    applyEdits: (edits, { label, announce, folders, sources, open }) =>
      attempt('Nothing was changed.', () => {
        const entry = runNew(planStep(get(), edits, folders, sources), label, open);
        const { files, notify } = get();
        if (announce && entry)
          notify({ message: label, action: { label: 'Undo', run: () => revert(entry, files) } });
      }),

    undo: (options) => travel('undo', options?.focus),
    redo: (options) => travel('redo', options?.focus),
  };
}

function findRestored({ changes }: Step): string | undefined {
  return changes.find(({ from }) => from === undefined)?.to;
}

/** Where the cursor is once typing has been redone on `files`. */
function findEndOfTyping({ step, place }: HistoryEntry, files: Files): Omit<Place, 'active'> {
  const [change] = step.changes;
  if (!change?.from) return place;
  const { start, removed, inserted } = change.splice;
  const text = getOwn(files, change.from) ?? '';
  // In repeated text the splice may lie to the right of where the user typed, so the cursor is moved instead.
  const moved = new LineIndex(text).span(place.selection).end + inserted.length - removed.length;
  const typed = applySplice(text, change.splice);
  const end = inserted === '' ? start : Math.min(moved, typed.length);
  const lines = new LineIndex(typed);
  return { selection: lines.range({ start: end, end }), cursor: lines.position(end) };
}
