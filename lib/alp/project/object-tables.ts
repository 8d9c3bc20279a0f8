import { cached, NONE, type Renumbering, read } from '../../core';
import type { AlpObject, Model } from '../model';

// Rules run at every keystroke, and reading every object is slow. So what they ask of each object is kept in a table of
// bytes, and the next analysis asks only the objects that are new.

/** How a list of objects differs from an earlier one. */
export interface Inheritance extends Renumbering {
  /** The indexes of the objects with new `data`. */
  fresh: number[];
}

type Objects = readonly AlpObject[];
type Measure = (object: AlpObject) => number | boolean;

interface Tables {
  own: Map<Measure, Uint8Array>;
  earlier?: { tables: ReadonlyMap<Measure, Uint8Array>; change: Inheritance };
}

const TABLES = new WeakMap<Objects, Tables>();

function getTables(objects: Objects): Tables {
  return cached(TABLES, objects, () => ({ own: new Map() }));
}

/** Lets the tables of `objects` start from those of the list that `change` compares them with. */
export function inheritTables(objects: Objects, earlier: Objects, change: Inheritance): void {
  getTables(objects).earlier = { tables: getTables(earlier).own, change };
}

/**
 * Makes a function that gives a number from 0 to 255 for each of a model's objects. `measure` may read nothing but the
 * object, and none of its offsets.
 */
export function createObjectTable(measure: Measure): (model: Pick<Model, 'objects'>) => Uint8Array {
  return ({ objects }) => {
    const { own, earlier } = getTables(objects);
    return cached(own, measure, () => {
      const table = new Uint8Array(objects.length);
      const known = earlier?.tables.get(measure);
      const fill = (index: number): void => {
        const object = objects[index];
        table[index] = object ? Number(measure(object)) : 0;
      };
      if (earlier && known) {
        copyRenumbered(known, table, earlier.change);
        earlier.change.fresh.forEach(fill);
      } else for (let index = 0; index < objects.length; index++) fill(index);
      return table;
    });
  };
}

function copyRenumbered(from: Uint8Array, to: Uint8Array, { wasAt, keepsNumbers }: Renumbering): void {
  if (keepsNumbers) to.set(from);
  else
    for (let index = 0; index < to.length; index++) {
      const was = read(wasAt, index);
      if (was !== NONE) to[index] = from[was] ?? 0;
    }
}

/** Like `createObjectTable`, for a function that lists the objects that pass a test. */
export function createObjectFilter(
  test: (object: AlpObject) => boolean,
): (model: Pick<Model, 'objects'>) => AlpObject[] {
  const getTable = createObjectTable(test);
  return (model) => listWithValue(model, getTable(model), 1);
}

export function listWithValue(
  { objects }: Pick<Model, 'objects'>,
  table: Uint8Array,
  value: number,
): AlpObject[] {
  const found: AlpObject[] = [];
  for (let index = table.indexOf(value); index !== -1; index = table.indexOf(value, index + 1)) {
    const object = objects[index];
    if (object) found.push(object);
  }
  return found;
}
