import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkAlp } from '../../alp/check';
import { isJsonObject, type Json } from '../../core/json';
import { LIMITS } from '../../core/limits';
import { normalizePath } from '../../core/paths';
import { PROJECT_FOLDERS } from '../../files';
import { contains, selfAndAbove, statOf, treePath } from './walk';

const PROJECT_FILE = '.alp/project.alp';
const WORKSPACE_FILE = '.alp/workspace.alp';

/** The folder whose `.alp/` or `.context/` holds this path. */
export function holderOf(path: string): string | undefined {
  const folder = selfAndAbove(path).find((above) => PROJECT_FOLDERS.includes(basename(above)));
  return folder && dirname(folder);
}

/** The root of the project or workspace that a folder belongs to. */
export function homeOf(folder: string): string | undefined {
  // A folder with `.alp/` is a root even without `project.alp`, so that the missing file is reported.
  if (PROJECT_FOLDERS.some((name) => statOf(join(folder, name))?.isDirectory())) return folder;
  return (
    holderOf(folder) ??
    selfAndAbove(folder).find((above) => has(above, PROJECT_FILE) || has(above, WORKSPACE_FILE))
  );
}

/** The workspace in which a project is read: itself, or the nearest one above that lists it. */
export function workspaceOf(home: string): string | undefined {
  return selfAndAbove(home).find(
    (above) => has(above, WORKSPACE_FILE) && (above === home || lists(above, home)),
  );
}

/** Lists the folders that a workspace declares for its members. They may be outside it, or behind a symbolic link. */
export function declaredFolders(workspace: string): string[] {
  const { objects } = checkAlp({ files: { 'workspace.alp': peek(workspace, WORKSPACE_FILE) } });
  return objects
    .flatMap(({ projects, workspaces }) => [projects ?? [], workspaces ?? []].flat())
    .flatMap((entry) => fixedPart(isJsonObject(entry) ? (entry.path ?? entry.glob) : entry))
    .map((path) => resolve(workspace, path))
    .filter((folder) => statOf(folder)?.isDirectory())
    .flatMap((folder) => [folder, ...linkedProjectsIn(folder)]);
}

/** A walk follows no link to a folder, but a glob such as `apps/*` may match one. */
function linkedProjectsIn(folder: string): string[] {
  if (has(folder, PROJECT_FILE)) return [];
  const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  return links.map(({ name }) => join(folder, name)).filter((path) => has(path, PROJECT_FILE));
}

export function commonFolder(first: string, others: readonly string[]): string {
  return selfAndAbove(first).find((above) => others.every((other) => contains(above, other))) ?? first;
}

// Tests whether a workspace lists a project. The engine decides, so globs mean the same as in the playground.
function lists(workspace: string, home: string): boolean {
  const root = `${treePath(workspace, home)}/`;
  const files = {
    [WORKSPACE_FILE]: peek(workspace, WORKSPACE_FILE),
    [root + PROJECT_FILE]: peek(home, PROJECT_FILE),
  };
  const { projects } = checkAlp({ files }).model;
  return projects.some((project) => project.root === root && project.workspace !== undefined);
}

/** The part of a relative path or glob before its first wildcard. */
function fixedPart(pattern: Json | undefined): string[] {
  if (typeof pattern !== 'string' || pattern.includes('\0')) return [];
  const fixed = pattern.replaceAll('\\', '/').replace(/(?<=^|\/)[^/*?[{]*[*?[{].*/s, '');
  return normalizePath(fixed.replace(/^(\.\.?(\/|$))+/, '')) === undefined ? [] : [fixed];
}

/** A small file's bytes, or '' when there is no such file. */
export function peek(folder: string, file: string): Buffer | string {
  const stats = statOf(join(folder, file));
  return stats?.isFile() && stats.size <= LIMITS.fileSize ? readFileSync(join(folder, file)) : '';
}

function has(folder: string, file: string): boolean {
  return statOf(join(folder, file))?.isFile() ?? false;
}
