import type { ValueType } from '../schema/types';
import { quoteUnlessWord } from '../syntax/reserved';
import type { FileStyle } from '../syntax/style';

export const EXAMPLE_TEXT = 'TODO';

const EXAMPLES: Partial<Record<ValueType['kind'], string>> = {
  Number: '0',
  Boolean: 'true',
  Date: '2030-01-01',
  DateTime: '2030-01-01T00:00:00Z',
  Duration: '1h',
  Status: '[ ]',
  List: '[]',
  Expression: '"[]"',
  Map: '{}',
  Template: '\n  _type: task\n  id: "task-${item}"',
};

/** Returns a placeholder of the type as source text. One that starts with a line break goes under its key. */
export function exampleValue(field: string, type: ValueType | undefined): string {
  if (type?.kind === 'Enum')
    return type.values.has('medium') ? 'medium' : quoteUnlessWord([...type.values][0] ?? '');
  if (type?.kind === 'Ref') return `-> my-${type.target ?? 'object'}`;
  const text = field === 'version' ? '0.1.0' : field === 'type_name' ? 'my_type' : `"${EXAMPLE_TEXT}"`;
  return (type && EXAMPLES[type.kind]) ?? text;
}

/** Writes a field with a placeholder. Further lines are indented as if the key were at the left margin. */
export function exampleField(field: string, type: ValueType | undefined, style: FileStyle): string {
  // ALP's official parser reads `[]` and `{}` as text, and a key with nothing under it as an empty list.
  if (type?.kind === 'List' && !style.inlineLists) return `${field}:`;
  const value = type?.kind === 'Map' ? '\n  key: "TODO"' : exampleValue(field, type);
  return `${field}:${value.startsWith('\n') ? '' : ' '}${value}`;
}
