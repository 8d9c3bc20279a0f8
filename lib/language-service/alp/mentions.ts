import type { Model, SourceFile } from '../../alp/model';
import { isAt, type Shape, scalarType } from '../../alp/objects/shape';
import { type ReferenceParts, splitReference } from '../../alp/syntax/forms';
import type { Block, Scalar } from '../../alp/syntax/tree';
import { type Span, touches } from '../../core';
import { type Site, siteAt, visitSites } from './sites';

/** Pseudo-types for the ids of a workspace's entries. The space keeps them apart from every block type. */
export const MEMBER = 'workspace member';
export const LINKED_WORKSPACE = 'linked workspace';

/** A place where an id is written out in full. */
export type Mention = Span & { source: SourceFile; block: Block; id: string } & (
    | { role: 'declaration'; type: string }
    /** Each part of `workspace::project::id` is a mention, whose role is the part's name. */
    | { role: 'id' | 'project' | 'workspace'; parts: ReferenceParts; expects: string | undefined }
  );

export function mentionAt(source: SourceFile, offset: number): Mention | undefined {
  const site = siteAt(source, offset);
  const mentions = site ? mentionsIn(source, site) : [];
  // A cursor on the arrow or a quote counts as being on the id.
  return mentions.find((mention) => touches(mention, offset)) ?? mentions.at(-1);
}

/** Every mention of an id in the loaded files, whatever it means there, in load and source order. */
export function findMentions(model: Model, id: string): Mention[] {
  const found: Mention[] = [];
  for (const source of model.files.values()) {
    if (!source.tree.source.includes(id)) continue;
    visitSites(source, (site) => {
      if (site.kind !== 'value' || !site.node.text.includes(id)) return;
      for (const mention of mentionsIn(source, site)) if (mention.id === id) found.push(mention);
    });
  }
  return found;
}

function mentionsIn(source: SourceFile, site: Site): Mention[] {
  if (site.kind !== 'value' || site.directive || !site.block || site.node.expressions) return [];
  const { node, shape, block } = site;
  let from = node.start;
  const place = (id: string) => {
    const start = node.start + node.text.indexOf(id, from - node.start);
    from = start + id.length;
    return { source, block, id, start, end: from };
  };

  const isWrittenOut = node.value !== '' && node.kind !== 'Null' && node.text.includes(node.value);
  const type = declaredType(shape, block);
  if (type !== undefined) return isWrittenOut ? [{ ...place(node.value), role: 'declaration', type }] : [];
  if (isAt(shape, 'agent.workspace_access') && isWrittenOut && node.value !== 'all') {
    const parts = { workspace: undefined, project: node.value, id: '', qualifier: undefined };
    return [{ ...place(node.value), role: 'project', parts, expects: undefined }];
  }

  const expected = scalarType(shape);
  const parts = readReferenceParts(node, expected.kind === 'Ref');
  const expects = expected.kind === 'Ref' ? expected.target : undefined;
  return (['workspace', 'project', 'id'] as const).flatMap((role) => {
    const id = parts?.[role];
    return parts && id !== undefined ? [{ ...place(id), role, parts, expects }] : [];
  });
}

function declaredType(shape: Shape, block: Block): string | undefined {
  if (shape.path.at(-1) !== 'id') return undefined;
  if (shape.path.length === 1) return shape.owner?.name ?? block.type;
  if (isAt(shape, 'workspace.projects.id')) return MEMBER;
  return isAt(shape, 'workspace.workspaces.id') ? LINKED_WORKSPACE : undefined;
}

/** Tolerates mistakes that have a fix, such as `->a` and `-> a # note`, so that a rename does not miss them. */
function readReferenceParts({ kind, value, text }: Scalar, isExpected: boolean): ReferenceParts | undefined {
  if (kind === 'Reference') return splitReference(value);
  if (kind === 'Invalid') {
    const name = /^->\s*([\w:-]+)/.exec(text)?.[1];
    return name === undefined ? undefined : splitReference(`-> ${name}`);
  }
  if (!isExpected || !(kind === 'Text' || kind === 'String' || kind === 'Multiline')) return undefined;
  return splitReference(value) ?? splitReference(`-> ${value.split(' #', 1)[0]?.trimEnd()}`);
}
