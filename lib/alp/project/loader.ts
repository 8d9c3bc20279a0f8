import { cached, concat, finding, getParentFolder } from '../../core';
import type { AlpObject, Project, Report } from '../model';
import { locate } from '../objects/locate';
import { type AlpFolder, inLoadOrder, type Layout, splitAtAlpFolder } from './layout';
import type * as parts from './loader-parts';
import type { WorkspaceContext } from './members';
import { emptyProject, inAlpFolder, resolveFolder } from './project';
import type { Source, Sources } from './source';

export interface LoadedFile {
  source: Source;
  project: Project;
  /** True when an import of the file's project, or of that project's workspace, could not be loaded. */
  typesMayBeMissing: boolean;
}

interface Task {
  root: string;
  workspace?: LoadedProject;
}

interface LoadedProject {
  project: Project;
  sources: Source[];
  typesMayBeMissing: boolean;
}

/** Decides which files load, in which project and in which order. */
export class Loader {
  readonly files: LoadedFile[] = [];
  /** The projects, keyed by root or by a lone file's path. */
  readonly projects = new Map<string, Project>();
  readonly #owned = new Set<string>();
  readonly #loaded = new Set<string>();
  readonly #roots: Record<'project.alp' | 'workspace.alp', Set<string>>;

  constructor(
    private readonly sources: Sources,
    private readonly layout: Layout,
    private readonly report: Report,
    private readonly getParts: () => typeof parts,
  ) {
    const rootsWith = (name: string): Set<string> =>
      new Set(
        [...layout.folders.values()]
          .filter(({ root, files }) => files.includes(inAlpFolder(root, name)))
          .map(({ root }) => root),
      );
    this.#roots = { 'project.alp': rootsWith('project.alp'), 'workspace.alp': rootsWith('workspace.alp') };
  }

  load(): void {
    // Workspaces load first, since they give their members their ids.
    const roots = [...this.#roots['workspace.alp'], ...this.layout.folders.keys()];
    for (const root of roots) if (!this.layout.folders.get(root)?.isCached) this.#loadFrom(root);
    for (const path of this.layout.lone) if (!this.#owned.has(path)) this.#loadLone(path);
  }

  /** This does not recurse, because a chain of workspaces and repos can be long enough to overflow the call stack. */
  #loadFrom(root: string): void {
    const stack: (Task | LoadedFile[])[] = [{ root }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      if (Array.isArray(next)) for (const file of next) this.files.push(file);
      else for (const step of this.#loadProject(next).reverse()) stack.push(step);
    }
  }

  #loadProject({ root, workspace }: Task): (Task | LoadedFile[])[] {
    const folder = this.layout.folders.get(root);
    if (!folder || this.#loaded.has(root)) return [];
    this.#loaded.add(root);
    const project = this.#projectAt(root);
    project.workspace = workspace?.project;
    const loaded = this.#withImports(project, folder, workspace);
    const declared = concat(loaded.sources.map(({ header }) => header.declarations));
    project.id ??= declared.find(({ type }) => type === project.kind)?.id;
    const { typesMayBeMissing } = loaded;
    const files = loaded.sources.map((source) => ({ source, project, typesMayBeMissing }));

    const object =
      project.kind === 'workspace' ? declared.find(({ type }) => type === 'workspace') : undefined;
    const register = (field: 'projects' | 'workspaces'): string[] =>
      object ? this.#registerMembers(project, object, field) : [];
    const members = register('projects').map((member) => ({ root: member, workspace: loaded }));
    const linked = [...register('workspaces'), ...this.#registerRepos(project, declared)];
    return [files.slice(0, 1), ...members, files.slice(1), ...linked.map((other) => ({ root: other }))];
  }

  #projectAt(
    key: string,
    kind: Project['kind'] = this.#roots['workspace.alp'].has(key) ? 'workspace' : 'project',
  ): Project {
    return cached(this.projects, key, () => emptyProject(kind, getParentFolder(key)));
  }

  #withImports(
    project: Project,
    { root, files }: AlpFolder,
    workspace: LoadedProject | undefined,
  ): LoadedProject {
    const getSources = (paths: readonly string[]): Source[] =>
      paths.map((path) => this.sources.get(path)).filter((source) => source !== undefined);
    // A file in another project's `.alp/` stays that project's.
    const isOwn = ({ path }: Source): boolean =>
      !this.#owned.has(path) && (splitAtAlpFolder(path)?.root ?? root) === root;
    let { sources, isComplete } = this.#followImports(project, getSources(files), workspace?.sources);
    if (sources.length > files.length) {
      const paths = sources.filter(isOwn).map(({ path }) => path);
      sources = getSources(inLoadOrder(root, paths));
    }
    for (const { path } of sources) this.#owned.add(path);
    return {
      project,
      sources,
      typesMayBeMissing:
        !isComplete || workspace?.typesMayBeMissing === true || sources.some(({ parsed }) => parsed.isUnread),
    };
  }

  #followImports(project: Project, files: Source[], shared?: readonly Source[]) {
    const hasRequests = ({ header }: Source): boolean =>
      header.imports.length > 0 || header.declarations.some(({ type }) => type === 'plugin');
    if (!files.some(hasRequests)) return { sources: files, isComplete: true };
    const { Importer } = this.getParts();
    const importer = new Importer(project, this.sources, this.report);
    const sources = importer.follow(files, shared);
    return { sources, isComplete: importer.isComplete };
  }

  /** Registers a workspace's members or linked workspaces, and returns the roots of those that are in the tree. */
  #registerMembers(project: Project, object: AlpObject, field: 'projects' | 'workspaces'): string[] {
    const around: WorkspaceContext = {
      root: project.root,
      rootsWith: (file) => this.#roots[file],
      idOfProject: (root) =>
        this.sources
          .get(inAlpFolder(root, 'project.alp'))
          ?.header.declarations.find(({ type }) => type === 'project')?.id,
    };
    const roots: string[] = [];
    for (const [id, { root }] of this.getParts().readMembers(object, field, around, this.report)) {
      const member = root === undefined ? undefined : this.#projectAt(root);
      (field === 'projects' ? project.members : project.workspaces).set(id, member);
      if (!member) continue;
      member.id ??= id;
      roots.push(member.root);
    }
    return roots;
  }

  #registerRepos(project: Project, declared: readonly AlpObject[]): string[] {
    const roots: string[] = [];
    for (const repo of declared) {
      const { type, id, data } = repo;
      if (type !== 'repo' || id === undefined || project.members.has(id)) continue;
      const copy = inAlpFolder(project.root, `.cache/repos/${id}/`);
      const local = resolveFolder(project.root, typeof data.src === 'string' ? data.src : '.');
      const root = [copy, local].find(
        (candidate) => candidate !== undefined && this.layout.folders.has(candidate),
      );
      project.members.set(id, root === undefined ? undefined : this.#projectAt(root));
      if (root === undefined)
        this.report(
          repo,
          finding('uncached-project', locate(repo, 'src'), this.getParts().uncachedMessage(id, copy)),
        );
      else roots.push(root);
    }
    return roots;
  }

  #loadLone(path: string): void {
    const source = this.sources.get(path);
    if (!source) return;
    const project = this.#projectAt(path, 'lone');
    const { isComplete } = this.#followImports(project, [source]);
    this.files.push({ source, project, typesMayBeMissing: !isComplete });
    for (const object of source.header.declarations) {
      if (object.type === 'project') project.id ??= object.id;
      if (object.type !== 'workspace') continue;
      for (const field of ['projects', 'workspaces'] as const)
        this.getParts().readMembers(object, field, undefined, this.report);
    }
  }
}
