import { Emitter } from 'vscode-languageserver';
import { cached, type Profile } from '../../core';
import { findProjectRoot } from '../disk/discover';
import { contains, listSelfAndAncestors } from '../disk/walk';
import type { Documents } from './documents';
import { type Extent, findHome, findHomeNear, groupHomes, holdsHome, scan } from './extents';
import { Project, type Tree } from './project';

export interface Settings {
  /** Undefined leaves the choice to each project's own settings. */
  profile?: Profile;
  /** Where the playground and its reference are hosted. */
  site: string;
}

/** Every tree, as of one moment. */
export class Trees {
  readonly all: Tree[] = [];

  /** Finds the tree that answers for a file. Several may import it, and then its own project comes first. */
  findOwner(path: string): Tree | undefined {
    const holders = this.all.filter(({ files }) => files.has(path));
    const home = holders.length > 1 ? findHome(path) : undefined;
    return holders.find(({ extent }) => home !== undefined && holdsHome(extent, home)) ?? holders[0];
  }
}

/** The projects in the editor's folders, and those of its open documents. Changes are noted, and acted on by `read`. */
export class Workspace {
  #settings: Settings = { site: '' };
  /** The files that were found in the folders, and the paths where they must be looked for again. */
  readonly #found = new Set<string>();
  readonly #unscanned = new Set<string>();
  #extents: { projects: Extent[]; loneFiles: string[] } | undefined;
  #projects = new Map<string, Project>();
  #trees: Promise<Trees> | undefined;
  /** Changes wait here, so that none reaches a project while it is being read. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #changed = new Emitter<void>();
  readonly onChange = this.#changed.event;
  readonly #read = new Emitter<Trees>();
  readonly onRead = this.#read.event;

  constructor(
    private readonly documents: Documents,
    private readonly logError: (error: unknown) => void,
  ) {
    documents.onChange(({ path, kind }) => {
      if (kind !== 'edit') this.changeOnDisk([path]);
      else
        this.#change(() => {
          for (const project of this.#projects.values()) if (project.edit(path)) this.#extents = undefined;
        });
    });
  }

  get settings(): Settings {
    return this.#settings;
  }

  changeSettings(settings: Settings): void {
    this.#settings = settings;
    this.#change(() => {});
  }

  changeFolders(added: readonly string[], removed: readonly string[]): void {
    const kept = this.documents.folders.filter((folder) => !removed.includes(folder));
    this.documents.folders = [...new Set([...kept, ...added])];
    this.changeOnDisk([...added, ...removed]);
  }

  /** A folder stands for all that it holds, or held. */
  changeOnDisk(paths: readonly string[]): void {
    this.#change(() => {
      this.#extents = undefined;
      for (const path of paths) {
        this.documents.changeOnDisk(path);
        this.#unscanned.add(path);
      }
      for (const project of this.#projects.values())
        if (paths.some((path) => project.isNear(path))) project.forgetDisk();
    });
  }

  #change(note: () => void): void {
    this.#queue = this.#queue.then(note).catch(this.logError);
    this.#trees = undefined;
    this.#changed.fire();
  }

  read(): Promise<Trees> {
    this.#trees ??= this.#queue.then(() => this.#readTrees());
    this.#queue = this.#trees.catch(() => {});
    return this.#trees;
  }

  async #readTrees(): Promise<Trees> {
    this.#extents ??= this.#findExtents();
    const trees = new Trees();
    const earlier = this.#projects;
    this.#projects = new Map();
    const add = async (extent: Extent): Promise<void> => {
      const key = JSON.stringify(extent);
      const project = cached(earlier, key, () => new Project(extent, this.documents));
      this.#projects.set(key, project);
      await project.read(this.#settings.profile).then((tree) => trees.all.push(tree), this.logError);
    };
    for (const extent of this.#extents.projects) await add(extent);
    const loneFiles = this.#extents.loneFiles.filter((path) => !trees.findOwner(path));
    for (const path of loneFiles) await add({ path, folders: [] });
    this.#read.fire(trees);
    return trees;
  }

  #findExtents(): { projects: Extent[]; loneFiles: string[] } {
    this.#scanChanges();
    const open = this.documents.all();
    const homes = [
      ...this.documents.folders.map(findProjectRoot),
      ...Array.from(this.#found, findHome),
      ...open.map(({ path }) => findHomeNear(path)),
    ].filter((home) => home !== undefined);
    const files = new Set([...this.#found, ...open.flatMap(({ path, isAlp }) => (isAlp ? path : []))]);
    return {
      projects: groupHomes(homes, this.documents.buildOverlay()),
      loneFiles: [...files].filter((path) => findHome(path) === undefined),
    };
  }

  #scanChanges(): void {
    const changed = new Set(this.#unscanned);
    this.#unscanned.clear();
    if (changed.size === 0) return;
    for (const file of this.#found)
      if (listSelfAndAncestors(file).some((above) => changed.has(above))) this.#found.delete(file);
    for (const path of changed)
      for (const folder of this.documents.folders) {
        const top = contains(path, folder) ? folder : path;
        if (contains(folder, top)) for (const file of scan(folder, top)) this.#found.add(file);
      }
  }
}
