import { getOwn, type Json, type JsonObject, PARTS, partitionPoint, quote, setOwn, spend } from '../../core';
import type { AlpObject } from '../model';
import { ANY } from '../schema/builders';
import type { ObjectType, ValueType } from '../schema/types';
import { type Block, type Directive, keySpan, type ListItem, nameSpan, type Property } from '../syntax/tree';
import { checkNesting, guessUnloadedType, resolveBlockType } from './block-types';
import { type Build, createValueSlot, enterField, type Slot } from './context';
import { isCondition, readDirective, settingField } from './directives';
import { readIdentity } from './identity';
import { reportRepeatedKeys, reportUnknownField } from './keys';
import {
  attachProposals,
  mayHaveTextFix,
  previewRename,
  previewTextFix,
  propose,
  startPreview,
} from './proposals';
import { checkRequired } from './required';
import { readItem, readValue } from './values';

/** Turns a top-level block, with all that is nested in it, into objects checked against the schema. */
export function buildObject(build: Build, node: Block): AlpObject {
  const definition = resolveBlockType(build, node);
  if (definition) checkNesting(build, node, definition, null);
  return buildBlock(build, node, definition, undefined);
}

function buildBlock(
  build: Build,
  node: Block,
  definition: ObjectType | undefined,
  parent: AlpObject | undefined,
): AlpObject {
  const { file, project } = build.setting;
  const slot = createValueSlot(build, node, definition?.origin === 'custom');
  const data: JsonObject = { _type: node.type };
  const type = definition?.name ?? node.type;
  const { references } = slot;
  const object: AlpObject = {
    type,
    definition,
    id: undefined,
    data,
    file,
    node,
    parent,
    references,
    generated: build.generated,
    project,
  };
  build.objects.push(object);
  // The id is set first, so that it leads the JSON as it leads the source.
  if (node.inlineId) data.id = node.inlineId.value;

  let idProperty: Property | undefined;
  let hasRepeat = false;
  let strayItem: ListItem | undefined;
  for (const child of node.children) {
    if (child.kind === 'Property') {
      if (child.key === 'id') idProperty = child;
      if (readProperty(slot, object, child)) hasRepeat = true;
    } else if (child.kind === 'Block') readNested(slot, object, child);
    else if (child.kind === 'Directive') readBlockDirective(slot, object, node, child);
    else if (definition && !definition.items) strayItem ??= child;
    else append(data, type, [readItem(slot, child.value, definition?.items ?? ANY)]);
  }

  if (strayItem) {
    const message = `Expected \`key: value\` under ${quote(`@${type}`)}, found a list item. Put the list under a key, such as \`tags:\`.`;
    build.report('mixed-children', strayItem, message);
  }
  if (hasRepeat) reportRepeatedKeys(slot, node.children);
  readIdentity(slot, object, idProperty);
  if (slot.overridden) dropOverriddenReferences(slot, object);
  if (definition) checkRequired(slot, object, definition);
  else if (!build.isPreview) previewType(slot, object);
  if (slot.proposals) attachProposals(slot.build, object, slot.proposals);
  spend(PARTS.object + PARTS.edge * references.length);
  return object;
}

/** Previews the fix that changes a block's unknown type to the nearest known one. */
function previewType(slot: Slot, { node, parent, data: holder }: AlpObject): void {
  const definition = guessUnloadedType(slot.build, node);
  if (!definition) return;
  const preview = startPreview(slot.build.setting);
  if (parent ? parent.definition : !slot.build.generated)
    checkNesting(preview, node, definition, parent?.definition ?? null);
  const { type, data, references } = buildBlock(preview, node, definition, parent);
  propose(slot, { at: nameSpan(node), holder, fields: data, references, type }, preview.findings);
}

