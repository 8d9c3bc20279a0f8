import type { AlpObject, Model, SourceFile } from '../alp/model';
import { findById, getObjectsByType } from '../alp/project/queries';
import { classifyScalar } from '../alp/syntax/forms';
import { type Block, findLastProperty, type ListItem, nameSpan } from '../alp/syntax/tree';
import { insertFix, memoized, quote, replaceFix, type Span, type SpanFix } from '../core';
import { findCommentAfter, findLineStart, findLines, findNextLine, rewriteFix, sliceForEdit } from './lines';

/** Writes an id as a value, in quotes if it would be read as `null` or a Boolean. */
function writeId(id: string): string {
  return classifyScalar(id) === 'Text' ? id : `"${id}"`;
}

/** A fix that moves an inline id to an `id:` line. */
export function idLineFix({ tree }: SourceFile, block: Block): SpanFix | undefined {
  const { inlineId } = block;
  if (!inlineId) return undefined;
  const at = { start: nameSpan(block).end, end: inlineId.end };
  const property = findLastProperty(block, 'id');
  if (!property)
    return rewriteFix('Move it to an `id:` line', tree, at, `\n  id: ${writeId(inlineId.value)}`);
  const isSame = property.value && 'value' in property.value && property.value.value === inlineId.value;
  return isSame ? rewriteFix('Keep only the `id:` line', tree, at, '') : undefined;
}

/** A fix that gives an id to a block that the specification lets go without. */
export function addIdFix(
  model: Model,
  { tree }: SourceFile,
  object: AlpObject | undefined,
): SpanFix | string {
  const advice = 'Give it an `id:` line.';
  if (!object || findLastProperty(object.node, 'id')) return advice;
  const rank = object.id === undefined ? rankAnonymous(model).get(object) : undefined;
  const id = object.id ?? `${object.type}-${rank}`;
  if (object.id === undefined && findById(model, object.project, id).length > 0) return advice;
  const { end } = nameSpan(object.node);
  return insertFix(
    `Add ${quote(`id: ${id}`)}`,
    'safe',
    findCommentAfter(tree.source, end)?.end ?? end,
    `\n  id: ${id}`,
  );
}

/** Numbers each object among those of its type, so that the fixes of two never give the same id. */
const rankAnonymous = memoized((model: Model) => {
  const ranks = new Map<AlpObject, number>();
  const types = new Set(model.objects.flatMap(({ id, type }) => (id === undefined ? type : [])));
  for (const type of types)
    for (const [index, object] of getObjectsByType(model, type).entries()) ranks.set(object, index + 1);
  return ranks;
});

/** For each nesting, the field that says the same at the top level. A project's blocks need none. */
const LINKS = new Map([
  ['feature task', 'feature'],
  ['feature constraint', 'scope'],
  ['task artifact', 'task'],
  ['project goal', ''],
  ['project constraint', ''],
  ['project rule', ''],
]);

/** A fix that moves a nested block to the top level, along with those beside it, which keeps their order. */
export function hoistFix(file: SourceFile, parent: Block, nested: Block): SpanFix | string | undefined {
  const link = LINKS.get(`${parent.type} ${nested.type}`);
  if (link === undefined) return undefined;
  const plan = planHoists(file).get(parent);
  return plan?.moved.has(nested)
    ? plan.fix
    : `Write it at the top level${link && `, with ${quote(`${link}:`)}`}.`;
}

const planHoists = memoized((file: SourceFile) => {
  const plans = new Map<Block, { moved: ReadonlySet<Block>; fix: SpanFix }>();
  const { source, children } = file.tree;
  const blocks = children.filter((child) => child.kind === 'Block');
  const ids = new Map(
    file.objects.map(({ node, id, data }) => [node, 'context_scope' in data ? undefined : id]),
  );
  for (const [index, node] of blocks.entries()) {
    const id = ids.get(node);
    // A nested block inherits its parent's scope of context, is removed with it, and sees other names.
    const around = source.slice(blocks[index - 1]?.end ?? 0, blocks[index + 1]?.start);
    if (id === undefined || /\$\{|^ *!(if|assert)\b/m.test(around)) continue;
    const moved = node.children.filter((child): child is Block => {
      const link = child.kind === 'Block' ? LINKS.get(`${node.type} ${child.type}`) : undefined;
      return child.kind === 'Block' && link !== undefined && !findLastProperty(child, link);
    });
    if (moved.length > 0)
      plans.set(node, { moved: new Set(moved), fix: buildHoist(source, node, id, moved) });
  }
  return plans;
});

function buildHoist(source: string, parent: Block, id: string, moved: readonly Block[]): SpanFix {
  const spans = moved.map((block) => findLines(source, block));
  // The first block takes the line end and the blank lines before it along.
  const start = parent.start + source.slice(parent.start, spans[0]?.start).trimEnd().length;
  const end = findLines(source, parent).end;
  let kept = '';
  let hoisted = '';
  let done = start;
  for (const [index, block] of moved.entries()) {
    const span = spans[index] ?? block;
    kept += sliceForEdit(source, { start: done, end: span.start }).trimEnd();
    done = span.end;
    const link = LINKS.get(`${parent.type} ${block.type}`);
    const anchor = findLastProperty(block, 'id') ?? block.inlineId ?? nameSpan(block);
    const split = findCommentAfter(source, anchor.end)?.end ?? anchor.end;
    const [head, tail] = [
      { start: span.start, end: split },
      { start: split, end: span.end },
    ].map((part) => sliceForEdit(source, part));
    hoisted += `\n\n${`${head}${link && `\n    ${link}: -> ${id}`}${tail}`.replace(/^ {1,2}/gm, '')}`;
  }
  const title = moved.length > 1 ? 'Move the nested blocks to the top level' : 'Move it to the top level';
  return replaceFix(
    title,
    'safe',
    { start, end },
    kept + sliceForEdit(source, { start: done, end }) + hoisted,
  );
}

/** A fix that moves the items of a list's later parts to the end of its first. */
export function joinListsFix(
  { tree: { source } }: SourceFile,
  parts: readonly { member: Span; items: readonly ListItem[] | undefined }[],
): SpanFix | string {
  const [first, ...rest] = parts;
  const properties = parts.filter(({ member }) => source.charAt(member.start) !== '@');
  if (
    !first ||
    properties.length > 1 ||
    parts.some(({ member, items }) => !items || /\n *!/.test(source.slice(member.start, member.end)))
  )
    return 'Write the items as one list.';
  let text = '';
  const removals = rest.map(({ member }) => {
    const { start, end } = findLines(source, member);
    const [markerStart, markerEnd] = [
      findLineStart(source, member.start),
      findNextLine(source, member.start),
    ];
    const comment = /\/\/.*/.exec(source.slice(markerStart, markerEnd))?.[0];
    const lines = [
      sliceForEdit(source, { start, end: markerStart }).trimEnd(),
      comment && `    ${comment}`,
      sliceForEdit(source, { start: Math.min(markerEnd, end), end }),
    ];
    for (const line of lines) if (line) text += `\n${line}`;
    return { start: start - (source.charAt(start - 2) === '\r' ? 2 : 1), end, text: '' };
  });
  const { end } = findLines(source, first.member);
  return {
    title: 'Join the parts into one list',
    safe: true,
    edits: [{ start: end, end, text }, ...removals],
  };
}
