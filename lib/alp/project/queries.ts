import { cached, type JsonObject, memoized, NONE } from '../../core';
import type { AlpObject, LinkedModel, Model, Project, Reference, UnlinkedModel } from '../model';
import { CORE_TYPES } from '../schema/core-types';
import { createObjectTable, listWithValue } from './object-tables';

// Analyses share objects, so facts that an edit to another file can change are looked up in the model.

type IndexedModel = Pick<Model, 'files' | 'objects' | 'ids'>;

// An unchanged file keeps its list of objects, so the list is numbered only once.
const getPositions = memoized((objects: readonly AlpObject[]) => {
  const positions = new Map<JsonObject, number>();
  for (const { data } of objects) positions.set(data, positions.size);
  return positions;
});

/** Returns an object's index in the model's `objects`, or `NONE` when it is not one of them. */
export function getIndex(model: IndexedModel, object: AlpObject): number {
  const index = findCounterpart(model, object);
  return index !== NONE && model.objects[index] === object ? index : NONE;
}

/**
 * Finds the index of what an object of any model may be in this one: the only object with its id, or else the one with
 * its `data`.
 */
export function findCounterpart(
  { files, ids }: IndexedModel,
  { id, project, file: path, data }: AlpObject,
): number {
  const only = id === undefined ? NONE : ids.findOnly(project, id);
  if (only !== NONE || (id !== undefined && !ids.find(project, id))) return only;
  const file = files.get(path);
  const position = file && getPositions(file.objects).get(data);
  return file && position !== undefined ? file.firstIndex + position : NONE;
}

const groupByProject = memoized(({ files }: UnlinkedModel) => {
  const groups = new Map<Project, AlpObject[]>();
  for (const { project, objects } of files.values()) {
    const group = cached(groups, project, () => []);
    for (const object of objects) group.push(object);
  }
  return groups;
});

/** A project's part of the model's `objects`. */
export function getObjects(model: UnlinkedModel, project: Project | undefined): readonly AlpObject[] {
  return (project && groupByProject(model).get(project)) ?? [];
}

/** The first object of each type that has the id in a project. */
export function findById(
  { ids }: LinkedModel,
  project: Project | undefined,
  id: string,
): readonly AlpObject[] {
  return (project && ids.find(project, id)) ?? [];
}

/** The object that one of `object`'s references means. */
export function findTarget(
  model: LinkedModel,
  object: AlpObject,
  reference: Pick<Reference, 'position'>,
): AlpObject | undefined {
  const index = getIndex(model, object);
  return index === NONE ? undefined : model.objects[getTargetIndex(model, index, reference)];
}

/** Like `findTarget`, from the index of the object to that of the target, or `NONE`. */
export function getTargetIndex(
  { targets }: LinkedModel,
  index: number,
  { position }: Pick<Reference, 'position'>,
): number {
  return targets.at(index, position);
}

const CUSTOM = 0;
const TYPE_NUMBERS = new Map([...CORE_TYPES.keys()].map((type, index) => [type, index + 1]));
const getTypeNumbers = createObjectTable(({ type }) => TYPE_NUMBERS.get(type) ?? CUSTOM);

const getGroups = memoized((_: Model) => new Map<number, Map<string, AlpObject[]>>());

/** Lists objects in load and source order. It reads no object of another built-in type. */
export function getObjectsByType(model: Model, type: string): readonly AlpObject[] {
  const number = TYPE_NUMBERS.get(type) ?? CUSTOM;
  const groups = cached(getGroups(model), number, () => {
    const byType = new Map<string, AlpObject[]>();
    for (const object of listWithValue(model, getTypeNumbers(model), number))
      cached(byType, object.type, () => []).push(object);
    return byType;
  });
  return groups.get(type) ?? [];
}
