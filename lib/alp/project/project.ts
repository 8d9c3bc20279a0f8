import type { Project } from '../model';
import { CORE_TYPES } from '../schema/core-types';

export function emptyProject(kind: Project['kind'], root: string): Project {
  return {
    kind,
    id: undefined,
    root,
    workspace: undefined,
    members: new Map(),
    workspaces: new Map(),
    types: CORE_TYPES,
  };
}

/** Maps each project to its equal among the earlier ones. Returns undefined if the two lists differ in any way. */
export function matchProjects(
  projects: readonly Project[],
  earlier: readonly Project[],
): ReadonlyMap<Project, Project> | undefined {
  const matches = new Map<Project, Project>();
  for (const [index, project] of projects.entries()) matches.set(project, earlier[index] ?? project);
  const now = listFacts(projects, (project) => project && matches.get(project));
  const before = listFacts(earlier, (project) => project);
  return now.length === before.length && now.every((fact, index) => fact === before[index])
    ? matches
    : undefined;
}

function listFacts(
  projects: readonly Project[],
  identify: (project: Project | undefined) => unknown,
): unknown[] {
  const listNamed = (named: Project['members']): unknown[] => [
    named.size,
    ...[...named].flatMap(([id, project]) => [id, identify(project)]),
  ];
  return projects.flatMap(({ kind, id, root, types, workspace, members, workspaces }) =>
    [kind, id, root, types, identify(workspace)].concat(listNamed(members), listNamed(workspaces)),
  );
}

/** The path of a file or folder under a project's `.alp/`. */
export function inAlpFolder(root: string, path: string): string {
  return `${root}.alp/${path}`;
}

/** A copy under `.alp/.cache/` is someone else's file, and a hash may pin its bytes: no tool rewrites it. */
export function isCachedCopy(path: string): boolean {
  return `/${path}`.includes('/.alp/.cache/');
}

/** Resolves a path against a folder. Returns undefined when it is absolute or leads out of the tree. */
export function resolvePath(folder: string, path: string): string | undefined {
  if (/^([/\\]|[A-Za-z]:[/\\])/.test(path)) return undefined;
  // The folder's own parts stay as they are: a caller's paths may begin with `/` or `./`.
  const parts = folder.split('/').slice(0, -1);
  for (const part of path.split(/[/\\]/)) {
    if (part === '..' && !/^(?!\.{0,2}$)/.test(parts.pop() ?? '')) return undefined;
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join('/');
}

/** Like `resolvePath`, for a folder: it ends in `/`, or is '' for the top of the tree. */
export function resolveFolder(folder: string, path: string): string | undefined {
  const resolved = resolvePath(folder, path);
  return resolved ? `${resolved}/` : resolved;
}
