import { COMMON_FIELDS, CORE_TYPES, DIRECTIVES, type ObjectType, type ValueType } from '../../alp';
import { PROPERTY_TYPES } from '../../alp/schema/property-types';
import { BOM, cached } from '../../core';
import { OFFICIAL_SCHEMAS } from '../../portable';
import { type Draft, indent, PLAIN_TEXTS, TASK } from './draft';
import { writeCondition } from './expressions';
import { ODD_LISTS, SCALARS, TEXTS } from './spellings';
import { joinEntries, joinItems, writeInterpolation, writeItem, writeValue } from './values';

/** Makes one thing unusual in a file. Each call gives the next of its variants. */
export type Feature = (draft: Draft) => void;

interface Place {
  owner: ObjectType;
  key: string;
  type: ValueType;
}

const HEADS = [
  ...[' #', ' # // note', ' // note\n  id: #', ' #\n  id: #', '', '\n  id: "#"', '\n  id: # // note', '  #'],
  ...[' #', ' #', '\n\n  id: #'],
];
const IDS = ['e_f', 'e_f', 'e_f', 'e-f', 'a1', '1a', '7', 'true', 'null', 'constructor', 'a'.repeat(70)];
const LINE_ENDS = [
  ' // note',
  ' // "a"',
  ' \t',
  '  ',
  '\u200B',
  '\n      // note',
  '\u00A0// note',
  '\n',
  '\n  ',
];
const BETWEEN = [
  ...[
    '// A comment\n',
    '---\n',
    '',
    '\n\n\n',
    '--- // note\n',
    '\t\n',
    '  // A comment\n',
    '//\n',
    '---\n---\n',
  ],
  ...['// é "a\n', '// @task\n'],
];
const FILE_DIRECTIVES = [
  ...['!alp-version: 80.0.0', '!alp-version: 8.0.0 // old', '!agent-mode: manual', '!read-only'],
  ...['!context-scope: full', '!import: "b.alp"', '!deprecated: "Old"'],
];
const BLOCK_DIRECTIVES = [
  ...['!timeout: 4h', '!timeout 4h', '!checkpoint-per-iteration', '!checkpoint-per-iteration:'],
  ...[
    '!context-scope: full',
    '!deprecated: "Old"',
    '!deprecated',
    '!if: true',
    '!if: false',
    '!assert: true',
  ],
];
const BLOCK_LINES = [
  ...['// A comment', '//\tA comment', 'Notes: a', 'my-notes: a', 'step2:\n    - a', 'step2:', 'step2: a'],
  ...['notes:\n    !timeout: 4h', 'constructor: a', '__proto__: a', '_type: goal', 'name: Again'],
];
/** What may follow the marker of a nested block, besides what its type gives. */
const NESTED: Readonly<Record<string, string[]>> = {
  accept: [
    '\n    - [x] Works',
    '\n    - [ ] Fast // note',
    ' // note\n    - [!] Stuck',
    '',
    '\n    !if: true',
  ],
  verify: [
    '\n    - npm test',
    '\n    - "npm run lint"',
    '\n    - command: a',
    '\n    - type: lint\n      command: a',
  ],
  task: [
    '\n    id: inner\n    name: "${ id }"',
    ' inner // note\n    status: [ ]\n    @accept\n      - [ ] Works',
  ],
};
const EMPTY_FILES = ['', '// A comment\n', '\n', '---\n'];
const LIST_LENGTHS = [40, 12, 300, 1_200];
const BLOCK_COUNTS = [2, 3, 2, 3, 2, 3, 12, 120];

