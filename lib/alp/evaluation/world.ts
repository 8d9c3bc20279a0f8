import { cached } from '../../core';
import type { AlpObject, IdIndex, Project } from '../model';
import { IdMap, resolveReference } from '../objects/lookup';
import type { ReferenceParts } from '../syntax/forms';

interface Indexes {
  ids: IdIndex;
  firstOfType: ReadonlyMap<Project, ReadonlyMap<string, AlpObject>>;
}

/** The objects that expressions can see at one stage of evaluation. Indexes are built on first use. */
export class World {
  #indexes: Indexes | undefined;
  #children: Map<AlpObject, AlpObject[]> | undefined;
  #featureByTask: Map<AlpObject, AlpObject> | undefined;

  constructor(
    private readonly objects: () => readonly AlpObject[],
    /** The ids that were written with a `${ }`, once they are known. */
    private readonly filledIds: ReadonlyMap<AlpObject, string> = new Map(),
  ) {}

  getFilledId(object: AlpObject): string | undefined {
    return object.id ?? this.filledIds.get(object);
  }

  first(project: Project | undefined, type: string): AlpObject | undefined {
    return project && this.#getIndexes().firstOfType.get(project)?.get(type);
  }

  resolve(from: AlpObject, parts: ReferenceParts, expects: string | undefined): AlpObject | undefined {
    return resolveReference(from, parts, expects, this.#getIndexes().ids);
  }

  getNestedObjects(parent: AlpObject): readonly AlpObject[] {
    if (!this.#children) {
      this.#children = new Map();
      for (const object of this.objects())
        if (object.parent) cached(this.#children, object.parent, () => []).push(object);
    }
    return this.#children.get(parent) ?? [];
  }

  /** The feature whose `tasks` name the task. */
  findListingFeature(task: AlpObject): AlpObject | undefined {
    if (!this.#featureByTask) {
      this.#featureByTask = new Map();
      for (const feature of this.objects()) {
        for (const reference of feature.type === 'feature' ? feature.references : []) {
          const listed = reference.field === 'tasks' && this.resolve(feature, reference, 'task');
          if (listed && !this.#featureByTask.has(listed)) this.#featureByTask.set(listed, feature);
        }
      }
    }
    return this.#featureByTask.get(task);
  }

  #getIndexes(): Indexes {
    if (!this.#indexes) {
      const ids = new IdMap();
      const firstOfType = new Map<Project, Map<string, AlpObject>>();
      for (const object of this.objects()) {
        const id = this.getFilledId(object);
        if (id !== undefined) ids.add(id, object);
        const firsts = cached(firstOfType, object.project, () => new Map());
        if (!firsts.has(object.type)) firsts.set(object.type, object);
      }
      this.#indexes = { ids, firstOfType };
    }
    return this.#indexes;
  }
}
