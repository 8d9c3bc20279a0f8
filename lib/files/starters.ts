import { STANDARD_FILES } from '../alp/schema/files';
import { baseName, type Files, getOwn, getParentFolder, SETTINGS_FILE } from '../core';
import { findAlpFolder, getEntryName } from './entries';

// `starters` is the content of fixtures/starters: a file for each standard name, by its path under `.alp/`.

export interface FileOffer {
  path: string;
  role: string;
  /** Whether the user must choose the name, because a project can have many such files. */
  needsName: boolean;
}

/** The files that lie beside `.alp/`, with their roles. */
const ROOT_FILES = new Map([
  ['.alpignore', 'Paths that are not loaded'],
  [SETTINGS_FILE, 'The profile, and the severity of each rule'],
]);
/** The id of the task that the starter for a context refers to. */
const STARTER_TASK = 'task-new-feature';

/** The standard files that the project at `folder` does not have yet. */
export function fileOffers(files: Files, folder: string, starters: Files): FileOffer[] {
  const alp = findAlpFolder(folder) ?? `${folder}.alp/`;
  const has = (name: string): boolean => Object.hasOwn(files, alp + name);
  const hasManifest = has('project.alp') || has('workspace.alp');
  const offers: FileOffer[] = [];
  for (const { path, role } of STANDARD_FILES) {
    const name = starterFor(path, starters);
    if (name === undefined) continue;
    const isManifest = path === 'project.alp' || path === 'workspace.alp';
    const needsName = name !== path;
    if (needsName || !(isManifest ? hasManifest : has(name)))
      offers.push({ path: alp + name, role, needsName });
  }
  for (const [name, role] of ROOT_FILES) {
    const path = getParentFolder(alp.slice(0, -1)) + name;
    if (!Object.hasOwn(files, path)) offers.push({ path, role, needsName: false });
  }
  return offers;
}

/** Gives a new file's text, which is empty unless its name or folder is standard. `task` is any task id in its project. */
export function starterText(path: string, starters: Files, task?: string): string {
  if (ROOT_FILES.has(baseName(path))) return getOwn(starters, baseName(path)) ?? '';
  const alp = findAlpFolder(path);
  if (alp === undefined || !path.endsWith('.alp')) return '';
  const inside = path.slice(alp.length);
  if (!inside.includes('/')) return getOwn(starters, inside) ?? '';

  const name = starterFor(inside.slice(0, inside.indexOf('/') + 1), starters);
  if (name === undefined) return '';
  const [from, to] = [toIdWords(name), toIdWords(path)];
  const text = starters[name] ?? '';
  const named =
    to.length === 0
      ? text
      : text.replaceAll(from.join('-'), to.join('-')).replace(toTitle(from), toTitle(to));
  return task === undefined || name.startsWith('features/') ? named : named.replace(STARTER_TASK, () => task);
}

function starterFor(standardPath: string, starters: Files): string | undefined {
  return Object.keys(starters).find(
    (name) => name === standardPath || getParentFolder(name) === standardPath,
  );
}

// Splits a file name into words that are valid in an id.
function toIdWords(path: string): string[] {
  const stem = getEntryName(path).slice(0, -'.alp'.length).normalize('NFD').replace(/\p{M}/gu, '');
  const start = stem.slice(0, 100).toLowerCase();
  return start.match(/[a-z0-9]+/g) ?? [];
}

function toTitle(words: string[]): string {
  return words.join(' ').replace(/^./, (first) => first.toUpperCase());
}
