import { findContextFolder } from '../aegis/context-folder';
import { baseName, type Files, getParentFolder } from '../core';

const ROOT_FILE = /(^|\/)(workspace|project)\.alp$/;
const ROOT_ID = /^\uFEFF?@(?:workspace|project)(?: +|[^@]{0,500}?\n +id: *"?)(\w[\w.-]{0,59})/m;

/** A name for a tree: the id of its outermost workspace or project, or else the name of its only file. */
export function getTreeName(files: Files): string {
  const paths = Object.keys(files);
  const [root] = paths
    .filter((path) => ROOT_FILE.test(path))
    .sort((a, b) => getParentFolder(a).length - getParentFolder(b).length);
  const id = root && ROOT_ID.exec(files[root] ?? '')?.[1];
  const only = paths.length === 1 && baseName(paths[0] ?? '').replace(/(?<=.)\.\w+$/, '');
  return id || only || (paths.some(findContextFolder) ? 'aegis-context' : 'untitled');
}
