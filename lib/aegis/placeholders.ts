import type { FieldDefinition } from './schema';
import type { YamlNode } from './syntax/tree';

/** `${timestamp}` and `{{DATE}}`. */
export const TOKEN = /\$\{(\w{1,40})\}|\{\{ ?([\w:-]{1,40}) ?\}\}/g;
/** The tokens that templates use. Any other may be the writer's own text, such as `${HOME}`. */
const TEMPLATE_WORD = /(^|_)(timestamp|date|time|datetime|now|today|id|title|name|number|focus)$/i;
const WHOLE_TOKEN = new RegExp(`^(?:${TOKEN.source})$`);
const PLACEHOLDER_WORD =
  /^([A-Z]+-(X{3,}|N{3,}|\?{3,}|ID|\[\w+\])|(Task|Descriptive) Title|(current|session)_focus)$/;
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

/** Where the placeholder for a title starts, in a heading such as `[Task Title]` or `Task: [Title]`. It runs to the end. */
export function findTitlePlaceholder(heading: string): number | undefined {
  const last = /(?<=^|[:-] )\[[^[\]]*\]$/.exec(heading);
  if (last && /(?<![a-z])(title|name)(?![a-z])/i.test(last[0])) return last.index;
  return isPlaceholderText(heading) ? 0 : undefined;
}

/** The pattern of an id that a template gives as a sample, such as `TASK-000` or `DEC-XXX`. */
export const DUMMY_ID = String.raw`(?:[A-Z]+-){1,4}(?:0{2,}|X{3,}|Y{3,}|Z{3,}|N{3,}|\[(?:0+|X+|N+)\])`;
const WHOLE_DUMMY_ID = new RegExp(`^${DUMMY_ID}$`);

/** A record may really have such an id, so this is asked only of templates and of names that find nothing. */
export function isDummyId(text: string): boolean {
  return WHOLE_DUMMY_ID.test(text);
}

/** The `a` of `a|b|c`. */
export function getFirstChoice(typed: string): string | undefined {
  return typed.length < 200 ? CHOICE.exec(typed)?.[1] : undefined;
}
