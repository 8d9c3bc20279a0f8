// An example sees the page's other blocks through copies of what it needs from them, added at the end of its file. So a
// link to it stands alone, and nothing else in those blocks, such as a policy or a dependency, can bear on it.

import { CORE_TYPES } from '../alp';
import { parse } from '../alp/syntax/parse';
import { type Block, findLastProperty, isScalar } from '../alp/syntax/tree';
import { cached, type Files, memoized, partitionPoint } from '../core';

/** The line that starts what was added. */
export const CONTEXT_HEADING = '// From other examples on the page:';

interface Definition {
  /** The number of the example that holds it. */
  example: number;
  block: Block;
  source: string;
}

/** What a page defines, by names such as `-> login`, `@epic` and `project`, and then by type, in the page's order. */
export type Definitions = Map<string, Map<string, Definition[]>>;

const EXPRESSION = /\$\{|^ *!(?:if|assert)\b|^ *iterate_over:/m;

/** Bounds what one reference copies, however many types share its id. */
const MAX_TYPES_PER_NAME = 8;
/** Bounds what is copied of one object, however many examples refer to it. No type has half as many fields. */
const MAX_COPIED_FIELDS = 100;

/** Splits a tree into the sets of files that see each other: a file outside any `.alp/` folder is checked by itself. */
export function splitByScope(files: Files): Files[] {
  const scopes = new Map<string, [string, string][]>();
  for (const [path, text] of Object.entries(files))
    cached(scopes, getRoot(path) === undefined ? path : '', () => []).push([path, text]);
  return Array.from(scopes.values(), (entries) => Object.fromEntries(entries));
}

/** The folder that holds the path's `.alp/`, if there is one. */
function getRoot(path: string): string | undefined {
  return /^((?:.*\/)?)\.alp\//.exec(path)?.[1];
}

export function indexDefinitions(examples: readonly Files[]): Definitions {
  const definitions: Definitions = new Map();
  for (const [example, files] of examples.entries()) {
    for (const [path, source] of Object.entries(files)) {
      const add = (name: string, block: Block): void => {
        const byType = cached(definitions, name, () => new Map<string, Definition[]>());
        if (byType.size < MAX_TYPES_PER_NAME || byType.has(block.type))
          cached(byType, block.type, () => []).push({ example, block, source });
      };
      const visit = (block: Block): void => {
        const [id, typeName] = [getId(block), block.type === 'type' && getText(block, 'type_name')];
        if (id) add(`-> ${id}`, block);
        if (typeName) add(`@${typeName}`, block);
        if (block.type === 'project') add('project', block);
        for (const child of block.children) if (child.kind === 'Block') visit(child);
      };
      for (const node of path.endsWith('.alp') ? parse(source).tree.children : [])
        if (node.kind === 'Block') visit(node);
    }
  }
  return definitions;
}

/** Adds to each file of an example the types and objects that it names, and that only other examples define. */
export function addContext(files: Files, example: number, definitions: Definitions): Files {
  const hasExpressions = Object.values(files).some((text) => EXPRESSION.test(text));
  const copiedByRoot = new Map<string | undefined, Set<string>>();
  const entries = Object.entries(files).map(([path, text]) => {
    if (!path.endsWith('.alp')) return [path, text];
    // The files of a project see each other, so one copy serves them all.
    const copied = cached(copiedByRoot, getRoot(path), () => new Set<string>());
    const copies = copyNeeded(path, text, hasExpressions, example, definitions).filter(
      (copy) => !copied.has(copy),
    );
    for (const copy of copies) copied.add(copy);
    // All below the last heading is hidden, so an example that was copied back from its link needs one more.
    const isUnchanged = copies.length === 0 && !text.includes(CONTEXT_HEADING);
    return [path, isUnchanged ? text : `${text}\n${CONTEXT_HEADING}\n${copies.join('\n')}`];
  });
  return Object.fromEntries(entries);
}

function copyNeeded(
  path: string,
  text: string,
  hasExpressions: boolean,
  example: number,
  definitions: Definitions,
): string[] {
  const names = new Set([
    ...Array.from(text.matchAll(/-> *([\w-]+)(?![\w:-])/g), ([, id]) => `-> ${id}`),
    ...Array.from(text.matchAll(/^ *(@[\w-]+)/gm), ([, marker = '']) => marker),
    ...(hasExpressions && /\bproject\./.test(text) && !path.includes('.alp/') ? ['project'] : []),
  ]);
  const copies = new Set<string>();
  // The set grows while it is walked, since an object of a custom type needs that type.
  for (const name of names) {
    const nearest = Array.from(definitions.get(name)?.values() ?? [], (list) => findNearest(list, example));
    const isOwn = nearest.some((found) => found?.example === example);
    for (const found of isOwn ? [] : nearest) {
      if (!found) continue;
      const { block, source } = found;
      if (name.startsWith('@')) copies.add(`${source.slice(block.start, block.end).trimEnd()}\n`);
      else if (!CORE_TYPES.get(block.type)?.nestedOnly)
        copies.add(writeStubs(block)[hasExpressions ? 'withFields' : 'bare']);
      names.add(`@${block.type}`);
    }
  }
  return [...copies];
}

/** The example's own definition, or else the last one above it, or else the first one below. */
function findNearest(list: readonly Definition[], example: number): Definition | undefined {
  const after = partitionPoint(list.length, (index) => (list[index]?.example ?? 0) <= example);
  return list[after - 1] ?? list[0];
}

/** An object's type and id and, for expressions to read, its fields that hold one plain value. */
const writeStubs = memoized((block: Block) => {
  const fields = block.children.flatMap((child) => {
    if (child.kind !== 'Property' || child.key === 'id' || !child.value || !isScalar(child.value)) return [];
    const { kind, text, expressions } = child.value;
    const isPlain = !['Reference', 'Multiline', 'Invalid'].includes(kind) && !expressions?.length;
    return isPlain && !text.includes('\n') ? `  ${child.key}: ${text}\n` : [];
  });
  const bare = `@${block.type}\n  id: ${getId(block) ?? 'example'}\n`;
  return { bare, withFields: bare + fields.slice(0, MAX_COPIED_FIELDS).join('') };
});

function getId(block: Block): string | undefined {
  const id = block.inlineId?.value ?? getText(block, 'id');
  return id !== undefined && /^[\w-]+$/.test(id) ? id : undefined;
}

function getText(block: Block, key: string): string | undefined {
  const value = findLastProperty(block, key)?.value;
  return value && isScalar(value) ? value.value : undefined;
}
