import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkAlp } from '../../alp/check';
import { isJsonObject, type Json, LIMITS, normalizePath } from '../../core';
import { PROJECT_FOLDERS } from '../../files';
import { contains, listSelfAndAncestors, treePath, tryStat } from './walk';

const PROJECT_FILE = '.alp/project.alp';
export const WORKSPACE_FILE = '.alp/workspace.alp';

/** The folder whose `.alp/` or `.context/` holds this path. */
export function findOwningFolder(path: string): string | undefined {
  const folder = listSelfAndAncestors(path).find((above) => PROJECT_FOLDERS.includes(basename(above)));
  return folder && dirname(folder);
}

/** The root of the project or workspace that a folder belongs to. */
export function findProjectRoot(folder: string): string | undefined {
  // A folder with `.alp/` is a root even without `project.alp`, so that the missing file is reported.
  if (PROJECT_FOLDERS.some((name) => tryStat(join(folder, name))?.isDirectory())) return folder;
  const hasRootFile = (above: string) => hasFile(above, PROJECT_FILE) || hasFile(above, WORKSPACE_FILE);
  return findOwningFolder(folder) ?? listSelfAndAncestors(folder).find(hasRootFile);
}

/** The workspace in which a project is read: itself, or the nearest one above that lists it. */
export function findWorkspaceRoot(home: string): string | undefined {
  return listSelfAndAncestors(home).find(
    (above) => hasFile(above, WORKSPACE_FILE) && (above === home || listsProject(above, home)),
  );
}

/** Lists the folders that a workspace declares for its members. They may be outside it, or behind a symbolic link. */
export function declaredFolders(workspace: string, unsaved?: Uint8Array): string[] {
  const content = unsaved ?? readSmallFile(workspace, WORKSPACE_FILE);
  const { objects } = checkAlp({ files: { 'workspace.alp': content } });
  return objects
    .flatMap(({ projects, workspaces }) => [projects ?? [], workspaces ?? []].flat())
    .flatMap((entry) => getGlobBase(isJsonObject(entry) ? (entry.path ?? entry.glob) : entry))
    .map((path) => resolve(workspace, path))
    .filter((folder) => tryStat(folder)?.isDirectory())
    .flatMap((folder) => [folder, ...linkedProjectsIn(folder)]);
}

/** A walk follows no link to a folder, but a glob such as `apps/*` may match one. */
function linkedProjectsIn(folder: string): string[] {
  if (hasFile(folder, PROJECT_FILE)) return [];
  const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
  return links.map(({ name }) => join(folder, name)).filter((path) => hasFile(path, PROJECT_FILE));
}

export function commonFolder(first: string, others: readonly string[]): string {
  return (
    listSelfAndAncestors(first).find((above) => others.every((other) => contains(above, other))) ?? first
  );
}

// Tests whether a workspace lists a project. The engine decides, so globs mean the same as in the playground.
function listsProject(workspace: string, home: string): boolean {
  const root = `${treePath(workspace, home)}/`;
  const files = {
    [WORKSPACE_FILE]: readSmallFile(workspace, WORKSPACE_FILE),
    [root + PROJECT_FILE]: readSmallFile(home, PROJECT_FILE),
  };
  const { projects } = checkAlp({ files }).model;
  return projects.some((project) => project.root === root && project.workspace !== undefined);
}

/** The part of a relative path or glob before its first wildcard. */
function getGlobBase(pattern: Json | undefined): string[] {
  if (typeof pattern !== 'string' || pattern.includes('\0')) return [];
  const fixed = pattern.replaceAll('\\', '/').replace(/(?<=^|\/)[^/*?[{]*[*?[{].*/s, '');
  return normalizePath(fixed.replace(/^(\.\.?(\/|$))+/, '')) === undefined ? [] : [fixed];
}

/** A small file's bytes, or '' when there is no such file. */
export function readSmallFile(folder: string, file: string): Buffer | string {
  const stats = tryStat(join(folder, file));
  return stats?.isFile() && stats.size <= LIMITS.fileSize ? readFileSync(join(folder, file)) : '';
}

function hasFile(folder: string, file: string): boolean {
  return tryStat(join(folder, file))?.isFile() ?? false;
}
