import { exampleValue } from '../../alp/objects/example-values';
import type { Shape } from '../../alp/objects/shape';
import { BOOLEAN, LIST, NUMBER, oneOf, STRING } from '../../alp/schema/builders';
import { listRequiredFields } from '../../alp/schema/object-type';
import type { ObjectType, ValueType } from '../../alp/schema/types';
import { toLowercaseName } from '../../alp/syntax/characters';
import type { FileStyle } from '../../alp/syntax/style';
import { type Demand, getDemandRule, OFFICIAL_SCHEMAS } from '../../portable';

// Snippets are in the Language Server Protocol's syntax, where `${1:text}` is a stop for Tab.

export const PORTABLE_STYLE: FileStyle = { inlineIds: false, inlineLists: false };

/**
 * Snippets for fields where a placeholder named after the field would be wrong or unhelpful. Templates and maps in
 * lists have no portable form, so they are written in the one that the official parser at least accepts.
 */
const FIELD_SNIPPETS: ReadonlyMap<string, (stops: TabStops) => string> = new Map([
  ['macro.iterate_over', (stops) => ` "[${stops.text("'one', 'two'")}]"`],
  [
    'macro.template',
    (stops) =>
      `\n  _type: task\n  id: "${stops.text('task')}-\\\${item}"\n  name: "${stops.text('Work on')} \\\${item}"\n  status: [ ]\n  priority: medium`,
  ],
  ['type.type_name', (stops) => ` ${stops.text('my_type')}`],
  [
    'type.properties',
    (stops) => `\n  - { name: ${stops.text('size')}, type: ${stops.text('String')}, required: false }`,
  ],
  ['workspace.projects', (stops) => `\n  - { glob: "${stops.text('services/*')}" }`],
] satisfies [string, (stops: TabStops) => string][]);

/** Markers that are complete without a reason. */
const PLAIN_STATUSES = ['[ ]', '[~]', '[x]', '[-]'];

export function escapeSnippet(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
}

/** Gives the text that a snippet inserts, with each stop at its default. */
export function expandSnippet(snippet: string): string {
  return snippet.replace(
    /\\([$}\\])|\$\d|\$\{\d+:([^}]*)\}|\$\{\d+\|([^,|]*)[^}]*\}/g,
    (_, escaped?: string, placeholder?: string, choice?: string) => escaped ?? placeholder ?? choice ?? '',
  );
}

/** Indents every line after the first by one level. */
export function indent(text: string): string {
  return text.replaceAll('\n', '\n  ');
}

class TabStops {
  #count = 0;

  text(placeholder: string): string {
    return `\${${++this.#count}:${escapeSnippet(placeholder)}}`;
  }

  choice(values: readonly string[]): string {
    return `\${${++this.#count}|${values.map((value) => value.replace(/[,|\\]/g, '\\$&')).join(',')}|}`;
  }
}

/** A block with every field that it needs, here and in the official tools. The last Tab ends on its last line. */
export function blockSnippet(type: ObjectType, isNested: boolean, style: FileStyle): string {
  const stops = new TabStops();
  const { name, idRule, items, fields } = type;
  const schema = isNested ? undefined : OFFICIAL_SCHEMAS.get(name);
  const needsId = idRule === 'required' || (idRule === 'optional-when-nested' && !isNested) || schema;
  const id = needsId && stops.text(type.defaultId ?? `my-${toLowercaseName(name, '-')}`);
  const lines = !id ? [`@${name}`] : style.inlineIds ? [`@${name} ${id}`] : [`@${name}`, `id: ${id}`];
  const required = new Set([...listRequiredFields(type).map(([key]) => key), ...(schema?.required ?? [])]);
  for (const key of required) {
    const shape = { owner: type, path: [key], type: fields.get(key)?.type };
    lines.push(`${escapeSnippet(key)}:${fieldSnippet(shape, style, stops)}`);
  }
  if (name === 'timeline') lines.push(`cron: "${stops.text('0 9 * * 1')}"`);
  if (items)
    lines.push(items.kind === 'Status' ? `- [ ] ${stops.text('It works')}` : `- ${stops.text('npm test')}`);
  return indent(lines.join('\n'));
}

type FieldShape = Pick<Shape, 'owner' | 'path' | 'type'>;

/** Builds the snippet that follows the colon of a field. */
export function fieldSnippet(
  { owner, path, type }: FieldShape,
  style: FileStyle,
  stops = new TabStops(),
): string {
  const special = FIELD_SNIPPETS.get([owner?.name, ...path].join('.'));
  if (special) return special(stops);
  const demand = OFFICIAL_SCHEMAS.get(owner?.name ?? '')?.fields.get(path.join('.'));
  // The only list of maps that the official parser accepts is an empty one.
  if (!type && demand === 'maps') return '';
  return valueSnippet(path.at(-1) ?? '', type ?? toValueType(demand), demand, style, stops);
}

/** Gives a type to a field that only the official schema knows. */
function toValueType(demand: Demand = 'text'): ValueType {
  if (typeof demand !== 'string') return oneOf(...demand);
  return demand === 'number' ? NUMBER : demand === 'boolean' ? BOOLEAN : demand === 'list' ? LIST : STRING;
}

/** Builds the snippet that follows a key's colon or an item's dash. */
function valueSnippet(
  key: string,
  type: ValueType,
  demand: Demand | undefined,
  style: FileStyle,
  stops: TabStops,
): string {
  const example = exampleValue(key, type);
  switch (type.kind) {
    case 'Enum':
      return ` ${stops.choice([...new Set([example, ...type.values])])}`;
    case 'Boolean':
      return ` ${stops.choice(['true', 'false'])}`;
    case 'Status':
      return ` ${stops.choice(PLAIN_STATUSES)}`;
    case 'Ref':
      return ` -> ${stops.text(example.slice('-> '.length))}`;
    case 'List': {
      const item = valueSnippet(key, type.item ?? STRING, demand && getDemandRule(demand).item, style, stops);
      if (item.startsWith('\n')) return `\n  - { ${item.trim()} }`;
      return style.inlineLists ? ` [${item.trim()}]` : `\n  -${item}`;
    }
    case 'Map': {
      if (type.orText) return valueSnippet(key, type.orText, undefined, style, stops);
      const [name = 'name', field] =
        [...(type.fields ?? [])].find(([, one]) => one.type.kind !== 'List') ?? [];
      return `\n  ${name}:${valueSnippet(name, field?.type ?? STRING, undefined, style, stops)}`;
    }
    case 'String':
    case 'Any': {
      if (key === 'version') return ` ${stops.text(example)}`;
      const words = key.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
      // In quotes, whatever is typed over it is right under the strict profile too.
      return ` "${stops.text(demand === 'url' ? 'https://example.com' : demand === 'id' ? 'my-id' : words)}"`;
    }
    default:
      return ` ${stops.text(example)}`;
  }
}
