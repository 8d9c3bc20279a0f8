import { changeFix, type Span, type SpanFix } from '../../core';
import type { AlpObject, Model } from '../model';

export function getTypedText(model: Model, { file }: AlpObject, { start, end }: Span): string {
  return model.files.get(file)?.tree.source.slice(start, end) ?? '';
}

/**
 * Builds a fix that changes the last `text` in a value to the word `meant`. There is none for a computed value, or for
 * a `meant` that might need quotes.
 */
export function changeWord(
  model: Model,
  object: AlpObject,
  value: Span,
  text: string,
  meant: string | undefined,
): SpanFix | undefined {
  const typed = getTypedText(model, object, value);
  const index = typed.lastIndexOf(text);
  if (!meant || !/^\w[\w.+-]*$/.test(meant) || index === -1 || typed.includes('${')) return undefined;
  const start = value.start + index;
  return changeFix({ start, end: start + text.length }, meant);
}
