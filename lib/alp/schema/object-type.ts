import { DATE_TIME, type FieldTable, LIST, optional, STRING, toFieldMap } from './builders';
import { PRIORITY } from './enums';
import type { Field, Fields, ObjectType } from './types';

const ID = optional(STRING, 'What references call this object: lowercase, and unique within its type.');

export const COMMON_FIELDS: Fields = toFieldMap({
  id: ID,
  name: optional(STRING, 'A short title for people to read.'),
  description: optional(STRING, 'What this is, in as many words as a reader needs.'),
  version: optional(STRING, 'The version of this object, such as `1.2.0`.'),
  created: optional(DATE_TIME, 'When this object was first written.'),
  updated: optional(DATE_TIME, 'When this object last changed.'),
  tags: optional(LIST, 'Labels of your own choosing, to filter by.'),
  priority: optional(PRIORITY, 'How soon this deserves attention, next to others of its kind.'),
});

type Definition = Pick<ObjectType, 'doc'> &
  Partial<Omit<ObjectType, 'name' | 'fields'>> & { fields?: FieldTable };

/** Builds a type whose fields are in display order: `id`, the type's own, then the other common ones. */
export function objectType(name: string, { fields: own = {}, ...rest }: Definition): ObjectType {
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
