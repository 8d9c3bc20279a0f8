import { cached } from '../../core';
import type { AlpObject, IdIndex, Project } from '../model';
import type { ReferenceParts } from '../syntax/forms';
import { findWithType, firstByType } from './same-id';

/** An index of ids for objects that are in no model. */
export class IdMap implements IdIndex {
  readonly #byProject = new Map<Project, Map<string, AlpObject[]>>();

  /** Leaves the object out when its type and id are taken. */
  add(id: string, object: AlpObject): void {
    const sameId = cached(
      cached(this.#byProject, object.project, () => new Map()),
      id,
      () => [],
    );
    if (!findWithType(sameId, object.type)) sameId.push(object);
  }

  find(project: Project, id: string): readonly AlpObject[] | undefined {
    return this.#byProject.get(project)?.get(id);
  }
}

/** `absent` is a project that is declared but not in the tree. */
export type ProjectLookup = Project | 'unknown-project' | 'unknown-workspace' | 'absent';

/** The project in which a reference's id is looked up. */
export function findReferencedProject(from: Project, { workspace, project }: ReferenceParts): ProjectLookup {
  if (project === undefined) return from;
  if (from.kind === 'lone' && workspace === undefined && project === from.id) return from;
  let owners = [from, from.workspace];
  if (workspace !== undefined) {
    const lister = owners.find((owner) => owner?.workspaces.has(workspace));
    if (!lister) return 'unknown-workspace';
    const linked = lister.workspaces.get(workspace);
    if (!linked) return 'absent';
    owners = [linked];
  }
  const owner = owners.find((candidate) => candidate?.members.has(project));
  return owner ? (owner.members.get(project) ?? 'absent') : 'unknown-project';
}

/** Whether a reference names a member or a `@repo` itself, as one in `cwd` does, and not an object in it. */
export function namesMember(from: Project, parts: ReferenceParts): boolean {
  const found = findReferencedProject(from, { ...parts, workspace: parts.project, project: parts.id });
  return typeof found !== 'string' || found === 'absent';
}

const NONE: readonly AlpObject[] = [];

/**
 * The objects that a reference could mean, of one type each: those of its project or, for a plain reference
 * that finds nothing fitting there, those of the workspace's own files.
 */
export function findTargetCandidates(
  project: Project,
  parts: ReferenceParts,
  expects: string | undefined,
  index: IdIndex,
): readonly AlpObject[] {
  const own = index.find(project, parts.id) ?? NONE;
  if (parts.project !== undefined || !project.workspace || fits(own, expects)) return own;
  const shared = index.find(project.workspace, parts.id) ?? NONE;
  return own.length === 0 || fits(shared, expects) ? shared : own;
}

function fits(candidates: readonly AlpObject[], expects: string | undefined): boolean {
  return expects === undefined ? candidates.length > 0 : findWithType(candidates, expects) !== undefined;
}

/**
 * Picks a reference's target. If the field expects no type, it prefers another object of the referrer's type, and then
 * the first type in the alphabet, so that load order plays no part.
 */
export function chooseTarget(
  candidates: readonly AlpObject[],
  expects: string | undefined,
  referrer: Pick<AlpObject, 'type'>,
): AlpObject | undefined {
  const first = candidates[0];
  if (candidates.length <= 1) return expects === undefined || first?.type === expects ? first : undefined;
  if (expects !== undefined) return findWithType(candidates, expects);
  const alike = findWithType(candidates, referrer.type);
  return alike && alike !== referrer ? alike : firstByType(candidates, referrer);
}

/** Finds a reference's target in an index, for a caller that need not know why there is none. */
export function resolveReference(
  from: AlpObject,
  parts: ReferenceParts,
  expects: string | undefined,
  index: IdIndex,
): AlpObject | undefined {
  const project = findReferencedProject(from.project, parts);
  if (typeof project === 'string') return undefined;
  return chooseTarget(findTargetCandidates(project, parts, expects, index), expects, from);
}
