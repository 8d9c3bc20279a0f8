import { languages, type Uri, window, workspace } from 'vscode';

export const ALP_DOCUMENTS = [
  { scheme: 'file', language: 'alp' },
  { scheme: 'untitled', language: 'alp' },
];

/** The documents whose unsaved text the server is given. */
export const DOCUMENTS = [
  ...ALP_DOCUMENTS,
  { scheme: 'file', pattern: '**/.context/**' },
  { scheme: 'file', pattern: '**/{alp-playground.json,planning_document.md,.alpignore}' },
];

/** Chooses a file that stands for a project: the active one, or else a project's main file. */
export async function chooseDocument(): Promise<Uri | undefined> {
  const active = window.activeTextEditor?.document;
  if (active && languages.match(DOCUMENTS, active)) return active.uri;

  const found = await workspace.findFiles(
    '**/{.alp/project.alp,.context/current_state.md}',
    '**/{node_modules,.cache}/**',
  );
  if (found.length === 0) throw new Error('Open an .alp file, or a file in .context/, first.');
  if (found.length === 1) return found[0];
  const items = found.sort().map((uri) => ({ label: workspace.asRelativePath(uri), uri }));
  return (await window.showQuickPick(items, { placeHolder: 'Choose a project' }))?.uri;
}
