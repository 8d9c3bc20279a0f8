import {
  blockShape,
  COMMON_FIELDS,
  CORE_TYPES,
  describeType,
  type Field,
  getDoc,
  getMeanings,
  keyShape,
  type ObjectType,
  STATUS_MARKERS,
  TYPE_GROUPS,
  UNCHECKED_TYPES,
  type ValueType,
} from '../../../lib/alp';
import { type Files, PORTABILITY_ROUTE, quoteAll, typeRoute } from '../../../lib/core';
import { EXAMPLE_PATH } from '../../../lib/examples';
import { type Page, type Part, type Prediction, type Term, TYPES_ROUTE } from '../../_reference/page';
import { listPortableCodes } from '../../_reference/portable-codes';
import { readParts } from './parts';
import {
  type FormSupport,
  getTypeSupport,
  listParents,
  predictNesting,
  type TypeSupport,
} from './type-support';
import { code, linkTo, listMeanings, mark, markSubject, passage, table } from './writing';

const ID_RULES = {
  required: 'Required',
  optional: 'Optional',
  'optional-when-nested': 'Required, except when nested',
};

export function buildTypeIndex(): Part[] {
  const groups = Object.entries(TYPE_GROUPS).map(([title, types]) => {
    const rows = types.map((type) => [
      linkTo(`@${type.name}`),
      withMark(getDoc(type), getTypeSupport(type).block),
    ]);
    return passage(`## ${title}`, table(['Type', 'What it is'], rows));
  });
  return [
    ...groups,
    passage(
      '## Types without published fields',
      'The reference implementation names these, and the specification does not describe them. Each needs an id, and only the portable profile checks more.',
      UNCHECKED_TYPES.map((type) => withMark(linkTo(`@${type.name}`), getTypeSupport(type).block)).join(', '),
    ),
  ];
}

/** `notes` is the contents of `fixtures/reference/types`. */
export function buildTypePages(notes: Files): Page[] {
  return [...CORE_TYPES.values()].map((type) => {
    const { name } = type;
    const written = notes[`${name}.md`];
    const { example, gap } = getTypeSupport(type).block;
    const files = { [EXAMPLE_PATH]: example };
    const bare: Part = {
      kind: 'example',
      files,
      problems: [],
      unportable: gap && listPortableCodes({ files }),
    };
    return {
      route: typeRoute(name),
      title: `@${name}`,
      summary: getDoc(type),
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

function describePlacement(type: ObjectType): string {
  const { homes, nests, nestedOnly, idRule, defaultId } = type;
  const parents = listParents(type).map((parent) => ({ name: parent.name, ...predictNesting(parent, type) }));
  const children = nests.flatMap((name) => {
    const child = CORE_TYPES.get(name);
    return child ? { name, ...predictNesting(type, child) } : [];
  });
  const home = homes.map((path) => code(`.alp/${path}`)).join(' or ') || 'Any file';
  return [
    `- **Home:** ${nestedOnly ? 'Only inside another block' : home}`,
    `- **Id:** ${ID_RULES[idRule]}${defaultId ? `; it defaults to ${code(defaultId)}` : ''}`,
    parents.length > 0 && `- **May stand in:** ${describeNestings(parents, (names) => `it in ${names}`)}`,
    nests.length > 0 && `- **May hold:** ${describeNestings(children, (names) => `a nested ${names}`)}`,
    `- **[Portability](${PORTABILITY_ROUTE}):** ${describeSupport(getTypeSupport(type))}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Links each type, and then marks those whose nesting is not portable. */
function describeNestings(
  nestings: readonly (Prediction & { name: string })[],
  toSubject: (names: string) => string,
): string {
  const codes = new Set(nestings.flatMap(({ gap }) => gap?.code ?? []));
  const marks = [...codes].map((found) => {
    const names = nestings.filter(({ gap }) => gap?.code === found).map(({ name }) => `@${name}`);
    return `${mark(found)} ${toSubject(quoteAll(names, 'or'))}`;
  });
  return [nestings.map(({ name }) => linkTo(`@${name}`)).join(', '), ...marks].join('. ');
}

function withMark(markdown: string, { gap }: Prediction): string {
  return gap ? `${markdown} ${mark(gap.code)}` : markdown;
}

function describeSupport({ block: { gap }, fields, items }: TypeSupport): string {
  if (gap) return `${mark(gap.code)} its smallest block. ${gap.problem} ${gap.remedy}`;
  return `The official tools accept this type${fields.size + items.length > 0 ? ', except as marked on this page' : ''}.`;
}

function markForms(forms: readonly FormSupport[] = []): string {
  return forms
    .map(({ label = 'every value that the specification allows here', gap }) => markSubject(label, gap))
    .join('\n\n');
}

function buildFieldParts(type: ObjectType): Part[] {
  const { name, fields, nests, items, needsOneOf } = type;
  const support = getTypeSupport(type);
  const toTerms = (entries: readonly [string, Field][]): Part => ({
    kind: 'terms',
    terms: entries.map(([key, field]) => toTerm(key, field, '', support)),
  });
  if (items) {
    return [
      passage(
        '## Items',
        `Each item is ${summarizeType(items)}.`,
        describeValues(items),
        markForms(support.items),
      ),
      { kind: 'terms', terms: listInnerTerms(items, '', support) },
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
  const unpublished = [...support.fields].flatMap(([key, forms]) =>
    type.origin === 'unchecked' && !fields.has(key)
      ? forms.map(({ label, gap }) => `- ${markSubject(label ? `${label} in ${code(key)}` : code(key), gap)}`)
      : [],
  );
  const note = needsOneOf && `At least one of ${quoteAll(needsOneOf, 'and')} must be set.`;
  return [
    ...(own.length > 0 ? [passage('## Fields', note), toTerms(own)] : []),
    ...(unpublished.length > 0 ? [passage('## Fields of the official schema', unpublished.join('\n'))] : []),
    passage('## Common fields', 'Every object may have these.'),
    toTerms(common),
  ];
}

function toTerm(name: string, field: Field, prefix: string, support: TypeSupport): Term {
  const { type, required } = field;
  return {
    id: prefix + name,
    name,
    facts: `${summarizeType(type)}${required ? ' · **required**' : ''}`,
    doc: `${getDoc(field)}\n\n${describeValues(type)}`,
    support: markForms(support.fields.get(prefix + name)),
    inner: listInnerTerms(type, `${prefix}${name}.`, support),
  };
}

function listInnerTerms(type: ValueType, prefix: string, support: TypeSupport): Term[] {
  const item = getItemType(type);
  const fields = item.kind === 'Map' ? [...(item.fields ?? [])] : [];
  return fields.map(([name, field]) => toTerm(name, field, prefix, support));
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
  if (item.kind === 'Enum') return listMeanings(getMeanings(item.values));
  if (item.kind !== 'Status') return '';
  return listMeanings([...STATUS_MARKERS].map(([marker, { name }]) => [marker, name]));
}

function getItemType(type: ValueType): ValueType {
  return (type.kind === 'List' && type.item) || type;
}
