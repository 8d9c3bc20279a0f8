import { finding, type Json, parseExactNumber, parseInstant, printsAsTyped, quote } from '../../core';
import { toLimitFinding } from '../alpel/limit-finding';
import type { EnumType, ListType, MapType, ValueType } from '../schema/types';
import { classifyScalar } from '../syntax/forms';
import type { Scalar, ScalarKind } from '../syntax/tree';
import { fill, type Slot } from './context';
import { reportOutsideEnum, reportValue, reportWrongType } from './mismatch';
import { readReference, recordReference } from './references';

export type ScalarType = Exclude<ValueType, ListType | MapType>;

/** Converts a scalar to its type. One that does not fit is reported, and converted by its syntax alone. */
export function readScalar(slot: Slot, node: Scalar, type: ScalarType): Json {
  if (node.kind === 'Invalid') return node.value;
  const { kind } = type;
  if (kind === 'Expression') return readExpression(slot, node);
  let text = node.value;
  if (node.expressions) {
    const filled = fill(slot, node, kind === 'String' && type.command === true);
    text = filled.text;
    if (!filled.isComplete) return text;
  }
  const isPlain = node.kind !== 'String' && node.kind !== 'Multiline';

  switch (kind) {
    case 'String':
    case 'Any':
      if (node.kind === 'Reference' || (isPlain && node.expressions)) recordReference(slot, node, text);
      return kind === 'Any' ? convertByForm(node.kind, text) : text;
    case 'Enum':
      if (!type.values.has(text)) reportOutsideEnum(slot, node, type, text, isTolerated(type, node, text));
      return text;
    case 'Ref':
      return readReference(slot, node, type, text);
    default: {
      const form = isPlain && !node.expressions ? node.kind : classifyScalar(text);
      return readByForm(slot, node, type, text, form);
    }
  }
}

function readByForm(slot: Slot, node: Scalar, type: ScalarType, text: string, form: ScalarKind): Json {
  const { kind } = type;
  const isTime = form === 'Date' || form === 'DateTime';
  if (isTime && (kind === 'Date' || kind === 'DateTime')) {
    if (parseInstant(text) === undefined) {
      const rest = `${quote(text)}. Check the month, the day and the time.`;
      reportValue(slot, 'impossible-date', node, 'a date that exists', rest);
    }
  } else if (form !== kind) {
    reportWrongType(slot, node, type, text);
    return convertByForm(node.kind, text);
  } else if (kind === 'Number') return readNumber(slot, node, text, type.range);
  return convertByForm(form, text);
}

/** A numeral that no number holds exactly is reported, and stays text so that none of its digits changes. */
function readNumber(
  slot: Slot,
  node: Scalar,
  text: string,
  [min, max]: readonly [number, number] = [-Infinity, Infinity],
): Json {
  const number = parseExactNumber(text);
  const nearest = number ?? Number(text);
  if (nearest < min || nearest > max) {
    const rest = `${quote(text)}. Keep it within that range.`;
    reportValue(slot, 'out-of-range', node, `a number from ${min} to ${max}`, rest);
  } else if (number === undefined) {
    const message = `Expected a number that can be held exactly for ${quote(slot.key)}, found ${quote(text)}, which would become \`${nearest}\`. It is kept as text; round it to 15 digits.`;
    slot.build.report('inexact-number', node, message);
  }
  return number ?? text;
}

/** Converts a scalar by its syntax alone. `3.10` and `007` stay text, since as numbers they would print otherwise. */
function convertByForm(form: ScalarKind, text: string): Json {
  if (form === 'Boolean') return text === 'true';
  return form === 'Number' && printsAsTyped(text) ? Number(text) : text;
}

function isTolerated({ tolerates }: EnumType, node: Scalar, text: string): boolean {
  if (tolerates === 'active') return text === 'active';
  if (tolerates === 'quoted-text') return node.kind === 'String';
  return tolerates === 'status-marker' && classifyScalar(text) === 'Status';
}

function readExpression(slot: Slot, node: Scalar): string {
  const fault = node.expressions?.[0]?.fault;
  if (fault)
    slot.build.findings.push(toLimitFinding(fault) ?? finding('invalid-expression', fault, fault.message));
  return node.value;
}
