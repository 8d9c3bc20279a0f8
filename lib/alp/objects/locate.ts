import { cached, memoized, type RelatedSpan, type Span } from '../../core';
import type { AlpObject } from '../model';
import { type Block, isMap, type ListItem, nameSpan, type Property, type Value } from '../syntax/tree';
import { settingField } from './directives';
import { getUnquotedKey } from './keys';

export function getMarkerSpan(object: AlpObject): Span {
  return nameSpan(object.node);
}

/** Where the value at a path in the object's data is written; failing that, the nearest place around it. */
export function locate(object: AlpObject, ...path: (string | number)[]): Span {
  let span = getMarkerSpan(object);
  let nodes: readonly (Value | null)[] = [object.node];
  for (const step of path) {
    const [only] = nodes;
    if (typeof step === 'number') {
      const item = itemAt(nodes, step);
      nodes = item ? [item] : [];
    } else if (only?.kind === 'Block') nodes = getFieldValues(only, step);
    else nodes = only && isMap(only) ? [findEntry(only.entries, step)?.value ?? null] : [];
    const [found] = nodes;
    if (!found) break;
    span = found.kind === 'Block' ? nameSpan(found) : { start: found.start, end: found.end };
  }
  return span;
}

const MAX_UNCACHED_CHILDREN = 64;
const indexEntries = memoized(
  (entries: readonly Property[]) => new Map(entries.map((entry) => [getUnquotedKey(entry), entry])),
);

function findEntry(entries: readonly Property[], key: string): Property | undefined {
  if (entries.length > MAX_UNCACHED_CHILDREN) return indexEntries(entries).get(key);
  return entries.findLast((entry) => getUnquotedKey(entry) === key);
}

type Child = Block['children'][number];

function getFieldName(child: Child): string | undefined {
  if (child.kind === 'Directive') return settingField(child);
  return child.kind === 'Block' ? child.type : child.kind === 'Property' ? child.key : undefined;
}

// A caller may ask for every field or item in turn, so a block with many children is searched only once.
const indexFields = memoized(({ children }: Block) => {
  const groups = new Map<string | undefined, Child[]>();
  for (const child of children) cached(groups, getFieldName(child), () => []).push(child);
  return new Map(Array.from(groups, ([field, group]) => [field, listValues(group)]));
});

function getFieldValues(block: Block, field: string): (Value | null)[] {
  if (field === 'id' && block.inlineId) return [block.inlineId];
  if (block.children.length > MAX_UNCACHED_CHILDREN) return indexFields(block).get(field) ?? [];
  return listValues(block.children.filter((child) => getFieldName(child) === field));
}

/** A field may be written in several places: as a property, of which the last counts, and as nested blocks. */
function listValues(children: readonly Child[]): (Value | null)[] {
  const last = children.findLast(({ kind }) => kind !== 'Block');
  return children.flatMap((child) =>
    child.kind === 'Block' ? [child] : child === last ? [child.value] : [],
  );
}

function itemAt(nodes: readonly (Value | null)[], index: number): Value | null | undefined {
  let rest = index;
  for (const items of nodes.length > MAX_UNCACHED_CHILDREN ? [getAllItems(nodes)] : nodes.map(listItems)) {
    const item = items[rest];
    if (item) return item.kind === 'ListItem' ? item.value : item;
    rest -= items.length;
  }
  return undefined;
}

function listItems(node: Value | null): readonly (Value | ListItem)[] {
  if (!node) return [];
  if (node.kind === 'Block' && (node.type === 'accept' || node.type === 'verify')) return getBlockItems(node);
  return node.kind === 'List' || node.kind === 'InlineList' ? node.items : [node];
}

const getAllItems = memoized((nodes: readonly (Value | null)[]) => nodes.flatMap(listItems));

// The items are cached, because a rule may ask for every item of a long list in turn.
const getBlockItems = memoized(({ children }: Block) =>
  children.filter((child) => child.kind === 'ListItem'),
);

/** Points from a finding to the value at a path in an object's data, or with no path to its marker. */
export function relatedValue(
  object: AlpObject,
  path: readonly (string | number)[],
  message: string,
): RelatedSpan {
  return { file: object.file, ...locate(object, ...path), message };
}
