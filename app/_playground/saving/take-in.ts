import { getOwn, type Position } from '../../../lib/core';
import { applyChanges, type Changes, listGitignored, TakenPaths } from '../../../lib/files';
import { countSharedLines } from '../../_ui/changed-lines';
import type { HistoryEntry } from '../store/history';
import type { PlaygroundData } from '../store/state';
import type { Move } from '../store/steps';
import { buildEditorState, fileToOpen } from '../store/trees';

/**
 * The state once changes from disk are in the tree. They are no step of the history, since Undo and then Save would
 * wipe them from the disk unasked. `ignored` lists files that a `.gitignore` on disk hides, and `moves` those
 * that the changes put under another path.
 */
export function takeIn(
  state: PlaygroundData,
  changes: Changes,
  ignored: readonly string[] = [],
  moves: readonly Move[] = [],
): Partial<PlaygroundData> {
  if (changes.size === 0) return {};
  const files = applyChanges(state.files, changes);
  const paths = [...changes.keys()];
  const included = new Set(state.included === 'all' ? Object.keys(state.files) : state.included);
  // The user chose to share the text that was here, and has not seen this one.
  for (const path of paths) included.delete(path);
  const wasHidden = new Set(state.hidden);
  const hiddenNow = [
    ...ignored,
    ...moves.filter(({ from }) => wasHidden.has(from)).map(({ to }) => to),
    ...listGitignored(files).filter((path) => changes.has(path)),
  ];
  const hidden = new Set([...state.hidden, ...hiddenNow.filter((path) => !included.has(path))]);
  const { done, undone } = state.history;
  return {
    files,
    included: [...included],
    hidden: [...hidden].filter((path) => Object.hasOwn(files, path)),
    history: { done: dropSteps(done, paths), undone: dropSteps(undone, paths) },
    ...followActive(state, changes, moves, () => fileToOpen(files)),
  };
}

/** Drops the steps that touch these files, and those that lie beyond a dropped step in one of its files. */
function dropSteps(entries: readonly HistoryEntry[], paths: readonly string[]): HistoryEntry[] {
  const blocked = new TakenPaths(paths);
  const kept = entries.toReversed().filter(({ step }) => {
    const touched = step.changes.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
    if (!touched.some((path) => blocked.clashes(path))) return true;
    for (const path of touched) blocked.add(path);
    return false;
  });
  return kept.reverse();
}

function followActive(
  { active, files, selection, cursor }: PlaygroundData,
  changes: Changes,
  moves: readonly Move[],
  chooseAnother: () => string | undefined,
): Partial<PlaygroundData> {
  if (active !== undefined && !changes.has(active)) return {};
  const path = moves.find(({ from }) => from === active)?.to ?? active;
  const text = changes.get(path ?? '');
  if (text === undefined) return { ...buildEditorState(chooseAnother()), marked: undefined };
  const [before, after] = [splitLines(getOwn(files, active ?? '') ?? ''), splitLines(text)];
  const follow = (position: Position) => followPosition(before, after, position);
  const start = follow(selection);
  const end = follow({ line: selection.endLine, column: selection.endColumn });
  const at = follow(cursor);
  const [first, last] = (start.line - end.line || start.column - end.column) > 0 ? [at, at] : [start, end];
  return {
    active: path,
    selection: { ...first, endLine: last.line, endColumn: last.column },
    cursor: at,
    marked: undefined,
  };
}

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
}

/** Keeps a position on its line of text. Among changed lines it takes the nearest equal one, or else keeps its number. */
function followPosition(
  before: readonly string[],
  after: readonly string[],
  { line, column }: Position,
): Position {
  const { head, tail } = countSharedLines(before, after);
  const old = line - 1;
  let index = old;
  if (old >= before.length - tail) index += after.length - before.length;
  else if (old >= head) {
    const distance = (at: number): number => Math.abs(at - old);
    const equal = after.flatMap((text, at) => (at >= head && text === before[old] ? [at] : []));
    index = equal.reduce((a, b) => (distance(b) < distance(a) ? b : a), equal[0] ?? old);
  }
  index = Math.min(index, after.length - 1);
  return { line: index + 1, column: Math.min(column, (after[index]?.length ?? 0) + 1) };
}
