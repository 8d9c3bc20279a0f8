import type { ValueType } from '../schema/types';
import { spellWord } from '../syntax/reserved';

/** A value of the type to start from, as source text. One that starts with a line break goes under its key. */
export function exampleValue(field: string, type: ValueType | undefined): string {
  switch (type?.kind) {
    case 'Enum':
      return type.values.has('medium') ? 'medium' : spellWord([...type.values.keys()][0] ?? '');
    case 'Ref':
      return `-> my-${type.target ?? 'object'}`;
    case 'Number':
      return '0';
    case 'Boolean':
      return 'true';
    case 'Date':
      return '2030-01-01';
    case 'DateTime':
      return '2030-01-01T00:00:00Z';
    case 'Duration':
      return '1h';
    case 'Status':
      return '[ ]';
    case 'List':
    case 'Expression':
      return '[]';
    case 'Map':
      return '{}';
    case 'Template':
      return '\n  @task\n    id: "task-${item}"';
    default:
      return field === 'version' ? '0.1.0' : field === 'type_name' ? 'my-type' : '"TODO"';
  }
}
