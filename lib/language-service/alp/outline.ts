import type { SourceFile } from '../../alp/model';
import { type Block, findLastProperty, isScalar, nameSpan, type Scalar } from '../../alp/syntax/tree';
import { getSourceFile, type Snapshot } from '../../analysis';
import { excerpt } from '../destinations';
import type { DocumentSymbol } from '../types';

/** The blocks of a file as they are written, nested ones and templates included. */
export function outline(snapshot: Snapshot, file: string): DocumentSymbol[] {
  const source = getSourceFile(snapshot, file);
  if (!source) return [];
  return source.tree.children.flatMap((child) => (child.kind === 'Block' ? symbolFor(source, child) : []));
}

function symbolFor(source: SourceFile, block: Block): DocumentSymbol {
  const id = block.inlineId ?? scalarUnder(block, 'id');
  return {
    name: excerpt(`@${block.type} ${id?.value ?? ''}`),
    detail: excerpt((scalarUnder(block, 'name') ?? scalarUnder(block, 'title'))?.value ?? ''),
    kind: 'Class',
    range: source.lines.range(block),
    selectionRange: source.lines.range(id ?? nameSpan(block)),
    children: block.children.flatMap((child) => {
      const inner = child.kind === 'Property' ? child.value : child;
      return inner?.kind === 'Block' ? symbolFor(source, inner) : [];
    }),
  };
}

function scalarUnder(block: Block, key: string): Scalar | undefined {
  const value = findLastProperty(block, key)?.value;
  return value && isScalar(value) ? value : undefined;
}