/** Lists the features of valid ALP. One with many variants is listed several times, so that it is chosen more often. */
export function listFeatures(): Feature[] {
  const types = [...CORE_TYPES.values()];
  const topLevel = types.filter(({ nestedOnly }) => !nestedOnly);
  const described = topLevel.filter(({ origin }) => origin === 'core');
  const nestings = types.flatMap((parent) => parent.nests.map((name) => ({ parent, name })));
  const places = topLevel.flatMap(listPlaces);
  const declared = places.filter(({ type }) => type.kind !== 'Any');
  const placesByKind = new Map<string, Place[]>();
  const directives = [...DIRECTIVES].filter(([, { setting }]) => setting);
  const propertyTypes = [...PROPERTY_TYPES];

  /** Writes a field of the kind: one of the current block's when it has any, and sometimes one of another type's. */
  const inField =
    (kind: ValueType['kind'], write: (draft: Draft, type: ValueType) => string, isText = false): Feature =>
    (draft) => {
      const fits = ({ key, type }: Place): boolean =>
        type.kind === kind && !PLAIN_TEXTS[key] && !(isText && type.kind === 'List' && type.item);
      const all = cached(placesByKind, `${kind} ${isText}`, () => declared.filter(fits));
      const near = all.filter(({ owner }) => owner === (draft.blocks.length > 0 ? draft.current.type : TASK));
      const isNear = near.length > 0 && !draft.random.oneIn(4);
      const { owner, key, type } = isNear ? draft.random.pick(near) : draft.random.deal(all);
      draft.open(owner);
      draft.set(key, write(draft, type));
    };
  const inEveryField =
    (list: Place[], write: (draft: Draft, type: ValueType, key: string) => string): Feature =>
    (draft) => {
      const { owner, key, type } = draft.random.deal(list, write);
      draft.open(owner);
      draft.set(key, write(draft, type, key));
    };
  const inTextList = (write: (draft: Draft) => string): Feature => inField('List', write, true);
  const kinds = new Set(declared.map(({ type }) => type.kind));
  kinds.delete('String');

  const addNested: Feature = (draft) => {
    const { parent, name } = draft.random.deal(nestings);
    draft.open(parent).lines.push(`@${name}${writeNested(draft, name)}`);
  };
  const addDirective: Feature = (draft) => {
    const [name, { place, type }] = draft.random.deal(directives);
    const line = `!${name}:${writeValue(draft, type)}`;
    if (place === 'block' || (place === 'either' && draft.random.oneIn(2))) draft.current.lines.push(line);
    else addAbove(draft, `${line}\n`);
  };
  const addCustomType: Feature = (draft) => {
    const [name, type] = draft.random.deal(propertyTypes);
    draft.open(CORE_TYPES.get('type') ?? TASK);
    draft.set('properties', joinItems([` { name: size, type: "${name}", required: true }`]));
    draft.open({ ...TASK, name: 'widget', fields: new Map() });
    draft.set('size', draft.writePlainValue(type));
  };

  return [
    ...Object.values(TEXTS).map((group) => inField('String', ({ random }) => random.deal(group))),
    ...Array.from(kinds, (kind) => inField(kind, writeValue)),
    inField('String', writeInterpolation),
    inTextList(() => joinItems([' Two', ' One', ' Three'])),
    inTextList(({ random }) => joinItems([' b', ' a', ' "c d"'].slice(random.below(3)), true)),
    inTextList(({ random }) => random.deal(ODD_LISTS)),
    inTextList(({ random }) =>
      joinItems(Array.from({ length: random.deal(LIST_LENGTHS) }, (_, at) => ` i${at}`)),
    ),
    inField('Map', (draft, type) => joinEntries([draft.writePlainValue(type).trim()], true)),
    ...repeat(
      2,
      inField('String', ({ random }) => random.deal(TEXTS.signs)),
    ),
    ...repeat(3, inField('List', writeValue)),
    ...repeat(4, inEveryField(declared, writePlain)),
    ...repeat(6, inEveryField(places, writeValue)),
    ...repeat(6, (draft) => draft.open(draft.random.deal(topLevel))),
    ...repeat(2, (draft) => fillBlock(draft, draft.random.deal(described))),
    ...repeat(3, addNested),
    addDirective,
    addCustomType,
    addMacro,
    addBlocks,
    addLineEnd,
    addLineEnd,
    (draft) => draft.current.lines.push(draft.random.deal(BLOCK_LINES)),
    (draft) => draft.current.lines.push(draft.random.deal(BLOCK_DIRECTIVES)),
    (draft) => draft.current.lines.push(writeCondition(draft.random)),
    (draft) => addAbove(draft, `${writeCondition(draft.random)}\n`),
    (draft) => addAbove(draft, `${draft.random.deal(FILE_DIRECTIVES)}\n`),
    (draft) => addAbove(draft, draft.random.deal(BETWEEN)),
    (draft) => Object.assign(draft.current, { head: draft.random.deal(HEADS) }),
    renameBlocks,
    (draft) => draft.current.lines.splice(0),
    moveId,
    (draft) =>
      draft.edits.push((text) => (draft.random.oneIn(4) ? draft.random.deal(EMPTY_FILES) : `\n${text}\n\n`)),
    (draft) => draft.edits.push((text) => text.replace(/\r?\n/g, '\r\n')),
    (draft) => draft.edits.push((text) => (text.startsWith(BOM) ? text : BOM + text)),
    (draft) => draft.edits.push((text) => text.trimEnd()),
  ];
}

