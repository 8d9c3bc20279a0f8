const ROOT = /^(?:[A-Za-z]:|~)?\//;

/** A name such as `[id]`, `[post-id].tsx` or `[[...slug]]`, as web frameworks write a route's parameter. */
const ROUTE_NAME = /(?<=^|[/{,])\[\[?(\.{3})?([A-Za-z]\w+(?:-\w{2,})*|(?<=\.)\w)\]\]?(?=$|[/.,}])/g;

/** Normalizes a path for matching. Unlike `normalizePath`, this keeps a leading root or `..`. */
export function readPath(text: string): string {
  return resolveDots(text.trim().replaceAll('\\', '/'));
}

/** An entry of a policy's list as a glob. One that ends in `/` covers all that is in the folder. */
export function readGlob(text: string): string {
  // A backslash is a Windows separator, unless one before a closing bracket shows that brackets are escaped.
  const separators = /\\[\])}]/.test(text) ? /\\(?![[\](){}])/g : /\\/g;
  const slashed = text.trim().replace(separators, '/');
  const glob = slashed
    .replace(/(?<=^|\/){[^{}]*}/g, (choice) => choice.replace(/(?<=[{,])\.\//g, ''))
    .replace(/{[^{}]*}$/, (choice) => choice.replace(/\/(?=[,}])/g, '/**'))
    .replace(/\/$/, '/**');
  return resolveDots(glob);
}

/**
 * Makes a route's name match only itself, since allowing `app/[id]/**` should not allow `app/i/`.
 * Characters in ascending order, as in `[ab]`, are taken for a class.
 */
export function escapeRouteNames(glob: string): string {
  return glob.replace(ROUTE_NAME, (name, dots: string | undefined, word: string) =>
    !dots && [...new Set(word)].sort().join('') === word ? name : name.replaceAll('[', '\\['),
  );
}

export function isRooted(path: string): boolean {
  return ROOT.test(path);
}

/** Returns the prefix that takes a path out of the project: a root, `..`s or both. It is '' for a path inside. */
export function getOutsidePrefix(path: string): string {
  let end = ROOT.exec(path)?.[0].length ?? 0;
  while (path.startsWith('../', end)) end += 3;
  return path.slice(0, end);
}

function resolveDots(path: string): string {
  const root = ROOT.exec(path)?.[0].toUpperCase() ?? '';
  const names: string[] = [];
  let above = 0;
  // macOS may store an accent apart from its letter.
  for (const name of path.slice(root.length).normalize().split('/')) {
    if (name === '..') above += names.pop() === undefined ? 1 : 0;
    else if (name !== '' && name !== '.') names.push(name);
  }
  return root + (root === '' || root === '~/' ? '../'.repeat(above) : '') + names.join('/');
}
