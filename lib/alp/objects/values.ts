import { type Json, type JsonObject, quote, setOwn } from '../../core';
import { ANY, STRING } from '../schema/builders';
import type { ListType, MapType, ValueType } from '../schema/types';
import { scalar } from '../syntax/scalars';
import {
  type InlineList,
  isMap,
  isScalar,
  type List,
  type MapNode,
  nameSpan,
  type Value,
} from '../syntax/tree';
import { asText } from './as-typed';
import type { Slot } from './context';
import { getUnquotedKey, reportRepeatedKeys, reportUnknownField } from './keys';
import { listFix } from './list-fix';
import { describeFound, reportWrongType } from './mismatch';
import { buildNestingFix } from './nesting-fix';
import { mayHaveTextFix, previewRename, previewTextFix } from './proposals';
import { readScalar } from './scalar-values';

/** A value as JSON, checked against its type. Where the syntax is ambiguous, the type decides. */
export function readValue(slot: Slot, node: Value | null, type: ValueType): Json {
  // Types have so many shapes that each reading of `kind` is a lookup.
  const { kind } = type;
  if (node === null) return kind === 'List' || kind === 'Any' ? [] : null;
  if (node.kind === 'Null') return null;
  if (kind === 'Template') return readTemplate(slot, node, type);
  if (node.kind === 'Block') {
    const message = `Expected a value under ${quote(slot.key)}, found a block. A nested block's marker stands at the level of its parent's properties.`;
    slot.build.report(
      'invalid-nesting',
      nameSpan(node),
      message,
      buildNestingFix(slot.build.setting, node, 'key'),
    );
    return null;
  }
  if (kind === 'List') return readList(slot, node, type);
  if (kind === 'Map') return readMapOrText(slot, node, type);
  // A map under a key has lines of its own, so it was meant as a map and is not read as text.
  const isText = kind === 'String' && (node.kind !== 'Map' || isItem(slot, node));
  const single = isText ? asText(slot, node) : node;
  if (single && isScalar(single)) return readScalar(slot, single, type);

  const isList = node.kind === 'List' || node.kind === 'InlineList';
  const isItemsExpression = kind === 'Expression' && slot.field === 'iterate_over' && isList;
  if (kind !== 'Any' && !isItemsExpression) {
    reportWrongType(slot, node, type);
    return readUnchecked(slot, node);
  }
  if (isList) return readItems(slot, node, ANY);
  return isMap(node) ? readMap(slot, node, undefined) : null;
}

/** Reads a value that was already reported as a whole, and discards the findings and references inside it. */
function readUnchecked(slot: Slot, node: Value): Json {
  const [findings, references] = [slot.build.findings.length, slot.references.length];
  const value = readValue(slot, node, ANY);
  slot.build.findings.length = findings;
  slot.references.length = references;
  return value;
}

function isItem(slot: Slot, node: Value): boolean {
  const { source } = slot.build.setting.tree;
  let offset = node.start - 1;
  while (source.charAt(offset) === ' ') offset--;
  return source.charAt(offset) === '-';
}

/** Checks only that the value is a block or a map. Its content is checked when the macro expands. */
function readTemplate(slot: Slot, node: Value, type: ValueType): Json {
  if (node.kind !== 'Block' && !isMap(node) && node.kind !== 'Invalid') reportWrongType(slot, node, type);
  return true;
}

function readList(slot: Slot, node: Value, type: ListType): Json {
  if (node.kind === 'List' || node.kind === 'InlineList') return readItems(slot, node, type.item);
  if (node.kind === 'Invalid') return [];
  if (node.kind === 'Status' && node.text.length === 3 && type.item?.kind !== 'Status') {
    // `[x]` is a status to the parser, and a list of one letter to a list field.
    const letter = node.text.charAt(1);
    const items = letter === ' ' ? [] : [scalar('Text', node.start + 1, node.end - 1, letter, letter)];
    return readItems(slot, { kind: 'InlineList', start: node.start, end: node.end, items }, type.item);
  }
  if (type.single === true || (isScalar(node) && node.value === type.single))
    return readValue(slot, node, type.item ?? STRING);

  const message = `Expected a list for ${quote(slot.key)}, found ${describeFound(node)}, which is read as a list of one. Put it under the key, after \`- \`.`;
  const fix = isScalar(node) ? listFix(slot, node, type) : undefined;
  slot.build.report('expected-list', node, message, fix);
  return [
    isMap(node) && type.item?.kind !== 'Map' ? readUnchecked(slot, node) : readItem(slot, node, type.item),
  ];
}

function readItems(slot: Slot, list: List | InlineList, type: ValueType | undefined): Json[] {
  return list.kind === 'List'
    ? list.items.map(({ value }) => readItem(slot, value, type))
    : list.items.map((value) => readItem(slot, value, type));
}

/** Reads a list item. Without a type, an item on one line is read as the text that was typed. */
export function readItem(slot: Slot, node: Value | null, type: ValueType | undefined): Json {
  if (node === null) return null;
  const { isInner } = slot;
  slot.isInner = true;
  const text = type ? undefined : asText(slot, node);
  const value = text ? readScalar(slot, text, { kind: 'String' }) : readValue(slot, node, type ?? ANY);
  slot.isInner = isInner;
  return value;
}

function readMapOrText(slot: Slot, node: Value, type: MapType): Json {
  if (type.orText && !(isMap(node) && opensMap(node, type))) {
    const text = asText(slot, node);
    if (text) return readValue(slot, text, type.orText);
  }
  if (isMap(node)) return readMap(slot, node, type.fields);
  if (node.kind !== 'Invalid') reportWrongType(slot, node, type);
  return readUnchecked(slot, node);
}

function opensMap(node: MapNode, { openedBy, fields }: MapType): boolean {
  return node.entries.some(({ key }) => (openedBy ? openedBy.includes(key) : fields?.has(key)));
}

function readMap(slot: Slot, node: MapNode, fields: MapType['fields']): JsonObject {
  const { key: outerKey, isInner } = slot;
  const map: JsonObject = {};
  let hasRepeat = false;
  slot.isInner = true;
  for (const property of node.entries) {
    const key = getUnquotedKey(property);
    const field = fields?.get(key);
    if (fields && !field) {
      const meant = reportUnknownField(slot, property, fields, quote(outerKey), node.entries);
      previewRename(slot, { property, holder: map, fields }, meant, readValue);
    } else if (mayHaveTextFix(property)) previewTextFix(slot, { property, holder: map, fields }, readValue);
    hasRepeat ||= Object.hasOwn(map, key);
    slot.key = key;
    setOwn(map, key, readValue(slot, property.value, field?.type ?? ANY));
  }
  if (hasRepeat) reportRepeatedKeys(slot, node.entries);
  slot.key = outerKey;
  slot.isInner = isInner;
  return map;
}