function repeat(times: number, feature: Feature): Feature[] {
  return Array.from({ length: times }, () => feature);
}

function writePlain(draft: Draft, type: ValueType, key: string): string {
  return PLAIN_TEXTS[key] ?? draft.writePlainValue(type);
}

/** The type's own fields, those that only the official schemas list, and one that nobody declares. */
function listPlaces(owner: ObjectType): Place[] {
  const official = OFFICIAL_SCHEMAS.get(owner.name)?.fields.keys() ?? [];
  return [...new Set([...owner.fields.keys(), ...official, 'notes'])]
    .filter((key) => key !== 'id')
    .map((key) => ({ owner, key, type: owner.fields.get(key)?.type ?? { kind: 'Any' } }));
}

/** Sets every field that is the type's own, so that a fault in a single field shows early. */
function fillBlock(draft: Draft, owner: ObjectType): void {
  draft.open(owner);
  for (const [key, { type, required }] of owner.fields)
    if (!required && !COMMON_FIELDS.has(key)) draft.set(key, writePlain(draft, type, key));
}

function writeNested(draft: Draft, name: string): string {
  const { random } = draft;
  const [type = TASK, spellings] = [CORE_TYPES.get(name), NESTED[name]];
  if (spellings && !random.oneIn(3)) return random.deal(spellings);
  if (type.items) return joinItems([writeItem(draft, type.items)]);
  if (random.oneIn(5)) return '';
  const [key, field] = random.deal([...type.fields].slice(1), type);
  const lines = [
    `id: inner-${name}`,
    ...draft.writeRequiredFields(type).filter((line) => !line.startsWith(`${key}:`)),
    `${key}:${random.oneIn(3) ? writeValue(draft, field.type) : draft.writePlainValue(field.type)}`,
  ];
  return lines.map((line) => `\n    ${indent(line)}`).join('');
}

/** Puts lines above a block, which may be a new one, so that they also stand between blocks. */
function addAbove(draft: Draft, lines: string): void {
  const block = draft.current;
  if (draft.random.oneIn(2)) draft.add(TASK);
  (draft.random.oneIn(2) ? block : draft.random.pick(draft.blocks)).before = lines;
}

function addLineEnd(draft: Draft): void {
  const { lines } = draft.current;
  if (lines.length === 0) lines.push('name: Text');
  lines[draft.random.oneIn(3) ? draft.random.below(lines.length) : lines.length - 1] +=
    draft.random.deal(LINE_ENDS);
}

function addBlocks(draft: Draft): void {
  const other = CORE_TYPES.get('feature') ?? TASK;
  const count = draft.random.deal(BLOCK_COUNTS);
  while (draft.blocks.length < count) draft.add(draft.random.oneIn(3) ? other : TASK);
  // The ids are put out of order, so that a parser that sorts its objects shows it.
  draft.blocks.reverse();
  for (const [index, block] of draft.blocks.entries())
    block.before = block.before.trim() ? block.before : '\n'.repeat(Math.sign(index));
}

function addMacro(draft: Draft): void {
  draft.open(CORE_TYPES.get('macro') ?? TASK);
  draft.set('iterate_over', draft.random.deal(SCALARS.Expression));
  const template = draft.random.deal(SCALARS.Template);
  const isNamed = draft.random.oneIn(3);
  if (isNamed) draft.set('as', ' each');
  draft.set('template', isNamed ? template.replace('item', 'each') : template);
}

function renameBlocks(draft: Draft): void {
  draft.current.id = draft.random.deal(IDS);
  if (draft.current.id !== 'e_f') return;
  // An id with `_` may have a twin with `-`, or another block that refers to it.
  if (draft.random.oneIn(3)) draft.add(draft.current.type).id = 'e-f';
  else draft.add(TASK).lines.push('depends_on:\n    - -> e_f');
}

function moveId({ current }: Draft): void {
  current.head = '';
  current.lines.push(`id: ${current.id}`);
}
