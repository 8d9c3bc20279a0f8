// The first screen looks for Aegis trees, so this file imports none of what checks them.

export const CONTEXT = '.context/';

/** The `.context/` folder that holds a path, if any. */
export function findContextFolder(path: string): string | undefined {
  const at = `/${path}`.lastIndexOf(`/${CONTEXT}`);
  return at === -1 ? undefined : path.slice(0, at) + CONTEXT;
}
