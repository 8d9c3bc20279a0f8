import { baseName, getParentFolder } from '../paths';
import { BOM } from '../text/strings';
import { compileGlob } from './glob';

interface IgnoreRule {
  line: number;
  negated: boolean;
  foldersOnly: boolean;
  matches: (path: string) => boolean;
}

/** The rules of one ignore file, last first, and the next ignore file above it. */
interface Scope {
  file: string;
  rules: IgnoreRule[];
  outer: Scope | undefined;
}

interface Folder {
  hiddenBy: { file: string; line: number } | undefined;
  scope: Scope | undefined;
}

/**
 * Builds a function that finds the rule that hides a path, as `git check-ignore` does, from ignore files of one kind. A
 * path that ends in `/` is a folder. The nearest file with a matching rule decides, by the last such rule, and nothing
 * inside a hidden folder can be brought back. Lines count from 1 and, as in Git, end only at LF.
 */
export function buildIgnoreMatcher(
  ignoreFiles: Iterable<readonly [path: string, text: string]>,
): (path: string) => { file: string; line: number } | undefined {
  const byFolder = new Map([...ignoreFiles].map(([file, text]) => [getParentFolder(file), { file, text }]));
  const folders = new Map<string, Folder>();

  // An ignore file is parsed only when a path below it is asked about.
  const enter = (path: string, outer: Scope | undefined): Folder => {
    const hiddenBy = findRule(outer, path.slice(0, -1), true);
    const own = hiddenBy ? undefined : byFolder.get(path);
    const folder = { hiddenBy, scope: own ? { file: own.file, rules: readRules(own.text), outer } : outer };
    folders.set(path, folder);
    return folder;
  };

  return (path) => {
    if (byFolder.size === 0) return undefined;
    let scope: Scope | undefined;
    let end = 0;
    do {
      const prefix = path.slice(0, end);
      const folder = folders.get(prefix) ?? enter(prefix, scope);
      if (folder.hiddenBy || prefix === path) return folder.hiddenBy;
      scope = folder.scope;
      end = path.indexOf('/', end) + 1;
    } while (end > 0);
    return findRule(scope, path, false);
  };
}

function findRule(innermost: Scope | undefined, path: string, isFolder: boolean): Folder['hiddenBy'] {
  for (let scope = innermost; scope; scope = scope.outer) {
    const relative = toByteString(path.slice(getParentFolder(scope.file).length));
    const rule = scope.rules.find(
      ({ foldersOnly, matches }) => (isFolder || !foldersOnly) && matches(relative),
    );
    if (rule) return rule.negated ? undefined : { file: scope.file, line: rule.line };
  }
  return undefined;
}

function readRules(text: string): IgnoreRule[] {
  return text
    .slice(text.startsWith(BOM) ? 1 : 0)
    .split('\n')
    .flatMap((line, index) => readRule(line, index + 1))
    .reverse();
}

function readRule(written: string, line: number): IgnoreRule[] {
  // Git keeps a pattern as a C string, which a NUL ends.
  const text = trimSpaces(written.replace(/\r$|\0.*/s, ''));
  const negated = text.startsWith('!');
  const foldersOnly = text.endsWith('/');
  const pattern = toByteString(text.slice(negated ? 1 : 0, foldersOnly ? -1 : undefined));
  if (pattern === '' || text.startsWith('#')) return [];

  const glob = compileGlob(pattern.replace(/^\//, ''), 'git');
  const matches = pattern.includes('/') ? glob : (path: string) => glob(baseName(path));
  return [{ line, negated, foldersOnly, matches }];
}

/** Drops trailing spaces, except one that a backslash escapes. */
function trimSpaces(text: string): string {
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] !== ' ') end = (text[at] === '\\' ? ++at : at) + 1;
  }
  return text.slice(0, end);
}

/** One character for each UTF-8 byte, since Git's `?` and `[…]` match a byte. */
function toByteString(text: string): string {
  return text.replace(/[^\0-\x7f]/gu, (character) =>
    String.fromCharCode(...new TextEncoder().encode(character)),
  );
}
