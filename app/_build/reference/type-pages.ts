import {
  blockShape,
  COMMON_FIELDS,
  CORE_TYPES,
  describeType,
  type Field,
  keyShape,
  type ObjectType,
  STATUS_MARKERS,
  TYPE_GROUPS,
  UNCHECKED_TYPES,
  type ValueType,
} from '../../../lib/alp';
import { type Files, quoteAll, typeRoute } from '../../../lib/core';
import { type Page, type Part, type Term, TYPES_ROUTE } from '../../_reference/page';
import { readParts } from './parts';
import { code, linkTo, listMeanings, passage, table } from './writing';

const ID_RULES = {
  required: 'Required',
  optional: 'Optional',
  'optional-when-nested': 'Required, except when nested',
};

export function buildTypeIndex(): Part[] {
  const groups = Object.entries(TYPE_GROUPS).map(([title, types]) => {
    const rows = types.map(({ name, doc }) => [linkTo(`@${name}`), doc]);
    return passage(`## ${title}`, table(['Type', 'What it is'], rows));
  });
  return [
    ...groups,
    passage(
      '## Types without published fields',
      'The reference implementation accepts these, and the specification does not describe them. Each needs an id, and nothing else is checked.',
      links(UNCHECKED_TYPES.map(({ name }) => name)),
    ),
  ];
}

/** `notes` is the contents of `fixtures/reference/types`. */
export function buildTypePages(notes: Files): Page[] {
  return [...CORE_TYPES.values()].map((type) => {
    const { name, doc } = type;
    const written = notes[`${name}.md`];
    const bare: Part = { kind: 'example', files: { 'example.alp': `@${name} example\n` }, problems: [] };
    return {
      route: typeRoute(name),
      title: `@${name}`,
      summary: doc,
      parent: TYPES_ROUTE,
      parts: [
        passage(describePlacement(type)),
        passage('## Example'),
        ...(written === undefined ? [bare] : readParts(written)),
        ...buildFieldParts(type),
      ],
    };
  });
}

function describePlacement({ name, homes, nests, nestedOnly, idRule, defaultId }: ObjectType): string {
  const parents = [...CORE_TYPES.values()].filter((parent) => parent.nests.includes(name));
  const home = homes.map((path) => code(`.alp/${path}`)).join(' or ') || 'Any file';
  return [
    `- **Home:** ${nestedOnly ? 'Only inside another block' : home}`,
    `- **Id:** ${ID_RULES[idRule]}${defaultId ? `; it defaults to ${code(defaultId)}` : ''}`,
    parents.length > 0 && `- **May stand in:** ${links(parents.map((parent) => parent.name))}`,
    nests.length > 0 && `- **May hold:** ${links(nests)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function buildFieldParts({ name, fields, nests, items, needsOneOf }: ObjectType): Part[] {
  if (items) {
    return [
      passage('## Items', `Each item is ${summarizeType(items)}.`, describeValues(items)),
      { kind: 'terms', terms: listInnerTerms(items, '') },
    ];
  }
  const isCommon = ([key, field]: [string, Field]) => COMMON_FIELDS.get(key) === field;
  // A nested list, such as `@accept`, may also be written as a property.
  const lists = nests.flatMap((key): [string, Field][] => {
    const { field } = keyShape(CORE_TYPES, blockShape(CORE_TYPES, name), key);
    return field && !fields.has(key) ? [[key, field]] : [];
  });
  const own = [...fields, ...lists].filter((entry) => !isCommon(entry));
  const common = [...fields].filter(isCommon);
  const note = needsOneOf && `At least one of ${quoteAll(needsOneOf, 'and')} must be set.`;
  return [
    ...(own.length > 0 ? [passage('## Fields', note), toTerms(own)] : []),
    passage('## Common fields', 'Every object may have these.'),
    toTerms(common),
  ];
}

function toTerms(fields: readonly [string, Field][]): Part {
  return { kind: 'terms', terms: fields.map(([name, field]) => toTerm(name, field, '')) };
}

function toTerm(name: string, { type, required, doc }: Field, prefix: string): Term {
  return {
    id: prefix + name,
    name,
    facts: `${summarizeType(type)}${required ? ' · **required**' : ''}`,
    doc: `${doc}\n\n${describeValues(type)}`,
    inner: listInnerTerms(type, `${prefix}${name}.`),
  };
}

function listInnerTerms(type: ValueType, prefix: string): Term[] {
  const item = getItemType(type);
  const fields = item.kind === 'Map' ? [...(item.fields ?? [])] : [];
  return fields.map(([name, field]) => toTerm(name, field, prefix));
}

/** Describes a type in words, linking a reference's target. `describeValues` lists an enum's values. */
export function summarizeType(type: ValueType): string {
  return describeType(type)
    .replace(/Enum\[[^\]]*\]/, 'Enum')
    .replace(/[[\]*]/g, '\\$&')
    .replace(/(?<=→ )[\w-]+/, (target) => `[${target}](${typeRoute(target)})`);
}

export function describeValues(type: ValueType): string {
  const item = getItemType(type);
  if (item.kind === 'Enum') return listMeanings(item.values);
  if (item.kind !== 'Status') return '';
  return listMeanings([...STATUS_MARKERS].map(([marker, { name }]) => [marker, name]));
}

function getItemType(type: ValueType): ValueType {
  return (type.kind === 'List' && type.item) || type;
}

function links(types: readonly string[]): string {
  return types.map((name) => linkTo(`@${name}`)).join(', ');
}