/** Returns true when the key already had a value. */
function readProperty(slot: Slot, object: AlpObject, property: Property): boolean {
  const { data, definition, node } = object;
  const { key } = property;
  enterField(slot, key);
  const type = definition?.fields.get(key)?.type ?? typeOfUnlisted(slot, object, property);
  const value = readValue(slot, property.value, type);
  if (mayHaveTextFix(property))
    previewTextFix(slot, { property, holder: data, fields: definition?.fields }, readValue);
  const isSet = Object.hasOwn(data, key);
  const joinsBlocks =
    isSet && Array.isArray(value) && definition?.nests.includes(key) && !hasEarlier(node, property);
  if (joinsBlocks) append(data, key, value);
  else if (key !== '_type') setOwn(data, key, value);
  return isSet;
}

function hasEarlier({ children }: Block, property: Property): boolean {
  const index = partitionPoint(children.length, (at) => (children[at]?.start ?? 0) < property.start);
  for (let at = index - 1; at >= 0; at--) {
    const sibling = children[at];
    if (sibling?.kind === 'Property' && sibling.key === property.key) return true;
  }
  return false;
}

function typeOfUnlisted(slot: Slot, { data, definition, node }: AlpObject, property: Property): ValueType {
  if (!definition || definition.origin === 'unchecked') return ANY;
  // `accept:` is another way to write `@accept`.
  const item = definition.nests.includes(property.key)
    ? slot.build.setting.types.get(property.key)?.items
    : undefined;
  if (item) return { kind: 'List', item };
  const { fields, name } = definition;
  const meant = reportUnknownField(slot, property, fields, quote(`@${name}`), node.children);
  previewRename(slot, { property, holder: data, fields }, meant, readValue);
  return ANY;
}

function readBlockDirective(slot: Slot, object: AlpObject, block: Block, directive: Directive): void {
  // A directive at column 0 belongs to the file, even when it is between the lines of a block.
  if (!directive.inBlock) return;
  const value = readDirective(slot, directive);
  if (value !== undefined) object.data[settingField(directive)] = value;
  if (isCondition(directive)) slot.build.conditions.push({ directive, block, subject: object });
}

function readNested(slot: Slot, parent: AlpObject, node: Block): void {
  const { build } = slot;
  if (build.filler?.isRemoved(node)) return;
  const definition = resolveBlockType(build, node);
  if (definition && parent.definition) checkNesting(build, node, definition, parent.definition);
  if (definition?.items) readItemBlock(slot, parent, node, definition);
  else {
    const child = buildBlock(build, node, definition, parent);
    if (child.type !== '_type') append(parent.data, child.type, [child.data]);
  }
}

/** `@accept` and `@verify` are not objects: their items are added to a list in their parent. */
function readItemBlock(slot: Slot, parent: AlpObject, node: Block, definition: ObjectType): void {
  const { build } = slot;
  const items: Json[] = [];
  let stray: Property | undefined;
  for (const child of node.children) {
    enterField(slot, definition.name);
    if (child.kind === 'ListItem') items.push(readItem(slot, child.value, definition.items));
    else if (child.kind === 'Directive') readBlockDirective(slot, parent, node, child);
    else if (child.kind === 'Property') stray ??= child;
    else {
      const inner = resolveBlockType(build, child);
      if (inner) checkNesting(build, child, inner, definition);
    }
  }
  if (stray) {
    const message = `Expected a \`- item\` under ${quote(`@${definition.name}`)}, found a property. Put \`- \` before it, or move it out of this block.`;
    build.report('mixed-children', keySpan(stray), message);
  }
  append(parent.data, definition.name, items);
}

function append(data: JsonObject, key: string, items: Json[]): void {
  const existing = getOwn(data, key) ?? null;
  const list = Array.isArray(existing) ? existing : existing === null ? [] : [existing];
  for (const item of items) list.push(item);
  setOwn(data, key, list);
}

function dropOverriddenReferences({ overridden = [] }: Slot, object: AlpObject): void {
  const spans = overridden.toSorted((a, b) => a.start - b.start);
  let next = 0;
  object.references = object.references
    .filter(({ node }) => {
      while ((spans[next]?.end ?? Infinity) <= node.start) next++;
      return node.start < (spans[next]?.start ?? Infinity);
    })
    .map((reference, position) => ({ ...reference, position }));
}
