// The prose of the schema, for hovers, completion and the reference. It is apart from the tables, so that the checker
// can be downloaded without it.

import { CORE_TYPES } from '../core-types';
import { DIRECTIVES } from '../directives';
import { COMMON_FIELDS } from '../object-type';
import type { EnumType, Field, Fields, ObjectType, ValueType } from '../types';
import { COMMON_DOCS } from './common-fields';
import { CORE_DOCS } from './core-types';
import { DIRECTIVE_VALUES } from './directives';
import type { Docs } from './types';

/** The sentence that explains a type or a field. */
export function getDoc(subject: ObjectType | Field): string {
  const described = ('block' in subject && subject.block) || subject;
  return described.customDoc ?? getIndex().docs.get(described) ?? '';
}

/** Each value of an enum, with what it means. */
export function getMeanings(values: EnumType['values']): ReadonlyMap<string, string> {
  return (
    getIndex().meanings.get(values) ??
    new Map([...values].map((value) => [value, 'A value that the `@type` lists.']))
  );
}

/** Finds the prose of each part of the tables. It throws where the two differ in a name, so they cannot drift apart. */
export class DocIndex {
  readonly docs = new Map<ObjectType | Field, string>();
  readonly meanings = new Map<EnumType['values'], ReadonlyMap<string, string>>();

  addFields(place: string, fields: Fields, docs: Docs): void {
    for (const [name, field, entry] of pairByName(place, fields, docs)) {
      const [doc, inner] = typeof entry === 'string' ? [entry] : entry;
      this.docs.set(field, doc);
      this.addValue(`${place}.${name}`, field.type, inner);
    }
  }

  addValue(place: string, type: ValueType, docs: Docs = {}): void {
    if (type.kind === 'List' && type.item) this.addValue(place, type.item, docs);
    else if (type.kind === 'Enum') {
      const pairs = pairByName(place, new Map(type.values.entries()), docs);
      this.meanings.set(type.values, new Map(pairs.map(([value, , doc]) => [value, String(doc)])));
    } else this.addFields(place, (type.kind === 'Map' && type.fields) || new Map(), docs);
  }
}

let index: DocIndex | undefined;

function getIndex(): DocIndex {
  index ??= buildIndex();
  return index;
}

function buildIndex(): DocIndex {
  const built = new DocIndex();
  built.addFields('the common fields', COMMON_FIELDS, COMMON_DOCS);
  for (const [name, type, { doc, fields = {} }] of pairByName('the types', CORE_TYPES, CORE_DOCS)) {
    built.docs.set(type, doc);
    const own = [...type.fields].filter(([key, field]) => field !== COMMON_FIELDS.get(key));
    built.addFields(`@${name}`, new Map(own), fields);
  }
  const withValues = [...DIRECTIVES].filter(([, { type }]) => type.kind === 'Enum');
  for (const [name, { type }, docs] of pairByName('the directives', new Map(withValues), DIRECTIVE_VALUES))
    built.addValue(`!${name}`, type, docs);
  return built;
}

function pairByName<Part, Doc>(
  place: string,
  parts: ReadonlyMap<string, Part>,
  docs: Readonly<Record<string, Doc>>,
): [name: string, part: Part, doc: Doc][] {
  const stray = Object.keys(docs).find((name) => !parts.has(name));
  if (stray !== undefined)
    throw new Error(`The schema's docs explain \`${stray}\` in ${place}, which has none.`);
  return [...parts].map(([name, part]) => {
    const doc = docs[name];
    if (doc === undefined) throw new Error(`The schema's docs do not explain \`${name}\` in ${place}.`);
    return [name, part, doc];
  });
}
