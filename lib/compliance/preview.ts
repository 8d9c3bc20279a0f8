// Shows two values that differ as short JSON, in which a reader can see the difference.

import { clip, type Json, truncate } from '../core';

export const MAX_PREVIEW_LENGTH = 200;
/** The most that the previews of long values show before their first difference. */
const MAX_SHARED_LENGTH = 60;
/** How many characters stay before the difference when the start is left out. Each may grow sixfold as an escape. */
const CONTEXT_LENGTH = 20;
/** What shows as nothing or as a plain space. U+2800 is the blank Braille pattern. */
const INVISIBLE = /(?! )[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** The start of an escape, or half of a character, at the end of a text. */
const UNFINISHED = /(?:\\+(?:u[\da-f]{0,3})?|[\uD800-\uDBFF])$/;

/** Undefined stands for a side that has no value. */
export function previewValues(values: readonly (Json | undefined)[]): (string | undefined)[] {
  const texts = values.map(serialize);
  const [ours = '', theirs = ''] = texts;
  const previews = texts.map((text) => text && shorten(text));
  const at = findFirstDifference(ours, theirs);
  const isCut = previews.some((text) => text?.endsWith('…'));
  if (!isCut || at <= CONTEXT_LENGTH || shorten(ours.slice(0, at)).length <= MAX_SHARED_LENGTH)
    return previews;
  const cut = at - CONTEXT_LENGTH;
  const start = cut - (UNFINISHED.exec(ours.slice(Math.max(0, cut - 6), cut))?.[0].length ?? 0);
  return [ours, theirs].map((text) => `…${shorten(text.slice(start))}`);
}

export function findFirstDifference(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** Writes as JSON's escapes what cannot be seen, and letters that look like their composed form (NFC) but are not it. */
export function escapeInvisible(text: string): string {
  return text
    .replace(/.?[^\0-\x7F]+/gs, (run) =>
      run === run.normalize() ? run : run.replace(/[^\0-\x7F]/g, toEscapes),
    )
    .replace(INVISIBLE, toEscapes);
}

function toEscapes(text: string): string {
  return text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function shorten(text: string): string {
  return truncate(escapeInvisible(clip(text, 2 * MAX_PREVIEW_LENGTH)), MAX_PREVIEW_LENGTH);
}

function serialize(value: Json | undefined): string | undefined {
  if (value === undefined) return undefined;
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return JSON.stringify(value);
  // The number of values is capped, since a parser's output may be nested too deeply for `JSON.stringify`.
  let room = MAX_PREVIEW_LENGTH;
  return JSON.stringify(value, (_, item: Json) => (room-- > 0 ? item : undefined));
}
