import { treeIgnorer } from '../core/gitignore';
import { cached } from '../core/memo';
import { baseName, type Files, folderOf } from '../core/paths';
import { isIgnoreFile, projectFolderOf } from './names';

type Ignorer = ReturnType<typeof treeIgnorer>;

/** No pattern can spell this name, so one that matches it matches whatever is in its folder. */
const ANY_FILE = '\0';
/** Each round costs a new matcher. Past this many, a folder stays hidden, which is the safe side. */
const MAX_ROUNDS = 16;

/**
 * The paths that the `.gitignore` files among `files` hide, each with the one that does. A pattern does not count
 * where it hides a whole `.alp/` or `.context/` folder, or the folder that holds all the paths: it then says how
 * the project is kept, not what in it is private.
 */
export function findGitignored(files: Files, paths: readonly string[]): Map<string, string> {
  const texts = new Map(Object.entries(files).filter(([path]) => baseName(path) === '.gitignore'));
  const asWritten = treeIgnorer(texts);
  const isAllHidden = (some: readonly string[]): boolean =>
    some.every((path) => isIgnoreFile(path) || asWritten(path));
  const groups = new Map<string, string[]>();
  for (const path of paths) cached(groups, projectFolderOf(path) ?? folderOf(path), () => []).push(path);

  const hidesEverything = isAllHidden(paths);
  const whole = [...groups].flatMap(([folder, inside]) => {
    const isHiddenByName = projectFolderOf(folder) === folder && !asWritten(folderOf(folder.slice(0, -1)));
    return hidesEverything || (isHiddenByName && isAllHidden(inside)) ? folder : [];
  });
  const lifted = withoutPatternsThatHide(whole, texts, asWritten);
  const isWhole = new Set(whole);

  const hidden = new Map<string, string>();
  for (const [folder, inside] of groups) {
    for (const path of inside) {
      const rule = (isWhole.has(folder) ? lifted : asWritten)(path);
      if (rule) hidden.set(path, rule.file);
    }
  }
  return hidden;
}

function withoutPatternsThatHide(
  folders: readonly string[],
  texts: ReadonlyMap<string, string>,
  asWritten: Ignorer,
): Ignorer {
  const lines = new Map(Array.from(texts, ([file, text]) => [file, text.split('\n')]));
  let findRule = asWritten;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const rules = folders.flatMap((folder) => findRule(folder + ANY_FILE) ?? []);
    if (rules.length === 0) break;
    for (const { file, line } of rules) lines.get(file)?.fill('', line - 1, line);
    findRule = treeIgnorer(Array.from(lines, ([file, kept]) => [file, kept.join('\n')]));
  }
  return findRule;
}
