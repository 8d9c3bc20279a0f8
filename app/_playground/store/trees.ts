import { baseName, compareText, type Files, type Range } from '../../../lib/core';
import type { PlaygroundData, Tree } from './state';

const START: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** The file that says most about a tree: its outermost workspace or project, else any ALP file. */
export function fileToOpen(files: Files): string | undefined {
  const paths = Object.keys(files).sort(
    (a, b) => a.split('/').length - b.split('/').length || compareText(a, b),
  );
  return (
    paths.find((path) => ['workspace.alp', 'project.alp'].includes(baseName(path))) ??
    paths.find((path) => path.endsWith('.alp')) ??
    paths[0]
  );
}

export function buildEditorState(active: string | undefined, selection = START) {
  const cursor = { line: selection.endLine, column: selection.endColumn };
  return { active, selection, cursor, revealed: undefined };
}

/** Everything in the store that starts afresh with a tree. */
export function buildTreeState(tree: Tree) {
  const named = tree.active !== undefined && Object.hasOwn(tree.files, tree.active);
  const view = named
    ? buildEditorState(tree.active, tree.selection)
    : buildEditorState(fileToOpen(tree.files));
  return {
    ...view,
    files: tree.files,
    folders: tree.folders ?? [],
    included: tree.included ?? [],
    hidden: tree.hidden ?? [],
    env: tree.env,
    now: tree.now,
    marked: undefined,
    dialog: undefined,
    moves: [],
    done: [],
    undone: [],
    edited: false,
  } satisfies Partial<PlaygroundData>;
}

export function snapshotTree(state: PlaygroundData): Tree {
  const { files, folders, included, hidden, active, pane, profile, env, now, selection } = state;
  return { files, folders, included, hidden, active, pane, profile, env, now, selection };
}
