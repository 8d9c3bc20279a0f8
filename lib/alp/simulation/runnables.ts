import { type Location, quote, quoteAll } from '../../core';
import { getObjectLabel, toObjectLink } from '../engines/places';
import type { AlpObject, Model } from '../model';
import { getObjectsByType } from '../project/queries';
import { SimulationError } from './error';
import { suggestName } from './failures';

/** A workflow or a task that can be run. The whole project can always be run too. */
export interface Runnable {
  kind: 'workflow' | 'task';
  /** What `workflow` or `task` takes: the id, or `project::id` in a member of a workspace. */
  id: string;
  name: string | undefined;
  place: Location;
}

const MAX_LISTED_MATCHES = 5;

export function listRunnables(model: Model): Runnable[] {
  return (['workflow', 'task'] as const).flatMap((kind) =>
    listIdentified(model, kind).map((object) => {
      const { label, place } = toObjectLink(model, object);
      const { name } = object.data;
      return { kind, id: label, name: typeof name === 'string' ? name : undefined, place };
    }),
  );
}

/** Finds a workflow or task by `project::id`, or by an id that is unique in the covered files or else in the tree. */
export function findRunnable(
  model: Model,
  kind: Runnable['kind'],
  id: string,
  covers: (file: string) => boolean,
): AlpObject {
  const objects = listIdentified(model, kind);
  const matches = objects.filter((object) => object.id === id || `${object.project.id}::${object.id}` === id);
  const covered = matches.filter(({ file }) => covers(file));
  const near = covered.length > 0 ? covered : matches;
  const exact = near.filter((object) => getObjectLabel(object) === id);
  const found = exact.length > 0 ? exact : near;
  const [first, second] = found;
  if (first && !second) return first;
  if (first) {
    const some = found.slice(0, MAX_LISTED_MATCHES);
    const advice =
      exact.length > 0
        ? `Run it from only one of ${quoteAll(
            some.map(({ file }) => file),
            'and',
          )}.`
        : `Write ${quoteAll(
            some.map((object) => getObjectLabel(object)),
            'or',
          )}.`;
    throw new SimulationError('unknown-id', `More than one ${kind} has the id ${quote(id)}. ${advice}`);
  }
  const other = kind === 'task' ? 'workflow' : 'task';
  const names = objects.map((object) => (id.includes('::') ? getObjectLabel(object) : (object.id ?? '')));
  const advice = listIdentified(model, other).some((object) => object.id === id)
    ? `It is the id of a ${other}.`
    : suggestName(id, [...new Set(names)], `These files have no ${kind}.`);
  throw new SimulationError('unknown-id', `No ${kind} has the id ${quote(id)}. ${advice}`);
}

function listIdentified(model: Model, kind: Runnable['kind']): AlpObject[] {
  return getObjectsByType(model, kind).filter(({ id }) => id !== undefined);
}
