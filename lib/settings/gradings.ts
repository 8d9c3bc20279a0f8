import { getContextRoot } from '../aegis/context-folder';
import type { Model } from '../alp/model';
import { splitAtAlpFolder } from '../alp/project/layout';
import { cached, type Grading, getParentFolder, type Profile } from '../core';

/** What one `alp-playground.json` says. */
export type ProjectSettings = Partial<Grading>;

/** Says how each file of a tree is graded. */
export class Gradings {
  readonly #known = new Map<string, Grading>();

  /** `settings` has each settings file by its folder. `given` outranks the profile in any of them. */
  constructor(
    readonly settings: ReadonlyMap<string, ProjectSettings>,
    readonly given: Profile | undefined,
    private readonly maxDiagnostics?: number,
  ) {}

  /** A workspace's settings hold for its members, except where their own differ. A lone file has those beside it. */
  forAlpFile(model: Model, path: string): Grading {
    if (this.settings.size === 0) return this.#merge([]);
    const project = model.files.get(path)?.project;
    if (!project) return this.#merge([splitAtAlpFolder(path)?.root ?? getParentFolder(path)]);
    return this.#merge(project.workspace ? [project.workspace.root, project.root] : [project.root]);
  }

  readonly forContext = (folder: string): Grading => this.#merge([getContextRoot(folder)]);

  #merge(folders: readonly string[]): Grading {
    return cached(this.#known, folders.length > 0 ? JSON.stringify(folders) : '', () => {
      const layers = folders.flatMap((folder) => this.settings.get(folder) ?? []);
      return {
        profile: this.given ?? layers.findLast(({ profile }) => profile)?.profile ?? 'default',
        rules: Object.assign({}, ...layers.map(({ rules }) => rules)),
        maxDiagnostics: this.maxDiagnostics,
      };
    });
  }
}
