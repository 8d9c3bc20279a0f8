import { PLAN_FILE } from '../aegis/layout';
import { baseName, buildIgnoreMatcher, type Files, getParentFolder, isSettingsFile } from '../core';
import { findProjectFolder, isIgnoreFile } from './names';

type Ignorer = ReturnType<typeof buildIgnoreMatcher>;

/** No pattern can spell this file name, so a pattern that matches it matches every file in the folder. */
const ANY_FILE = '\0';
/** Each round builds a new matcher. After this many, a folder stays ignored, which is the safer result. */
const MAX_ROUNDS = 16;

/**
 * Maps each path that a `.gitignore` among `files` ignores to that `.gitignore`. A pattern that ignores a project's
 * whole folder is skipped: it keeps the project out of Git, and does not mark any of its files as private.
 */
export function findGitignored(files: Files, paths: readonly string[]): Map<string, string> {
  const texts = new Map(Object.entries(files).filter(([path]) => baseName(path) === '.gitignore'));
  const asWritten = buildIgnoreMatcher(texts);
  const whole = findWhollyHidden(paths, asWritten);
  const lifted = withoutPatternsThatHide([...whole], texts, asWritten);
  const hidden = new Map<string, string>();
  for (const path of paths) {
    const rule = (whole.has(getOwningFolder(path)) || belongsToRoot(path) ? lifted : asWritten)(path);
    if (rule) hidden.set(path, rule.file);
  }
  return hidden;
}

/** Like `findGitignored`, but skips no pattern, so it finds all that Git would keep out of a commit. */
export function findAllGitignored(files: Files, paths: readonly string[]): Map<string, string> {
  const findRule = buildIgnoreMatcher(
    Object.entries(files).filter(([path]) => baseName(path) === '.gitignore'),
  );
  return new Map(
    paths.flatMap((path) => {
      const rule = findRule(path);
      return rule ? [[path, rule.file]] : [];
    }),
  );
}

/** The files of a tree that its own `.gitignore` files hide. */
export function listGitignored(files: Files): string[] {
  return [...findGitignored(files, Object.keys(files)).keys()];
}

/** Finds the ignored folders that hold all the files, or all the ALP projects. Beside tracked ones, they are private. */
function findWhollyHidden(paths: readonly string[], asWritten: Ignorer): Set<string> {
  const contents = paths.filter((path) => !belongsToRoot(path));
  const inAlpFolders = contents.filter((path) => findProjectFolder(path)?.endsWith('.alp/'));
  const hidden = [contents, inAlpFolders].find((some) => some.every(asWritten)) ?? [];
  const folders = [...new Set(hidden.map(getOwningFolder))];
  // Where `.alp/` is hidden by name, a project in a hidden `clients/` is still private.
  const byName = folders.filter(
    (folder) => findProjectFolder(folder) && !asWritten(getParentFolder(folder.slice(0, -1))),
  );
  return new Set(byName.length > 0 ? byName : folders);
}

function getOwningFolder(path: string): string {
  return findProjectFolder(path) ?? getParentFolder(path);
}

function belongsToRoot(path: string): boolean {
  return isIgnoreFile(path) || isSettingsFile(path) || baseName(path) === PLAN_FILE;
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
    findRule = buildIgnoreMatcher(Array.from(lines, ([file, kept]) => [file, kept.join('\n')]));
  }
  return findRule;
}
