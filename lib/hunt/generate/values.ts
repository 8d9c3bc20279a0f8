import type { ValueType } from '../../alp';
import type { ListType, MapType } from '../../alp/schema/types';
import { type Draft, indent } from './draft';
import { writeExpression } from './expressions';
import { MAP_KEYS, MAP_VALUES, ODD_LISTS, ODD_MAP_VALUES, ODD_MAPS, SCALARS, SHORT_TEXTS } from './spellings';

const TEXT: ValueType = { kind: 'String' };
/** What a field with no declared type may hold. */
const UNTYPED: readonly ValueType[] = [
  ...[TEXT, TEXT, TEXT],
  ...(['Ref', 'Status', 'Map', 'Number', 'Boolean', 'DateTime', 'Duration', 'List'] as const).map((kind) => ({
    kind,
  })),
  { kind: 'List', item: { kind: 'Ref' } },
];

/** Any spelling of a value of the type. */
export function writeValue(draft: Draft, type: ValueType): string {
  const { random } = draft;
  switch (type.kind) {
    case 'String':
      return random.oneIn(9) ? writeInterpolation(draft) : random.deal(random.deal(SHORT_TEXTS));
    case 'Enum': {
      const word = random.deal([...type.values], type.values);
      return random.oneIn(8) ? ` "${word}"` : ` ${word}`;
    }
    case 'List':
      return writeList(draft, type);
    case 'Map':
      return random.oneIn(8)
        ? random.deal(ODD_MAPS)
        : joinEntries(writeEntries(draft, type), random.oneIn(5));
    case 'Any':
      return writeValue(draft, random.deal(UNTYPED));
    default:
      return random.deal(SCALARS[type.kind]);
  }
}

export function writeInterpolation({ random }: Draft): string {
  return ` "is \${ ${writeExpression(random)} }"`;
}

export function joinItems(items: readonly string[], isInline = false): string {
  if (isInline) return ` [${items.map((item) => item.trim()).join(', ')}]`;
  return items.map((item) => `\n    -${indent(item)}`).join('');
}

export function joinEntries(entries: readonly string[], isInline = false): string {
  return isInline ? ` { ${entries.join(', ')} }` : entries.map((entry) => `\n    ${entry}`).join('');
}

/** An item of a list, or of an `@accept` or a `@verify`. */
export function writeItem(draft: Draft, type: ValueType): string {
  if (type.kind !== 'Map') return writeValue(draft, type);
  const form = draft.random.below(4);
  if (form === 0) return draft.random.oneIn(2) ? ' Text' : writeValue(draft, type.orText ?? TEXT);
  const entries = writeEntries(draft, type);
  return form === 1 ? joinEntries(entries, true) : ` ${entries.join('\n    ')}`;
}

function writeList(draft: Draft, { item = TEXT }: ListType): string {
  const { random } = draft;
  const form = random.below(12);
  if (form === 0) return random.deal(ODD_LISTS);
  if (form === 1) return writeItem(draft, item);
  const items = Array.from({ length: 1 + random.below(2) }, () => writeItem(draft, item));
  if (item.kind === 'String' && random.oneIn(2)) items.splice(random.below(2), 0, ' Text');
  if (form < 4) return joinItems(items, true);
  return (random.oneIn(30) ? ' // note' : '') + joinItems(items);
}

function writeEntries(draft: Draft, { fields }: MapType): string[] {
  const { random } = draft;
  const entries = Array.from({ length: 1 + random.below(2) }, (): [string, string] => {
    if (fields && !random.oneIn(4)) {
      const [key, { type }] = random.deal([...fields], fields);
      return [key, indent(random.oneIn(3) ? writeValue(draft, type) : draft.writePlainValue(type))];
    }
    const key = random.oneIn(3) ? random.deal(MAP_KEYS) : random.pick(MAP_KEYS.slice(0, 3));
    return [key, random.deal(random.oneIn(3) ? ODD_MAP_VALUES : MAP_VALUES)];
  });
  return Array.from(new Map(entries), ([key, value]) => `${key}:${value}`);
}
