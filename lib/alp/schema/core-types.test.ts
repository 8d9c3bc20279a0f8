import { expect, test } from 'vitest';
import { CORE_TYPES } from './core-types';
import { DIRECTIVES } from './directives';
import { getDoc, getMeanings } from './docs/lookup';
import { STANDARD_FILES } from './files';
import { COMMON_FIELDS } from './object-type';
import type { ValueType } from './types';

function withInner(type: ValueType | undefined): ValueType[] {
  if (type?.kind === 'List') return [type, ...withInner(type.item)];
  if (type?.kind === 'Map')
    return [type, ...[...(type.fields?.values() ?? [])].flatMap((f) => withInner(f.type))];
  return type ? [type] : [];
}

const types = [...CORE_TYPES.values()];
const described = [...types.flatMap((type) => [...type.fields.values()]), ...DIRECTIVES.values()];
const values = [...described.map((field) => field.type), ...types.map((type) => type.items)].flatMap(
  withInner,
);

test('every type that the tables name exists', () => {
  const targets = values.flatMap((value) => (value.kind === 'Ref' ? (value.target ?? []) : []));
  const named = [...targets, ...types.flatMap((type) => type.nests)];
  expect(named.filter((name) => !CORE_TYPES.has(name))).toEqual([]);
});

test('every home is a standard file', () => {
  const paths = STANDARD_FILES.map((file) => file.path);
  expect(types.flatMap((type) => type.homes).filter((home) => !paths.includes(home))).toEqual([]);
});

test('standard files are listed in load order', () => {
  const steps = STANDARD_FILES.map((file) => file.step);
  expect(steps).toEqual([...steps].sort((a, b) => a - b));
});

test('a type that is only ever nested has a parent', () => {
  const nested = types.flatMap((type) => type.nests);
  expect(types.filter((type) => type.nestedOnly && !nested.includes(type.name))).toEqual([]);
});

test.each(types)('@$name has the common fields, with id first and left to its rule', ({ fields }) => {
  expect([...fields.keys()]).toEqual(expect.arrayContaining([...COMMON_FIELDS.keys()]));
  expect([...fields][0]).toMatchObject(['id', { required: false }]);
});

test('every type, field, directive and enum value is explained in one sentence', () => {
  const inner = values.flatMap((value) => {
    if (value.kind === 'Enum') return [...getMeanings(value.values).values()];
    return value.kind === 'Map' ? [...(value.fields?.values() ?? [])].map(getDoc) : [];
  });
  const docs = [...[...types, ...described].map((part) => part.doc ?? getDoc(part)), ...inner];
  expect(docs.filter((doc) => !/^[A-Z`].*\.$/.test(doc) || doc.includes('. '))).toEqual([]);
});
