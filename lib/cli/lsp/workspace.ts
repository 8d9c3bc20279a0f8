import { basename, dirname } from 'node:path';
import { Emitter } from 'vscode-languageserver';
import { cached, type Profile, SETTINGS_FILE } from '../../core';
import { findProjectRoot } from '../disk/discover';
import { contains, listSelfAndAncestors } from '../disk/walk';
import type { Documents } from './documents';
import { type Extent, findHome, findHomeNear, groupHomes, scan, touchedBy } from './extents';
import { Project } from './project';
import { Trees } from './trees';

export interface Settings {
  /** Undefined leaves the choice to each project's own settings. */
  profile?: Profile;
  /** Where the playground and its reference are hosted. */
  site: string;
}

interface Extents {
  projects: Extent[];
  /** These two list the files outside `.alp/` and `.context/`. Each is a tree of its own unless a project reads it. */
  loneFiles: string[];
  settingsFiles: string[];
}

/** The projects in the editor's folders, and those of its open documents. Changes are noted, and acted on by `read`. */
export class Workspace {
  #settings: Settings = { site: '' };
  /** The files that were found in the folders, and the paths where they must be looked for again. */
  readonly #found = new Set<string>();
  readonly #unscanned = new Set<string>();
  #extents: Extents | undefined;
  #projects = new Map<string, Project>();
  #trees: Promise<Trees> | undefined;
  #lastRead = new Trees();
  /** Changes and reads wait here in turn, so that no project changes while it is read. */
  #queue: Promise<unknown> = Promise.resolve();
  readonly #changed = new Emitter<void>();
  readonly onChange = this.#changed.event;
  readonly #located = new Emitter<Extent[]>();
  /** Fires with the projects each time that they have been looked for, before they are read. */
  readonly onLocate = this.#located.event;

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

  /** The trees as they were last read, without the changes since. */
  get lastRead(): Trees {
    return this.#lastRead;
  }

  changeSettings(settings: Settings): void {
    this.#settings = settings;
    this.#change(() => {
      for (const project of this.#projects.values()) project.forgetAnalysis();
    });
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
      const isTouched = touchedBy(paths);
      for (const project of this.#projects.values()) if (isTouched(project.extent)) project.forgetDisk();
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
      await project.read(this.#settings.profile).then((tree) => trees.add(tree), this.logError);
    };
    for (const extent of this.#extents.projects) await add(extent);
    const { loneFiles, settingsFiles } = this.#extents;
    for (const path of loneFiles) if (!trees.findOwner(path)) await add({ path, folders: [] });
    // `check` reports settings that lie above projects and beside none, since they only seem to apply.
    for (const path of settingsFiles)
      if (!trees.findOwner(path) && trees.all.some(({ extent }) => contains(dirname(path), extent.path)))
        await add({ path, folders: [] });
    this.#lastRead = trees;
    return trees;
  }

  #findExtents(): Extents {
    this.#scanChanges();
    const open = this.documents.all();
    const homes = [
      ...this.documents.folders.map(findProjectRoot),
      ...Array.from(this.#found, findHome),
      ...open.map(({ path }) => findHomeNear(path)),
    ].filter((home) => home !== undefined);
    const isSettings = (path: string): boolean => basename(path) === SETTINGS_FILE;
    const openPaths = open.filter(({ path, isAlp }) => isAlp || isSettings(path)).map(({ path }) => path);
    const files = [...new Set([...this.#found, ...openPaths])].filter((path) => findHome(path) === undefined);
    const projects = groupHomes(homes, this.documents.buildOverlay(), this.logError);
    this.#located.fire(projects);
    return {
      projects,
      loneFiles: files.filter((path) => !isSettings(path)),
      settingsFiles: files.filter(isSettings),
    };
  }

  #scanChanges(): void {
    if (this.#unscanned.size === 0) return;
    for (const file of this.#found)
      if (listSelfAndAncestors(file).some((above) => this.#unscanned.has(above))) this.#found.delete(file);
    for (const path of this.#unscanned) {
      try {
        for (const file of this.documents.folders.flatMap((folder) => scan(folder, path)))
          this.#found.add(file);
        this.#unscanned.delete(path);
      } catch (error) {
        // A folder may go while it is walked. The path is then tried again at the next change.
        this.logError(error);
      }
    }
  }
}
