import {
  changeFix,
  didYouMean,
  type Finding,
  finding,
  isError,
  nearest,
  quote,
  quoteAll,
  type RelatedSpan,
  type SpanFix,
} from '../../core';
import type { AlpObject, Predict, Project, Reference, Report, UnlinkedModel } from '../model';
import { isId } from '../objects/identity';
import { relatedValue } from '../objects/locate';
import { namesMember, type ProjectLookup } from '../objects/lookup';
import { inAlpFolder } from './project';

/** Reports the references that have no target, or more than one. */
export class UnresolvedReporter {
  #unreadable: Set<Project> | undefined;

  constructor(
    private readonly model: UnlinkedModel,
    private readonly suggest: (projects: readonly Project[], reference: Reference) => string | undefined,
    private readonly report: Report,
    private readonly predict: Predict,
  ) {}

  noProject(object: AlpObject, reference: Reference, reason: Exclude<ProjectLookup, Project>): void {
    // An absent project is reported once, where it is declared.
    if (reason === 'absent') return;
    const { project: from } = object;
    if (from.kind === 'lone') {
      this.#inLoneFile(object, reference, []);
      return;
    }
    const isWorkspace = reason === 'unknown-workspace';
    const name = (isWorkspace ? reference.workspace : reference.project) ?? '';
    const owners =
      isWorkspace || reference.workspace === undefined
        ? [from, from.workspace]
        : [(from.workspace ?? from).workspaces.get(reference.workspace)];
    if (owners.some((owner) => owner && this.#hasUnreadableFile(owner))) return;
    const meant = owners
      .map((owner) => owner && nearest(name, owner[isWorkspace ? 'workspaces' : 'members']))
      .find((found) => found !== undefined && isId(found));
    const isAlone = from.kind === 'project' && !from.workspace;
    const remedy = isAlone
      ? 'This project is in no workspace: declare a `@repo`, or leave the prefix out.'
      : `List it under \`${isWorkspace ? 'workspaces' : 'projects'}\` in \`workspace.alp\`.`;
    const message = `Expected a known ${isWorkspace ? 'workspace' : 'project'} before \`::\`, found ${quote(name)}. ${didYouMean(meant, remedy)}`;
    const fix = changeName(reference, `${name}::`, meant && `${meant}::`);
    this.report(object, finding(reason, reference.node, message, fix));
  }

  dangling(object: AlpObject, reference: Reference, project: Project): void {
    if (reference.field === 'cwd' && namesMember(object.project, reference)) return;
    const { id, expects } = reference;
    const pools =
      reference.project === undefined && project.workspace ? [project, project.workspace] : [project];
    if (pools.some((pool) => this.#hasUnreadableFile(pool))) return;
    if (object.project.kind === 'lone') {
      this.#inLoneFile(object, reference, pools);
      return;
    }
    const wanted = expects ? `a ${quote(`@${expects}`)}` : 'an object';
    const where = reference.project === undefined ? '' : ` in ${quote(reference.project)}`;
    const message = `Expected ${wanted} with the id ${quote(id)}${where}, found none.`;
    const found = finding('dangling-reference', reference.node, message);
    found.complete = this.#suggestId(object, reference, pools, 'Define it, or correct the id.');
    this.report(object, found);
  }

  wrongType(object: AlpObject, reference: Reference, candidates: readonly AlpObject[]): void {
    // A block whose type is misspelled has been reported, and may well be the one that is meant.
    if (candidates.some(({ definition }) => !definition)) return;
    const message = `Expected ${quote(reference.key)} to refer to a ${quote(`@${reference.expects}`)}, found that ${quote(reference.id)} is a ${describeCandidateTypes(candidates)}. Refer to another object.`;
    const related = listCandidateSpans(candidates);
    this.report(object, { ...finding('wrong-reference-type', reference.node, message), related });
  }

  ambiguous(
    object: AlpObject,
    reference: Reference,
    candidates: readonly AlpObject[],
    taken: AlpObject,
  ): void {
    const message = `Expected ${quote(reference.id)} to name one object, found a ${describeCandidateTypes(candidates)}; the ${quote(`@${taken.type}`)} is taken. Give them different ids.`;
    const related = listCandidateSpans(candidates);
    this.report(object, { ...finding('ambiguous-reference', reference.node, message), related });
  }

  #inLoneFile(object: AlpObject, reference: Reference, pools: readonly Project[]): void {
    const message = `${quote(reference.id)} is not in this file, which lies outside any \`.alp/\` folder and is checked by itself.`;
    const found = finding('lone-file-reference', reference.node, message);
    const advice = 'In a project, its other files would be searched too.';
    found.complete = this.#suggestId(object, reference, pools, advice);
    this.report(object, found);
  }

  /** Returns a callback that appends the nearest id in `pools` to a finding, or else `advice`. */
  #suggestId(
    object: AlpObject,
    reference: Reference,
    pools: readonly Project[],
    advice: string,
  ): NonNullable<Finding['complete']> {
    return (found, grading) => {
      const id = this.suggest(pools, reference);
      if (id === undefined || id === object.id) return { ...found, message: `${found.message} ${advice}` };
      const proposal = { at: found, holder: object.data, fields: {}, references: [{ ...reference, id }] };
      const addsError =
        !isError(found.code, grading) &&
        this.predict(object, proposal).some((code) => isError(code, grading));
      const fix = addsError ? undefined : changeId(reference, id);
      return { ...found, message: `${found.message} Did you mean ${quote(id)}?`, fixes: fix ? [fix] : [] };
    };
  }

  /** When a whole file could not be read, it might hold the target of any reference. */
  #hasUnreadableFile(project: Project): boolean {
    this.#unreadable ??= projectsMissingFiles(this.model);
    return this.#unreadable.has(project);
  }
}

/**
 * Finds the projects that an unread file affects. A `workspace.alp` affects the projects below it, which it might
 * list. A member whose id could not be read affects its workspace, where references use that id.
 */
export function projectsMissingFiles({ files, projects }: UnlinkedModel): Set<Project> {
  const unread = [...files.values()].filter(({ isUnread }) => isUnread);
  const workspaceRoots = unread
    .filter(({ path, project }) => path === inAlpFolder(project.root, 'workspace.alp'))
    .map(({ project }) => project.root);
  return new Set([
    ...unread.map(({ project }) => project),
    ...unread.flatMap(({ project }) => (project.id === project.root && project.workspace) || []),
    ...projects.filter(
      ({ kind, root }) => kind !== 'lone' && workspaceRoots.some((above) => root.startsWith(above)),
    ),
  ]);
}

const MAX_CANDIDATES_SHOWN = 5;

function describeCandidateTypes(candidates: readonly AlpObject[]): string {
  const markers = candidates.slice(0, MAX_CANDIDATES_SHOWN).map(({ type }) => `@${type}`);
  return quoteAll(markers.sort(), 'and').replace(' and ', ' and a ');
}

function listCandidateSpans(candidates: readonly AlpObject[]): RelatedSpan[] {
  return candidates
    .slice(0, MAX_CANDIDATES_SHOWN)
    .map((candidate) => relatedValue(candidate, [], `the ${quote(`@${candidate.type}`)} is here`));
}

function changeId(reference: Reference, meant: string): SpanFix | undefined {
  const prefix = reference.project === undefined ? '' : '::';
  return changeName(reference, prefix + reference.id, prefix + meant);
}

function changeName({ node }: Reference, name: string, meant: string | undefined): SpanFix | undefined {
  const index = node.text.split('|', 1)[0]?.lastIndexOf(name) ?? -1;
  if (!meant || index === -1 || node.expressions) return undefined;
  const start = node.start + index;
  return changeFix({ start, end: start + name.length }, meant.replace('::', ''), meant);
}
