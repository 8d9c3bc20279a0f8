import { cached, isJsonObject, type JsonObject } from '../../core';
import type { AlpObject } from '../model';
import { CORE_TYPES } from '../schema/core-types';
import { OLD_TYPE_KEYWORD } from '../schema/extension-types';
import { objectType } from '../schema/object-type';
import { parsePropertyType } from '../schema/property-types';
import type { Field, ObjectType, ObjectTypes } from '../schema/types';
import { isLowercaseName } from '../syntax/characters';

export function isFreeTypeName(name: string): boolean {
  // A plugin may define a built-in type that has a name but no checked schema.
  return isLowercaseName(name) && name !== OLD_TYPE_KEYWORD && CORE_TYPES.get(name)?.origin !== 'core';
}

/** Gives equal declarations the same table, so that files built with it need not be built again. */
export class TypeTables {
  /** The tables that this analysis used. Only these pass to the next one, so unused tables are freed. */
  readonly used = new Map<string, ObjectTypes>();

  constructor(private readonly earlier?: TypeTables['used']) {}

  /** Returns the core types and those that `@type` objects declare. Of two with one name, the first wins. */
  tableFor(declarations: readonly AlpObject[]): ObjectTypes {
    if (declarations.length === 0) return CORE_TYPES;
    const key = JSON.stringify(declarations.map(({ data }) => data));
    return cached(this.used, key, () => this.earlier?.get(key) ?? buildTable(declarations));
  }
}

function buildTable(declarations: readonly AlpObject[]): ObjectTypes {
  const table = new Map(CORE_TYPES);
  for (const { data } of declarations) {
    const name = data.type_name;
    if (typeof name === 'string' && isFreeTypeName(name) && table.get(name)?.origin !== 'custom')
      table.set(name, customType(name, data));
  }
  return table;
}

function customType(
  name: string,
  { properties, allowed_nested: nests, description }: JsonObject,
): ObjectType {
  const fields: [string, Field][] = [];
  for (const property of Array.isArray(properties) ? properties : []) {
    if (!isJsonObject(property) || typeof property.name !== 'string' || property.name === 'id') continue;
    const type = (typeof property.type === 'string' && parsePropertyType(property.type)) || { kind: 'Any' };
    const customDoc =
      typeof property.description === 'string' ? property.description : `A property of \`@${name}\`.`;
    fields.push([property.name, { type, required: property.required === true, customDoc }]);
  }
  return objectType(name, {
    customDoc: typeof description === 'string' ? description : 'A custom type.',
    fields: Object.fromEntries(fields),
    nests: Array.isArray(nests)
      ? nests.flatMap((nested) => (typeof nested === 'string' ? [nested.replace(/^@/, '')] : []))
      : [],
    origin: 'custom',
  });
}
