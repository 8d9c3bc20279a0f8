import { getOwn, type Position } from '../../../lib/core';
import { applyChanges, type Changes, listGitignored, TakenPaths } from '../../../lib/files';
import type { HistoryEntry } from '../store/history';
import type { PlaygroundData } from '../store/state';
import { buildEditorState, fileToOpen } from '../store/trees';

/**
 * The state once changes from disk are in the tree. They are no step of the history, since Undo and then Save would
 * wipe them from the disk unasked. `ignored` lists files that a `.gitignore` on disk hides.
 */
export function takeIn(
  state: PlaygroundData,
  changes: Changes,
  ignored: readonly string[] = [],
): Partial<PlaygroundData> {
  if (changes.size === 0) return {};
  const files = applyChanges(state.files, changes);
  const paths = [...changes.keys()];
  const included = new Set(state.included === 'all' ? Object.keys(state.files) : state.included);
  // The user chose to share the text that was here, and has not seen this one.
  for (const path of paths) included.delete(path);
  const hiddenNow = [...ignored, ...listGitignored(files).filter((path) => changes.has(path))];
  const hidden = new Set([...state.hidden, ...hiddenNow.filter((path) => !included.has(path))]);
  const { done, undone } = state.history;
  return {
    files,
    included: [...included],
    hidden: [...hidden].filter((path) => Object.hasOwn(files, path)),
    history: { done: dropSteps(done, paths), undone: dropSteps(undone, paths) },
    ...followActive(state, changes, () => fileToOpen(files)),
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

/** The path that a file has on disk, if it was moved since. A reload ends the history, and then its text tells. */
export function findMovedFrom(
  { files, history, connection }: PlaygroundData,
  path: string,
): string | undefined {
  const base = connection?.base.files ?? {};
  const deleted = new Set(Object.keys(base).filter((old) => !Object.hasOwn(files, old)));
  let from: string | undefined = path;
  for (const { step } of history.done.toReversed()) {
    const change = step.changes.find(({ to }) => to === from);
    if (change) from = change.from;
    if (from === undefined) break;
    if (deleted.has(from)) return from;
  }
  return [...deleted].find((old) => base[old] === getOwn(files, path));
}

function followActive(
  { active, files, selection, cursor }: PlaygroundData,
  changes: Changes,
  chooseAnother: () => string | undefined,
): Partial<PlaygroundData> {
  if (active !== undefined && !changes.has(active)) return {};
  const text = changes.get(active ?? '');
  if (text === undefined) return { ...buildEditorState(chooseAnother()), marked: undefined };
  const [before, after] = [splitLines(getOwn(files, active ?? '') ?? ''), splitLines(text)];
  const follow = (position: Position) => followPosition(before, after, position);
  const start = follow(selection);
  const end = follow({ line: selection.endLine, column: selection.endColumn });
  const at = follow(cursor);
  const [first, last] = (start.line - end.line || start.column - end.column) > 0 ? [at, at] : [start, end];
  return {
    selection: { ...first, endLine: last.line, endColumn: last.column },
    cursor: at,
    marked: undefined,
  };
}

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
}

/** How many lines two texts share at their start, and how many more at their end. */
export function countSharedLines(a: readonly string[], b: readonly string[]): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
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
