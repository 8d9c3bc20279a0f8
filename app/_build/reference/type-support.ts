import { CORE_TYPES, type ObjectType, type ValueType } from '../../../lib/alp';
import { memoized } from '../../../lib/core';
import { OFFICIAL_SCHEMAS } from '../../../lib/portable';
import type { Prediction } from '../../_reference/page';
import { predict } from './prediction';
import { type Form, indent, listForms, listItemForms, toValueType } from './value-forms';

/** A form that the official parser rejects or misreads. Without a label, it stands for every form. */
export interface FormSupport extends Required<Prediction> {
  label?: string;
}

/** What the official parser does with a type, found by running the rules on examples that are made from its schema. */
export interface TypeSupport {
  /** The smallest block that has every required field. */
  block: Prediction;
  /** By key, or by `key.inner` for a key of a map. It is empty when no block of the type is portable. */
  fields: ReadonlyMap<string, FormSupport[]>;
  /** The forms of an item, for a type such as `@verify`. */
  items: FormSupport[];
}

/** The text after each key's colon. */
type Values = Readonly<Record<string, string | undefined>>;

/** A `@timeline` has exactly one of these. */
const SCHEDULES = ['cron', 'at'];

/** The changes to the other fields that an example of a field needs to be valid. */
const COMPANIONS = new Map<string, Values>([
  ['timeline.at', { cron: undefined }],
  ['state.history', { current: ' architecture' }],
]);

export const getTypeSupport = memoized((type: ObjectType): TypeSupport => {
  const parent = type.nestedOnly ? listParents(type)[0] : undefined;
  if (!parent) {
    const block = predict(writeBlock(type, getRequiredValues(type)));
    const isPortable = !predict(writeBlock(type, getPortableValues(type))).gap;
    return { block, fields: new Map(isPortable ? listFieldSupport(type) : []), items: [] };
  }
  const forms = type.items?.kind === 'Map' ? listItemForms(type.name, type.items) : [];
  const items = predictForms(forms, (text) => writeNested(parent, `@${type.name}\n  -${indent(text)}`));
  return { block: predictNesting(parent, type), fields: new Map(), items };
});

export function listParents({ name }: ObjectType): ObjectType[] {
  return [...CORE_TYPES.values()].filter(({ nests }) => nests.includes(name));
}

export function predictNesting(parent: ObjectType, type: ObjectType): Prediction {
  const [item] = type.items ? listItemForms(type.name, type.items) : [];
  const block = item
    ? `@${type.name}\n  -${item.text} Works`
    : writeBlock(type, { ...getPortableValues(type), id: ' inner' }).trimEnd();
  return predict(writeNested(parent, block));
}

function writeNested(parent: ObjectType, block: string): string {
  return `${writeBlock(parent, getPortableValues(parent))}  ${indent(block)}\n`;
}

function writeBlock({ name }: ObjectType, values: Values): string {
  const lines = Object.entries(values).map(([key, text]) => (text ? `  ${key}:${indent(text)}\n` : ''));
  return `@${name}\n${lines.join('')}`;
}

/** For a type without published fields, those of its official schema stand in. */
function listFields({ name, fields, origin }: ObjectType): Map<string, ValueType> {
  const official = origin === 'unchecked' ? [...(OFFICIAL_SCHEMAS.get(name)?.fields ?? [])] : [];
  return new Map([
    ...official.map(([key, demand]) => [key, toValueType(demand)] as const),
    ...[...fields].map(([key, { type }]) => [key, type] as const),
  ]);
}

const getRequiredValues = memoized((type: ObjectType): Values => {
  const { name, fields, needsOneOf = name === 'timeline' ? SCHEDULES : [] } = type;
  const isRequired = (key: string): boolean =>
    fields.get(key)?.required || key === needsOneOf[0] || isOfficiallyRequired(type, key);
  const required = [...listFields(type)].filter(([key]) => isRequired(key));
  return {
    id: ' example',
    ...Object.fromEntries(required.map(([key, of]) => [key, listForms(key, of)[0]?.text])),
  };
});

function isOfficiallyRequired({ name }: ObjectType, key: string): boolean {
  return OFFICIAL_SCHEMAS.get(name)?.required.includes(key) ?? false;
}

/** Leaves out each required field that has no portable form, so that it does not hide what happens to the others. */
const getPortableValues = memoized((type: ObjectType): Values => {
  const required = Object.entries(getRequiredValues(type));
  const base = Object.fromEntries(
    required.filter(([key]) => key === 'id' || isOfficiallyRequired(type, key)),
  );
  const { gap } = predict(writeBlock(type, base));
  return Object.fromEntries(
    required.filter(([key, text]) => gap || !predict(writeBlock(type, { ...base, [key]: text })).gap),
  );
});

function listFieldSupport(type: ObjectType): [string, FormSupport[]][] {
  const support = [...listFields(type), ...listItemFields(type)].flatMap(
    ([key, value]): [string, FormSupport[]][] => {
      const others = { ...getPortableValues(type), ...COMPANIONS.get(`${type.name}.${key}`) };
      const write = (text: string): string => writeBlock(type, { ...others, [key]: text });
      if (value.kind !== 'Map' || !value.fields)
        return [[key, predictForms(key === 'id' ? listIdForms(type) : listForms(key, value), write)]];
      return [...value.fields].map(([inner, field]) => [
        `${key}.${inner}`,
        predictForms(listForms(inner, field.type), (text) => write(`\n  ${inner}:${indent(text)}`)),
      ]);
    },
  );
  return support.filter(([, forms]) => forms.length > 0);
}

/** A nested list, such as `@accept`, may also be written as a property. */
function listItemFields({ nests, fields }: ObjectType): [string, ValueType][] {
  return nests.flatMap((key): [string, ValueType][] => {
    const item = CORE_TYPES.get(key)?.items;
    return item && !fields.has(key) ? [[key, { kind: 'List', item }]] : [];
  });
}

function listIdForms({ idRule }: ObjectType): Form[] {
  return [
    { text: ' example' },
    { label: 'an id with an underscore', text: ' an_example' },
    ...(idRule === 'optional' ? [{ label: 'a block without an id', text: '' }] : []),
  ];
}

function predictForms(forms: readonly Form[], write: (text: string) => string): FormSupport[] {
  const found = forms.flatMap(({ label, text }) => {
    const { example, gap } = predict(write(text));
    return gap ? { label, example, gap } : [];
  });
  const [first] = found;
  const isUniform = found.length === forms.length && found.every(({ gap }) => gap.code === first?.gap.code);
  return first && isUniform ? [{ ...first, label: undefined }] : found;
}
