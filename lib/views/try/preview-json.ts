import { count, type Json } from '../../core';

const MAX_PREVIEW_LENGTH = 10_000;

/** Indented JSON, cut short where it would swamp a pane. */
export function previewJson(value: Json): string {
  const text = JSON.stringify(value, null, 2);
  if (text.length <= MAX_PREVIEW_LENGTH) return text;
  const kept = text.slice(0, MAX_PREVIEW_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept}\n… and ${count(text.length - kept.length, 'more character')}`;
}
