import type { FieldDefinition } from './schema';
import type { YamlNode } from './syntax/tree';

/** `${timestamp}` and `{{DATE}}`. */
export const TOKEN = /\$\{(\w{1,40})\}|\{\{ ?([\w:-]{1,40}) ?\}\}/g;
/** The tokens that templates use. Any other may be the writer's own text, such as `${HOME}`. */
const TEMPLATE_WORD = /(^|_)(timestamp|date|time|datetime|now|today|id|title|name|number|focus)$/i;
const WHOLE_TOKEN = new RegExp(`^(?:${TOKEN.source})$`);
const PLACEHOLDER_WORD =
  /^([A-Z]+-(X{3,}|N{3,}|\?{3,}|ID)|(Task|Descriptive) Title|(current|session)_focus)$/;
const CHOICE = /^\[?([\w-]+)(?: ?\| ?[\w-]+)+\]?$/;
/** These fields hold one value, so `[text]` in them is a placeholder and not a list. */
const SINGLE_VALUE_FIELDS = new Set(['id', 'title', 'created', 'updated', 'status', 'priority']);

export function isPlaceholderText(text: string): boolean {
  if (PLACEHOLDER_WORD.test(text) || WHOLE_TOKEN.test(text)) return true;
  return Array.from(text.matchAll(TOKEN)).some(
    ([, dollar, braces]) => braces || TEMPLATE_WORD.test(dollar ?? ''),
  );
}

/** `typed` is the source of the node. */
export function isPlaceholder(node: YamlNode, typed: string, definition: FieldDefinition): boolean {
  if (node.kind === 'Map') return WHOLE_TOKEN.test(typed);
  if (node.kind === 'List')
    return SINGLE_VALUE_FIELDS.has(definition.name) && node.items.length === 1 && typed.startsWith('[');
  const text = node.value ?? '';
  if (definition.type === 'date' && /^(timestamp|YYYY-MM-DD.*)$/.test(text)) return true;
  return isPlaceholderText(text) || (definition.type === 'enum' && getFirstChoice(text) !== undefined);
}

/** A heading such as `[Task Title]`. */
export function isPlaceholderHeading(title: string): boolean {
  return /^\[[^[\]]*(title|name)\]$/i.test(title) || isPlaceholderText(title);
}

/** The `a` of `a|b|c`. */
export function getFirstChoice(typed: string): string | undefined {
  return typed.length < 200 ? CHOICE.exec(typed)?.[1] : undefined;
}
