import { cached, isJsonObject, type Json, type JsonObject, type Location, memoized } from '../../core';
import { findFieldTargets, listCheckTexts, toJsonList } from '../engines/fields';
import { getValueLocation } from '../engines/places';
import type { AlpObject, Model } from '../model';
import { getObjectsByType } from '../project/queries';
import type { Failable } from './failures';

export interface Check extends Failable {
  type: string;
  required: boolean;
  /** Where `required` is written, or else the check. */
  requiredPlace: Location;
}

const getVerifications = memoized((model: Model) => {
  const byTarget = new Map<AlpObject, AlpObject[]>();
  for (const check of getObjectsByType(model, 'verification'))
    for (const target of new Set([check.parent, ...findFieldTargets(model, check, 'scope')]))
      if (target) cached(byTarget, target, () => []).push(check);
  return byTarget;
});

/** Lists a task's `verify` items, then the `@verification`s that are nested in it or scoped to it. */
export function listChecks(model: Model, task: AlpObject): Check[] {
  const read = (item: Json, holder: AlpObject, ...path: (string | number)[]): Check[] => {
    const fields: JsonObject = isJsonObject(item) ? item : { command: item };
    const { command, type, required } = fields;
    const texts = listCheckTexts(item);
    const [name] = texts;
    if (name === undefined) return [];
    const place = getValueLocation(model, holder, ...path, command ? 'command' : 'check');
    return [
      {
        kind: 'check',
        name,
        names: texts,
        place,
        type: typeof type === 'string' ? type : 'custom',
        required: required !== false,
        requiredPlace: required === undefined ? place : getValueLocation(model, holder, ...path, 'required'),
      },
    ];
  };
  return [
    ...toJsonList(task.data.verify).flatMap((item, index) => read(item, task, 'verify', index)),
    ...(getVerifications(model).get(task) ?? []).flatMap((check) => read(check.data, check)),
  ];
}
