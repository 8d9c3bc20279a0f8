import { findContextFolder, getFileRole } from '../aegis/layout';
import { findEnvNames } from '../alp/evaluation/env-names';
import { compareText, type Files, getOwn } from '../core';
import { type Choice, chooseFiles, findGitignored, type LeftOut } from '../files';
import type { LinkState } from './link-state';

/** The files to share even if the project does not need them: those that the user made, chose or was sent. */
export type Included = readonly string[] | 'all';

export interface Outgoing {
  /** What a link, a report, an embed or a compliance case may hold. */
  tree: LinkState;
  /** The files that are shared only on request, including those that were requested. */
  optional: LeftOut[];
  withheld: Withheld;
}

/** The files and environment variables that are not shared. */
export interface Withheld {
  files: LeftOut[];
  env: string[];
}

/**
 * Selects the parts of a tree that may be shared. `privateFiles` maps more files to withhold to the reason,
 * for reasons that cannot be seen from the tree itself.
 */
export async function selectOutgoing(
  tree: LinkState,
  included: Included,
  privateFiles: ReadonlyMap<string, string> = new Map(),
): Promise<Outgoing> {
  const isIncluded = new Set(included === 'all' ? Object.keys(tree.files) : included);
  const optional = included === 'all' ? [] : await findOptional(tree.files, isIncluded, privateFiles);
  const withheld = optional.filter(({ path }) => !isIncluded.has(path));
  const isWithheld = new Set(withheld.map(({ path }) => path));
  const files = Object.fromEntries(Object.entries(tree.files).filter(([path]) => !isWithheld.has(path)));

  const unread = findUnreadNames(Object.keys(tree.env ?? {}), files);
  const variables = Object.entries(tree.env ?? {}).filter(([name]) => !unread.has(name));
  const view = tree.active !== undefined &&
    isWithheld.has(tree.active) && { active: undefined, selection: undefined };
  return {
    tree: { ...tree, files, env: variables.length > 0 ? Object.fromEntries(variables) : undefined, ...view },
    optional,
    withheld: { files: withheld, env: [...unread] },
  };
}

async function findOptional(
  files: Files,
  isIncluded: ReadonlySet<string>,
  privateFiles: ReadonlyMap<string, string>,
): Promise<LeftOut[]> {
  const paths = Object.keys(files).sort(compareText);
  const { chosen, skipped } = await chooseAmong(paths, files);
  const reasons = new Map(skipped.map(({ path, reason }) => [path, reason]));
  const read = paths.filter((path) => chosen.has(path));
  const hidden = new Map([
    ...read.filter(isStrayData).map((path) => [path, 'it is no part of Aegis, and may hold keys'] as const),
    ...privateFiles,
  ]);
  for (const [path, file] of findGitignored(files, read)) hidden.set(path, `${file} hides it`);

  // A file that only withheld files import is withheld too.
  const leaving = read.filter((path) => !hidden.has(path) || isIncluded.has(path));
  const needed = leaving.length < read.length ? (await chooseAmong(leaving, files)).chosen : chosen;
  return paths.flatMap((path) => {
    if (!chosen.has(path)) return { path, reason: reasons.get(path) ?? 'it is not read with the project' };
    const reason = hidden.get(path) ?? (needed.has(path) ? undefined : 'only files that stay behind need it');
    return reason === undefined ? [] : { path, reason };
  });
}

/** Whether a path is JSON or YAML in `.context/`, outside the folders where Aegis keeps its own data. */
function isStrayData(path: string): boolean {
  const folder = findContextFolder(path);
  const role = folder === undefined ? undefined : getFileRole(folder, path);
  return (role?.format === 'json' || role?.format === 'yaml') && role.memory === undefined;
}

function chooseAmong(paths: readonly string[], files: Files): Promise<Choice> {
  const offered = new Set(paths);
  const readTexts = async (wanted: readonly string[]) =>
    new Map(wanted.filter((path) => offered.has(path)).map((path) => [path, getOwn(files, path) ?? '']));
  return chooseFiles(paths, readTexts, () => true);
}

function findUnreadNames(names: readonly string[], files: Files): Set<string> {
  const unread = new Set(names);
  for (const [path, text] of Object.entries(files)) {
    if (unread.size === 0) break;
    const read = path.endsWith('.alp') ? findEnvNames(text) : [];
    for (const name of read === 'all' ? names : read) unread.delete(name);
  }
  return unread;
}
