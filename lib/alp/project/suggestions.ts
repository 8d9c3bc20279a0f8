import { cached, nearest } from '../../core';
import type { AlpObject, IdIndex, Project, Reference, UnlinkedModel } from '../model';
import { isId } from '../objects/identity';
import { findWithType } from '../objects/same-id';
import type { ObjectChange } from './object-change';
import { getObjects } from './queries';

/** Past this many, searching the added ids by themselves costs more than indexing all ids again. */
const MAX_CHANGES = 256;

/** The ids of one type in a project. */
interface Pool {
  /** All that there were at some time. `nearest` indexes a list on first use, so edits leave this one as it is. */
  known: readonly string[];
  added: readonly string[];
  changes: number;
  answers: Map<string, string | undefined>;
}

/** Finds the id that a dangling reference most likely means. It serves every model that has the same ids. */
export class IdSuggester {
  readonly #pools = new Map<Project, Map<string | undefined, Pool>>();

  /** Gives the suggester for the objects that a change leads to. */
  after({ added, dropped }: ObjectChange, objects: readonly AlpObject[]): IdSuggester {
    const count = added.length + dropped.length;
    if (count === 0) return this;
    const next = new IdSuggester();
    for (const [project, pools] of this.#pools) {
      for (const [type, pool] of pools) {
        const changes = pool.changes + count;
        if (changes > MAX_CHANGES) continue;
        const own = added
          .flatMap((index) => objects[index] ?? [])
          .filter((object) => object.project === project);
        const ids = [...pool.added, ...listIds(own, type)];
        cached(next.#pools, project, () => new Map()).set(type, {
          known: pool.known,
          added: ids,
          changes,
          answers: new Map(),
        });
      }
    }
    return next;
  }

  suggest(
    model: UnlinkedModel,
    ids: IdIndex,
    projects: readonly Project[],
    { id, expects }: Reference,
  ): string | undefined {
    const closest = projects.flatMap((project) => {
      const pools = cached(this.#pools, project, () => new Map());
      const { known, added, answers } = cached(pools, expects, () => ({
        known: listIds(getObjects(model, project), expects),
        added: [],
        changes: 0,
        answers: new Map(),
      }));
      const accepts = (name: string): boolean => {
        const sameId = ids.find(project, name);
        return sameId !== undefined && (expects === undefined || findWithType(sameId, expects) !== undefined);
      };
      if (!answers.has(id))
        answers.set(
          id,
          chooseNearest(
            id,
            [known, added].flatMap((names) => nearest(id, names, { accepts }) ?? []),
          ),
        );
      return answers.get(id) ?? [];
    });
    return chooseNearest(id, closest);
  }
}

function chooseNearest(id: string, names: readonly string[]): string | undefined {
  return names.length > 1 ? nearest(id, names) : names[0];
}

function listIds(objects: readonly AlpObject[], wanted: string | undefined): string[] {
  const ids: string[] = [];
  for (const { id, type } of objects)
    if (id !== undefined && (wanted ?? type) === type && isId(id)) ids.push(id);
  return ids;
}
