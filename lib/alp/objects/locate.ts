import { cached, memoized, type RelatedSpan, type Span } from '../../core';
import type { AlpObject } from '../model';
import { type Block, isMap, type ListItem, nameSpan, type Value } from '../syntax/tree';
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
    else
      nodes =
        only && isMap(only)
          ? [only.entries.findLast((entry) => getUnquotedKey(entry) === step)?.value ?? null]
          : [];
    const [found] = nodes;
    if (!found) break;
    span = found.kind === 'Block' ? nameSpan(found) : { start: found.start, end: found.end };
  }
  return span;
}

const MAX_UNCACHED_CHILDREN = 64;
const getFieldCache = memoized((_block: Block) => new Map<string, (Value | null)[]>());

// A rule may ask for every item of a field in turn, so a block with many children is searched only once.
function getFieldValues(block: Block, field: string): (Value | null)[] {
  const find = () => findFieldValues(block, field);
  return block.children.length > MAX_UNCACHED_CHILDREN ? cached(getFieldCache(block), field, find) : find();
}

/** A field may be written in several places: as a property, and as nested blocks. */
function findFieldValues(block: Block, field: string): (Value | null)[] {
  if (field === 'id' && block.inlineId) return [block.inlineId];
  const last = block.children.findLast(
    (child) =>
      (child.kind === 'Property' && child.key === field) ||
      (child.kind === 'Directive' && settingField(child) === field),
  );
  return block.children.flatMap((child) => {
    if (child.kind === 'Block') return child.type === field ? [child] : [];
    return child === last ? [child.value] : [];
  });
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
