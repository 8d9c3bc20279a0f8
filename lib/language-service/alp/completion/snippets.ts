import { exampleValue } from '../../../alp/objects/example-values';
import type { ObjectType, ValueType } from '../../../alp/schema/types';
import { toLowercaseName } from '../../../alp/syntax/characters';
import { listRequiredFields } from '../descriptions';

// Snippets are in the Language Server Protocol's syntax, where `${1:text}` is a stop for Tab.

/** Snippets for fields where a placeholder named after the field would be wrong or unhelpful. */
const FIELD_SNIPPETS: ReadonlyMap<string, (stops: TabStops) => string> = new Map([
  ['macro.iterate_over', (stops) => ` [${stops.text('one, two')}]`],
  [
    'macro.template',
    (stops) =>
      `\n  @task\n    id: "${stops.text('task')}-\\\${item}"\n    name: "${stops.text('Work on')} \\\${item}"\n    status: [ ]\n    priority: medium`,
  ],
  ['type.type_name', (stops) => ` ${stops.text('my-type')}`],
  [
    'type.properties',
    (stops) => `\n  - name: ${stops.text('size')}\n    type: ${stops.text('String')}\n    required: false`,
  ],
  ['workspace.projects', (stops) => `\n  - glob: "${stops.text('services/*')}"`],
] satisfies [string, (stops: TabStops) => string][]);

/** Markers that are complete without a reason. */
const PLAIN_STATUSES = ['[ ]', '[~]', '[x]', '[-]'];

export function escapeSnippet(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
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

/** A block with every field that it needs. The last Tab ends on its last line. */
export function blockSnippet(type: ObjectType, isNested: boolean): string {
  const stops = new TabStops();
  const { name, idRule, items } = type;
  const body: string[] = [];
  const needsId = idRule === 'required' || (idRule === 'optional-when-nested' && !isNested);
  const marker = needsId ? `@${name} ${stops.text(`my-${toLowercaseName(name, '-')}`)}` : `@${name}`;
  for (const [key, field] of listRequiredFields(type)) {
    const value = FIELD_SNIPPETS.get(`${name}.${key}`)?.(stops) ?? valueSnippet(key, field.type, stops);
    body.push(`${escapeSnippet(key)}:${value}`);
  }
  if (name === 'timeline') body.push(`cron: "${stops.text('0 9 * * 1')}"`);
  if (items)
    body.push(items.kind === 'Status' ? `- [ ] ${stops.text('It works')}` : `- ${stops.text('npm test')}`);
  return [marker, ...body].join('\n').replaceAll('\n', '\n  ');
}

/** Builds the snippet that follows a key's colon or an item's dash. */
function valueSnippet(key: string, type: ValueType, stops: TabStops): string {
  const example = exampleValue(key, type);
  switch (type.kind) {
    case 'Enum':
      return ` ${stops.choice([...new Set([example, ...type.values.keys()])])}`;
    case 'Boolean':
      return ` ${stops.choice(['true', 'false'])}`;
    case 'Status':
      return ` ${stops.choice(PLAIN_STATUSES)}`;
    case 'Ref':
      return ` -> ${stops.text(example.slice('-> '.length))}`;
    case 'List':
      return `\n  -${valueSnippet(key, type.item ?? { kind: 'String' }, stops)}`;
    case 'Map':
      return type.orText ? valueSnippet(key, type.orText, stops) : ` ${stops.text(example)}`;
    case 'String':
    case 'Any': {
      // In quotes, whatever is typed over it is right under the strict profile too.
      const words = key.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
      return key === 'version' ? ` ${stops.text(example)}` : ` "${stops.text(words)}"`;
    }
    default:
      return ` ${stops.text(example)}`;
  }
}

/** Builds the snippet between a completed key and the place where its value is typed. */
export function valueOpening(type: ValueType, isInline: boolean): string {
  if (type.kind === 'Ref') return ' -> $0';
  if (type.kind === 'List' && type.single === undefined) {
    const arrow = type.item?.kind === 'Ref' ? '-> ' : '';
    return isInline ? ` [${arrow}$0]` : `\n  - ${arrow}$0`;
  }
  return (type.kind === 'Map' || type.kind === 'Template') && !isInline ? '\n  $0' : ' $0';
}
