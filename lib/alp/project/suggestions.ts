import { cached, nearest } from '../../core';
import type { AlpObject, Project, Reference, UnlinkedModel } from '../model';
import { isId } from '../objects/identity';
import { getObjects } from './queries';

/** The ids of one type in a project, and the suggestions found so far, which later analyses reuse. */
interface Pool {
  ids: string[];
  answers: Map<string, string | undefined>;
}

/** Finds the id that a dangling reference most likely means. It stays valid until an id changes. */
export class IdSuggester {
  readonly #pools = new Map<Project, Map<string | undefined, Pool>>();

  suggest(
    model: UnlinkedModel,
    projects: readonly Project[],
    { id, expects }: Reference,
  ): string | undefined {
    const closest = projects.flatMap((project) => {
      const pools = cached(this.#pools, project, () => new Map());
      const { ids, answers } = cached(pools, expects, () => ({
        ids: listIds(getObjects(model, project), expects),
        answers: new Map(),
      }));
      if (!answers.has(id)) answers.set(id, nearest(id, ids));
      return answers.get(id) ?? [];
    });
    return closest.length > 1 ? nearest(id, closest) : closest[0];
  }
}

function listIds(objects: readonly AlpObject[], wanted: string | undefined): string[] {
  const ids: string[] = [];
  for (const { id, type } of objects)
    if (id !== undefined && (wanted ?? type) === type && isId(id)) ids.push(id);
  return ids;
}
