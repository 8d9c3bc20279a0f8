import { changeFix, didYouMean, finding, memoized, nearest, quote } from '../../core';
import type { Fields } from '../schema/types';
import { isQuote, toLowercaseName } from '../syntax/characters';
import { isBlockKey } from '../syntax/keys';
import { type Block, keySpan, type Property } from '../syntax/tree';
import type { Slot } from './context';

type Siblings = readonly Block['children'][number][];

/** The key without the quotes that a map's key may have. */
export function getUnquotedKey({ key }: Property): string {
  return isQuote(key.charCodeAt(0)) ? key.slice(1, -1).replace(/\\(["'\\])/g, '$1') : key;
}

/** Reports each repeated key among the siblings. It is called only when a repeat is suspected. */
export function reportRepeatedKeys(slot: Slot, siblings: Siblings): void {
  const seen = new Map<string, Property>();
  for (const property of siblings) {
    if (property.kind !== 'Property') continue;
    const key = getUnquotedKey(property);
    const earlier = seen.get(key);
    seen.set(key, property);
    if (!earlier) continue;
    slot.overridden ??= [];
    slot.overridden.push(earlier);
    const message = `Expected each key once, found ${quote(key)} again; this later value wins. Remove one of the two.`;
    const related = [{ ...keySpan(earlier), message: `${quote(key)} is first set here` }];
    slot.build.findings.push({ ...finding('duplicate-key', keySpan(property), message), related });
  }
}

const getKeys = memoized(
  (siblings: Siblings) =>
    new Set(siblings.flatMap((sibling) => (sibling.kind === 'Property' ? sibling.key : []))),
);

/** `owner` names the block or map in the message. Returns the field that a fix offers to rename the key to. */
export function reportUnknownField(
  slot: Slot,
  property: Property,
  fields: Fields,
  owner: string,
  siblings: Siblings,
): string | undefined {
  // The parser has already reported this line.
  if (
    property.value?.kind === 'Invalid' &&
    slot.build.setting.tree.source.charAt(keySpan(property).end) !== ':'
  )
    return undefined;
  const key = getUnquotedKey(property);
  // The parser reports a key that is not snake_case, and offers the fix.
  if (!slot.isInner && /[^a-z\d_]/.test(key)) return toLowercaseName(key, '_');

  // With another first letter, a word two edits away (`related`, `created`) is just another word.
  const isAlike = (name: string): boolean => isBlockKey(name) && name[0] === key[0]?.toLowerCase();
  const closest =
    nearest(key, fields, { accepts: isAlike }) ?? nearest(key, fields, { accepts: isBlockKey, maxEdits: 1 });
  const meant = closest !== undefined && getKeys(siblings).has(closest) ? undefined : closest;
  const at = keySpan(property);
  const advice = didYouMean(meant, 'It is kept, but nothing checks it, and agents may ignore it.');
  const code = meant ? 'misspelled-field' : slot.isCustom ? 'unknown-custom-field' : 'unknown-field';
  const fix = meant ? changeFix(at, meant) : undefined;
  slot.build.report(code, at, `Expected a field of ${owner}, found ${quote(key)}. ${advice}`, fix);
  return meant;
}
