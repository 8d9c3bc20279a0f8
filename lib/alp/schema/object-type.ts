import { DATE_TIME, type FieldTable, LIST, optional, STRING, toFieldMap } from './builders';
import { PRIORITY } from './enums';
import type { Field, Fields, ObjectType } from './types';

const ID = optional(STRING);

export const COMMON_FIELDS: Fields = toFieldMap({
  id: ID,
  name: optional(STRING),
  description: optional(STRING),
  version: optional(STRING),
  created: optional(DATE_TIME),
  updated: optional(DATE_TIME),
  tags: optional(LIST),
  priority: optional(PRIORITY),
});

type Definition = Partial<Omit<ObjectType, 'name' | 'fields'>> & { fields?: FieldTable };

/** Builds a type whose fields are in display order: `id`, the type's own, then the other common ones. */
export function objectType(name: string, { fields: own = {}, ...rest }: Definition = {}): ObjectType {
  const fields = new Map([['id', ID], ...toFieldMap(own)]);
  for (const [key, field] of COMMON_FIELDS) if (!fields.has(key)) fields.set(key, field);
  return {
    name,
    fields,
    idRule: 'required',
    homes: [],
    nests: [],
    nestedOnly: false,
    origin: 'core',
    ...rest,
  };
}

/** Lists the fields that a block must set, apart from its id. Of alternative fields, the first is listed. */
export function listRequiredFields({ fields, needsOneOf }: ObjectType): [string, Field][] {
  return [...fields].filter(([name, field]) => field.required || name === needsOneOf?.[0]);
}
