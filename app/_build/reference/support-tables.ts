import { COMMON_FIELDS, CORE_TYPES, DIRECTIVES, type ObjectType } from '../../../lib/alp';
import { cached, count } from '../../../lib/core';
import type { Part, SupportRow } from '../../_reference/page';
import { CONSTRUCTS } from './constructs';
import { listDirectiveSupport } from './directive-support';
import type { Inserts } from './parts';
import { predict } from './prediction';
import { type FormSupport, getTypeSupport, listParents, predictNesting } from './type-support';
import { code, passage } from './writing';

const supportTable = (subject: string, rows: SupportRow[]): Part => ({ kind: 'support', subject, rows });
const listTypes = (): ObjectType[] => [...CORE_TYPES.values()];

/** The tables of the page on portability. */
export const SUPPORT_INSERTS: Inserts = {
  'portable-constructs': () =>
    Object.entries(CONSTRUCTS).flatMap(([group, constructs]) => {
      const rows = Object.entries(constructs).map(([written, example]) => ({ written, ...predict(example) }));
      return [passage(`### ${group}`), supportTable('Written', rows)];
    }),
  'portable-directives': () => {
    const rows = [...DIRECTIVES.keys()].flatMap((name) =>
      listDirectiveSupport(name).map(({ label, ...rest }) => ({
        written: `${code(`!${name}`)} ${label}`,
        ...rest,
      })),
    );
    return [supportTable('Directive', rows)];
  },
  'portable-types': () => {
    const rows = listTypes().map((type) => ({
      written: code(`@${type.name}`),
      ...getTypeSupport(type).block,
    }));
    return [supportTable('Type', rows)];
  },
  'portable-nestings': () => {
    const rows = listTypes().flatMap((type) =>
      listParents(type).map((parent) => ({
        written: `${code(`@${type.name}`)} in ${code(`@${parent.name}`)}`,
        ...predictNesting(parent, type),
      })),
    );
    return [supportTable('Nesting', rows)];
  },
  'portable-fields': () => [supportTable('Field', listFieldRows())],
};

function listFieldRows(): SupportRow[] {
  const toRow = (subject: string, { label, ...rest }: FormSupport): SupportRow => ({
    written: label ? `${subject}: ${label}` : subject,
    ...rest,
  });
  const own: SupportRow[] = [];
  // A field that every type has gets one row for each form, with the number of types in which that form fails.
  const common = new Map<string, { key: string; form: FormSupport; types: string[] }>();
  for (const type of listTypes()) {
    const name = code(`@${type.name}`);
    const { fields, items } = getTypeSupport(type);
    own.push(...items.map((form) => toRow(name, form)));
    for (const [key, forms] of fields)
      for (const form of forms) {
        if (!COMMON_FIELDS.has(key)) own.push(toRow(`${code(key)} of ${name}`, form));
        else cached(common, `${key} ${form.label}`, () => ({ key, form, types: [] })).types.push(name);
      }
  }
  const shared = [...common.values()].map(({ key, form, types }) =>
    toRow(`${code(key)} of ${types.length === 1 ? types[0] : count(types.length, 'type')}`, form),
  );
  return [...shared, ...own];
}
