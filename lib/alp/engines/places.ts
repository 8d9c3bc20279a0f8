import type { Location, Span } from '../../core';
import type { AlpObject, Model, Project } from '../model';
import { getMarkerSpan, locate } from '../objects/locate';
import { getIndex } from '../project/queries';

/** Identifies an object in plain data, which a worker can send to the page. */
export interface ObjectLink {
  /** The object's index in the model's `objects`. */
  index: number;
  type: string;
  /** The id, or `project::id` in a member of a workspace. */
  label: string;
  place: Location;
}

export function toObjectLink(model: Model, object: AlpObject): ObjectLink {
  const place = getSpanLocation(model, object, getMarkerSpan(object));
  return { index: getIndex(model, object), type: object.type, label: getObjectLabel(object), place };
}

/** Names an object as a reference in the project `from` would. */
export function getObjectLabel({ id, type, project }: AlpObject, from?: Project): string {
  const isForeign = from ? project !== from && project !== from.workspace : project.workspace !== undefined;
  return `${isForeign && project.id ? `${project.id}::` : ''}${id ?? `@${type}`}`;
}

/** Where the value at a path in an object's data is written. */
export function getValueLocation(model: Model, object: AlpObject, ...path: (string | number)[]): Location {
  return getSpanLocation(model, object, locate(object, ...path));
}

export function getSpanLocation(model: Model, { file }: AlpObject, span: Span): Location {
  const source = model.files.get(file);
  if (!source) throw new Error(`${file} is not part of this model.`);
  return { file, ...source.lines.range(span) };
}
