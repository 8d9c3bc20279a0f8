import {
  baseName,
  compareText,
  type Files,
  getGivenProfile,
  hasSettingsFile,
  type Range,
} from '../../../lib/core';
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
  const { files, included = [], hidden = [], observed = [] } = tree;
  return {
    ...view,
    files,
    folders: tree.folders ?? [],
    included,
    hidden,
    recordings: tree.recordings ?? observed.map((output) => ({ ...output, files, included, hidden })),
    withholdsOutput: tree.withholdsOutput ?? false,
    profile: getGivenProfile(tree),
    env: tree.env,
    now: tree.now,
    inputs: tree.inputs,
    forms: tree.forms,
    origin: tree.origin,
    marked: undefined,
    dialog: undefined,
    moves: [],
    edited: false,
  } satisfies Partial<PlaygroundData>;
}

/** A link with recordings opens on Compare unless it names another pane, on a narrow screen too. */
export function chooseOpeningPane(
  { pane, observed }: Tree,
  otherwise: string,
): Pick<PlaygroundData, 'pane' | 'part'> {
  return observed && (pane ?? 'compare') === 'compare'
    ? { pane: 'compare', part: 'inspector' }
    : { pane: pane ?? otherwise, part: 'editor' };
}

export function snapshotTree(state: PlaygroundData): Tree {
  const { files, folders, included, hidden, active, pane, profile, env, now, selection } = state;
  const { recordings, withholdsOutput, inputs, forms } = state;
  return {
    files,
    folders,
    included,
    hidden,
    active,
    pane,
    profile,
    env,
    now,
    selection,
    recordings,
    withholdsOutput,
    inputs,
    forms,
  };
}

/** A newly opened tree keeps the profile that was chosen for the last one, unless it has settings of its own. */
export function keepProfile(tree: Tree, { profile }: Pick<PlaygroundData, 'profile'>): Tree {
  return hasSettingsFile(tree.files) ? tree : { ...tree, profile: tree.profile ?? profile };
}

/** A tree is known by its `files` object, so a copy of that makes another tree, with a draft of its own. */
export function copyTree(tree: Tree): Tree {
  return { ...tree, files: { ...tree.files } };
}
