import { isJsonObject, type Json } from '../../core';
import type { AlpObject, Model, Project } from '../model';
import { findTarget, getObjects } from '../project/queries';

// A field that failed its check keeps its value as typed, so these helpers accept any JSON and skip what does not fit.

export function toJsonList(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

export interface TextItem {
  text: string;
  index: number;
}

export function listTextItems(value: Json | undefined): TextItem[] {
  return toJsonList(value).flatMap((text, index) => (typeof text === 'string' ? [{ text, index }] : []));
}

export function isAbsent(value: Json | undefined): value is null | undefined {
  return value === undefined || value === null;
}

/** Lists the `command` and the `check` of a verify item or a `@verification`, without those that are empty. */
export function listCheckTexts(item: Json): string[] {
  return (isJsonObject(item) ? [item.command, item.check] : [item]).flatMap(
    (text) => (text !== undefined && typeof text !== 'object' && String(text).trim()) || [],
  );
}

/**
 * Whether a value is text as its author meant it. A `${ }` that stayed as typed, a `#` comment and quotes that were
 * kept have all been reported, so a rule that judged such text would report one mistake twice.
 */
export function isSettledText(value: Json | undefined): value is string {
  return typeof value === 'string' && !/\$\{|\s#|^["'“‘]/.test(value);
}

const SECONDS = new Map(Object.entries({ s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 }));

export function durationInSeconds(value: Json | undefined): number | undefined {
  const [, amount, unit = ''] =
    /^(\d{1,15}(?:\.\d+)?)([a-z])$/.exec(typeof value === 'string' ? value : '') ?? [];
  const seconds = SECONDS.get(unit);
  return seconds && Number(amount) * seconds;
}

/** What a field's references resolve to. */
export function findFieldTargets(model: Model, object: AlpObject, field: string): AlpObject[] {
  return object.references.flatMap(
    (reference) => (reference.field === field && findTarget(model, object, reference)) || [],
  );
}

/** Lists the objects of a type that apply in a project: its own, then its workspace's. */
export function listApplicable(model: Model, project: Project, type: string): AlpObject[] {
  return [project, project.workspace].flatMap((scope) =>
    getObjects(model, scope).filter((object) => object.type === type),
  );
}
