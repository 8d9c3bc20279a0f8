import type { ValueType } from '../../../lib/alp';
import type { Demand } from '../../../lib/portable';

/** One way to write a value. */
export interface Form {
  /** Completes "The official tools reject …". A type's only form needs none. */
  label?: string;
  /** What follows the key's colon. Further lines are indented as if the key were at the left margin. */
  text: string;
}

/** Values for the keys whose text the engine reads, where any word would be an error. */
const SAMPLES = new Map([
  ['version', '1.0.0'],
  ['cron', '"0 9 * * mon"'],
  ['start', '"09:00"'],
  ['plugin', '"@shop/forms"'],
  ['type', 'String'],
  ['type_name', 'recipe'],
  ['as', 'item'],
  ['coordinator', 'https://example.org'],
  ['peers', 'https://example.org'],
  ['days', 'mon'],
  ['alp-version', '80.0.0'],
  ['import', '"other.alp"'],
]);

const PLAIN = { Number: '3', Boolean: 'true', Duration: '4h', Ref: '-> other', Expression: '"[1, 2]"' };

export function indent(text: string): string {
  return text.replaceAll('\n', '\n  ');
}

/** Lists the forms that a type gives a value, plainest first. Spellings that any value has, such as quotes, are constructs. */
export function listForms(key: string, type: ValueType): Form[] {
  switch (type.kind) {
    case 'String':
    case 'Any':
      return [{ text: ` ${SAMPLES.get(key) ?? 'text'}` }];
    case 'Enum':
      return [...type.values].map((word) => ({ label: `\`${word}\``, text: ` ${word}` }));
    case 'Date':
    case 'DateTime':
      return [
        { label: 'a date with a time', text: ' 2030-01-02T09:00:00Z' },
        { label: 'a date without a time', text: ' 2030-01-02' },
      ];
    case 'Status':
      return [
        { label: 'a marker alone', text: ' [ ]' },
        { label: '`[!]`, `[?]` or a marker with text', text: ' [!] No keys' },
      ];
    case 'Template':
      return [{ text: '\n  _type: repo\n  id: "shop-${item}"' }];
    case 'List':
      return listItemForms(key, type.item).map(({ label, text }) => ({
        label,
        text: `\n  -${indent(text)}`,
      }));
    case 'Map':
      return type.fields
        ? [
            {
              text: listEntries(type)
                .slice(0, 1)
                .map((entry) => `\n  ${entry}`)
                .join(''),
            },
          ]
        : [
            { label: 'a value that is text', text: '\n  forms: ^1.0.0' },
            { label: 'a value that looks like a number', text: '\n  forms: "2"' },
          ];
    default:
      return [{ text: ` ${PLAIN[type.kind]}` }];
  }
}

export function listItemForms(key: string, item: ValueType = { kind: 'String' }): Form[] {
  if (item.kind !== 'Map') return listForms(key, item);
  const entries = listEntries(item);
  return [
    ...(item.orText ? [{ label: 'an item of plain text', text: ' text' }] : []),
    { label: 'an item that is a map in braces', text: ` { ${entries.join(', ')} }` },
    { label: 'an item that is a map of several lines', text: ` ${entries.join('\n  ')}` },
  ];
}

/** Writes the first two entries of a map, each on one line. */
function listEntries({ fields }: Extract<ValueType, { kind: 'Map' }>): string[] {
  // A member of a workspace has a `path` or a `url`, and never both.
  const keys = [...(fields ?? [])].filter(([key]) => !['url', 'glob', 'branch', 'commit'].includes(key));
  return keys.slice(0, 2).map(([key, { type }], index) => {
    const forms = listForms(key, type);
    // Two fields of one enum, as `from` and `to` are, take successive values.
    const text = (type.kind === 'Enum' ? forms[index] : forms[0])?.text ?? '';
    return `${key}:${type.kind === 'List' ? ` [${text.trim().slice(2)}]` : text}`;
  });
}

/** Gives the type of a field that only an official schema describes. */
export function toValueType(demand: Demand): ValueType {
  if (typeof demand !== 'string') return { kind: 'Enum', values: new Set(demand) };
  const name = { type: { kind: 'String' }, required: false } as const;
  const map: ValueType = { kind: 'Map', fields: new Map(Object.entries({ name, note: name })) };
  const types: Partial<Record<typeof demand, ValueType>> = {
    number: { kind: 'Number' },
    boolean: { kind: 'Boolean' },
    list: { kind: 'List' },
    metrics: { kind: 'List', item: { kind: 'Enum', values: new Set(['accuracy']) } },
    maps: { kind: 'List', item: map },
    map,
  };
  return types[demand] ?? { kind: 'String' };
}
