// The first screen looks for Aegis trees, so this file imports none of what checks them.

export const CONTEXT = '.context/';

/** The `.context/` folder that holds a path, if any. */
export function findContextFolder(path: string): string | undefined {
  const at = path.includes(CONTEXT) ? `/${path}`.lastIndexOf(`/${CONTEXT}`) : -1;
  return at === -1 ? undefined : path.slice(0, at) + CONTEXT;
}

/** The folder that holds a `.context/` folder. */
export function getContextRoot(folder: string): string {
  return folder.slice(0, -CONTEXT.length);
}
