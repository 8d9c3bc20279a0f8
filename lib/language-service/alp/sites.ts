import { readMacroTemplate } from '../../alp/evaluation/macros';
import type { SourceFile } from '../../alp/model';
import { getUnquotedKey } from '../../alp/objects/keys';
import { blockShape, itemShape, keyShape, OUTSIDE, type Shape } from '../../alp/objects/shape';
import { DIRECTIVES } from '../../alp/schema/directives';
import { scalar } from '../../alp/syntax/scalars';
import {
  type Block,
  type Directive,
  isScalar,
  keySpan,
  nameSpan,
  type Property,
  type Scalar,
  type Value,
} from '../../alp/syntax/tree';
import { type Span, touches } from '../../core';

/** A word or value of a file, with what the schema expects of it. */
export type Site = { span: Span; shape: Shape; block: Block | undefined } & (
  | { kind: 'marker' }
  | { kind: 'key'; key: string }
  | { kind: 'directive'; directive: Directive }
  | { kind: 'value'; node: Scalar; directive?: Directive }
);

/**
 * Visits what is written, whether or not it gives an object: removed blocks, templates and overridden keys too.
 * With an offset, it looks only into the nodes around it.
 */
export function visitSites(source: SourceFile, visit: (site: Site) => void, offset?: number): void {
  const { types } = source.project;
  const isWanted = (node: Span): boolean => offset === undefined || touches(node, offset);

  function visitBlock(block: Block): void {
    const shape = blockShape(types, block.type);
    // A template that is a map has no marker.
    if (source.tree.source.charAt(block.start) === '@')
      visit({ kind: 'marker', span: nameSpan(block), shape, block });
    visitValue(block.inlineId, keyShape(types, shape, 'id'), block);
    for (const child of block.children.filter(isWanted)) {
      if (child.kind === 'Block') visitBlock(child);
      else if (child.kind === 'Directive') visitDirective(child, block);
      else if (child.kind === 'Property') visitProperty(child, shape, block);
      else visitValue(child.value, itemShape(shape), block);
    }
  }

  function visitDirective(directive: Directive, block: Block | undefined): void {
    const shape = { ...OUTSIDE, type: DIRECTIVES.get(directive.name)?.type };
    const { value: node } = directive;
    visit({ kind: 'directive', span: nameSpan(directive), shape, block, directive });
    if (node) visit({ kind: 'value', span: node, shape, block, node, directive });
  }

  function visitProperty(property: Property, outer: Shape, block: Block): void {
    const key = getUnquotedKey(property);
    const shape = keyShape(types, outer, key);
    visit({ kind: 'key', span: keySpan(property), shape, block, key });
    visitValue(property.value, shape, block);
  }

  function visitValue(node: Value | null, shape: Shape, block: Block): void {
    if (!node || !isWanted(node)) return;
    const template = shape.type?.kind === 'Template' ? readMacroTemplate(node, () => {}) : undefined;
    if (template) visitBlock(template);
    else if (isScalar(node)) {
      // The parser reads `[x]` as a status, but in a list field it is a list of one letter.
      const isList = shape.type?.kind === 'List' && node.text === '[x]';
      const value = isList ? scalar('Text', node.start + 1, node.end - 1, 'x', 'x') : node;
      visit({ kind: 'value', span: value, shape, block, node: value });
    } else if (node.kind === 'Block') visitBlock(node);
    else if (node.kind === 'List')
      for (const item of node.items) visitValue(item.value, itemShape(shape), block);
    else if (node.kind === 'InlineList')
      for (const item of node.items) visitValue(item, itemShape(shape), block);
    else {
      const map = shape.type?.kind === 'List' ? itemShape(shape) : shape;
      for (const entry of node.entries.filter(isWanted)) visitProperty(entry, map, block);
    }
  }

  for (const child of source.tree.children.filter(isWanted)) {
    if (child.kind === 'Block') visitBlock(child);
    else if (child.kind === 'Directive') visitDirective(child, undefined);
  }
}

export function siteAt(source: SourceFile, offset: number): Site | undefined {
  let found: Site | undefined;
  visitSites(source, (site) => (found = touches(site.span, offset) ? site : found), offset);
  return found;
}
