import { dirname } from 'node:path';
import { isSettingsFile, SETTINGS_FILE } from '../core';
import { decodeFiles, findProjectFolder, type LeftOut } from '../files';
import { type LinkState, selectOutgoing, tooLarge } from '../share';
import { findPrivateFiles } from './disk/ignore-files';
import { within } from './disk/list';
import type { Target } from './disk/target';
import { reportOthers } from './left-out';
import { note, UsageError } from './main';
import { findUnrelatedFiles } from './unrelated-files';

/** These files only keep an empty folder in version control. */
const PLACEHOLDER = /(?:^|\/)\.(?:gitkeep|hgkeep|keep|placeholder)$/;

/**
 * Selects what of a target may go into a link, and says what stays behind. `include` lists the paths that the user
 * asked for. `undecoded` counts the files that stay behind because they are not UTF-8. `tell` takes each line for the user.
 */
export async function selectForLink(
  target: Target,
  include: readonly string[],
  settings: Omit<LinkState, 'files'> = {},
  tell = note,
): Promise<{ tree: LinkState; undecoded: number }> {
  const { root, show, excess, oversized } = target;
  if (excess) throw tooLarge(excess.found);
  if (oversized[0] !== undefined) throw tooLarge(`all of ${show(oversized[0])}`);

  const { files, undecoded } = decodeFiles(Object.entries(target.files));
  const paths = Object.keys(files);
  const unrelated = findUnrelatedFiles(files, target).map(
    (file) => [file, 'the workspace does not list its project'] as const,
  );
  // A file that is read by itself was named on purpose, but the settings beside it were not.
  const checked = root === undefined ? paths.filter(isSettingsFile) : paths;
  const privateFiles = findPrivateFiles(root ?? dirname(show(SETTINGS_FILE)), checked);
  const { tree, withheld } = await selectOutgoing(
    { files, ...settings },
    root === undefined ? target.named : paths.filter(within(root, include)),
    new Map([...unrelated, ...privateFiles]),
  );

  const addable = [...withheld.files, ...target.skipped, ...nameProjectFiles(target.others)];
  // Private files come first, since an editor shows only the first lines.
  const rank = ({ path }: LeftOut): number => (privateFiles.has(path) ? 0 : 1);
  for (const file of [...addable, ...undecoded].sort((a, b) => rank(a) - rank(b)))
    tell(`${show(file.path)} stays behind: ${file.reason}.`);
  for (const name of withheld.env) tell(`env.${name} stays behind: no file in the link reads it.`);
  reportOthers(target.others.filter((file) => findNamedFolder(file) === undefined).length, tell);
  if (addable.length > 0) tell('To add a file on purpose, use --include PATH.');
  if (Object.keys(tree.files).length === 0) throw new UsageError('No file is left to put in a link.');
  return { tree, undecoded: undecoded.length };
}

/** Finds the `.alp/` or `.context/` of an unread file that is worth naming. Other files are only counted. */
function findNamedFolder(file: string): string | undefined {
  return PLACEHOLDER.test(file) ? undefined : findProjectFolder(file);
}

/** Lists the unread files in `.alp/` and `.context/`. A dot-folder is listed once in place of its files. */
function nameProjectFiles(others: readonly string[]): LeftOut[] {
  const paths = others.flatMap((file) => {
    const folder = findNamedFolder(file);
    return folder === undefined
      ? []
      : folder + file.slice(folder.length).replace(/((?:^|\/)\.[^/]*)\/.*/s, '$1');
  });
  return Array.from(new Set(paths), (path) => ({ path, reason: 'it is not read with the project' }));
}
