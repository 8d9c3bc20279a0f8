import { globMatcher } from './glob';
import { baseName, folderOf } from './paths';
import { BOM } from './text';

interface IgnoreRule {
  negated: boolean;
  foldersOnly: boolean;
  matches: (path: string) => boolean;
}

/** Reads gitignore syntax. Paths are relative to the file's folder; one that ends in `/` is a folder. */
export function ignoreMatcher(text: string): (path: string) => boolean {
  const lastFirst = text
    .slice(text.startsWith(BOM) ? 1 : 0)
    .split(/\r\n?|\n/)
    .flatMap(readRule)
    .reverse();
  const isListed = (path: string, isFolder: boolean): boolean =>
    lastFirst.find((rule) => (isFolder || !rule.foldersOnly) && rule.matches(path))?.negated === false;

  // As in git, nothing inside an ignored folder can be brought back.
  const folders = new Map<string, boolean>();
  const isInIgnoredFolder = (path: string): boolean => {
    for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) {
      const folder = path.slice(0, end);
      const ignored = folders.get(folder) ?? isListed(folder, true);
      folders.set(folder, ignored);
      if (ignored) return true;
    }
    return false;
  };
  return (path) =>
    lastFirst.length > 0 && (isInIgnoredFolder(path) || (folderOf(path) !== path && isListed(path, false)));
}

function readRule(line: string): IgnoreRule[] {
  let end = line.length;
  while (line[end - 1] === ' ' && line[end - 2] !== '\\') end--;
  const negated = line.startsWith('!');
  const foldersOnly = line[end - 1] === '/';
  const pattern = line.slice(negated ? 1 : 0, foldersOnly ? end - 1 : end);
  if (pattern === '' || line.startsWith('#')) return [];

  // In git, `a/**` is what is inside `a`, and not `a` itself.
  const glob = pattern.replace(/\/\*\*$/, '/**/*').replace(/^\//, '');
  const matches = globMatcher(glob, { braces: false });
  return [
    { negated, foldersOnly, matches: pattern.includes('/') ? matches : (path) => matches(baseName(path)) },
  ];
}
