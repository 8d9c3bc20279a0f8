import { changeFix, finding, quote } from '../../core';
import type { AlpObject } from '../model';
import { STRING } from '../schema/builders';
import { isLowercaseName, toLowercaseName } from '../syntax/characters';
import { quoteUnlessWord } from '../syntax/reserved';
import { isScalar, type Property, type Value } from '../syntax/tree';
import { enterField, type Slot } from './context';
import { readValue } from './values';

const MAX_ID_LENGTH = 128;

export function isId(text: string): boolean {
  return text.length <= MAX_ID_LENGTH && isLowercaseName(text);
}

/** Sets the object's id from its marker or its `id` property. The property must already be in its data. */
export function readIdentity(slot: Slot, object: AlpObject, property: Property | undefined): void {
  const { inlineId } = object.node;
  const written = object.data.id;
  if (property?.value && typeof written === 'string') object.id = written;
  if (inlineId) {
    enterField(slot, 'id');
    const inline = readValue(slot, inlineId, STRING) ?? inlineId.value;
    const isComparable = inlineId.kind !== 'Invalid' && property?.value?.kind !== 'Invalid';
    if (property?.value && object.id !== undefined && object.id !== inline && isComparable) {
      const message = `Expected the id ${quote(String(inline))}, as the marker says, found ${quote(object.id)}. Give the id once, in either place.`;
      const related = [{ start: inlineId.start, end: inlineId.end, message: 'the inline id is here' }];
      slot.build.findings.push({ ...finding('conflicting-id', property.value, message), related });
    }
    object.data.id = object.id = String(inline);
  }
  const node = inlineId ?? property?.value;
  if (object.id === undefined) object.id = object.definition?.defaultId;
  else if (node && !isId(object.id)) rejectId(slot, object, object.id, node);
}

function rejectId(slot: Slot, object: AlpObject, id: string, node: Value): void {
  const isInterpolated = isScalar(node) && node.expressions !== null;
  // An id that still holds a `${ }` is the same for every item of a macro, and nothing can refer to it.
  if (id.includes('${')) object.id = undefined;
  if (node.kind === 'Invalid') return;
  const corrected = toLowercaseName(id, '-');
  const isCorrectable = isId(corrected) && !isInterpolated;
  const message =
    id.length > MAX_ID_LENGTH
      ? `Expected an id of at most ${MAX_ID_LENGTH} characters, found ${id.length}. Shorten it.`
      : `Expected an id of lowercase letters, digits, \`-\` and \`_\` that starts with a letter, found ${quote(id)}. ${isCorrectable ? `Write ${quote(corrected)}.` : 'Rename it, as in `task-login`.'}`;
  const fix = isCorrectable ? changeFix(node, corrected, quoteUnlessWord(corrected)) : undefined;
  slot.build.report('invalid-id', node, message, fix);
}
