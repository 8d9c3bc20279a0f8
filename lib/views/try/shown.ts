import type { Json } from '../../core/json';
import { count } from '../../core/text/wording';

const LONGEST_SHOWN = 10_000;

/** Indented JSON, cut short where it would swamp a pane. */
export function shownJson(value: Json): string {
  const text = JSON.stringify(value, null, 2);
  if (text.length <= LONGEST_SHOWN) return text;
  const kept = text.slice(0, LONGEST_SHOWN).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept}\n… and ${count(text.length - kept.length, 'more character')}`;
}
