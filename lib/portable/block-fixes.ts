import type { AlpObject, Model, SourceFile } from '../alp/model';
import { findById, getObjectsByType } from '../alp/project/queries';
import { classifyScalar } from '../alp/syntax/forms';
import { type Block, findLastProperty, type ListItem, nameSpan } from '../alp/syntax/tree';
import { insertFix, memoized, quote, type Span, type SpanFix } from '../core';
import { guessIfRead } from './expression-reads';
import {
  findCommentAfter,
  findLineStart,
  findLines,
  findNextLine,
  keepsTexts,
  rewriteFix,
  sliceForEdit,
} from './lines';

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
  const fix = insertFix(
    `Add ${quote(`id: ${id}`)}`,
    'safe',
    findCommentAfter(tree.source, end)?.end ?? end,
    `\n  id: ${id}`,
  );
  return object.id === undefined ? guessIfRead(model, fix, 'id') : fix;
}

/** Numbers each object among those of its type, so that the fixes of two never give the same id. */
const rankAnonymous = memoized((model: Model) => {
  const ranks = new Map<AlpObject, number>();
  const types = new Set(model.objects.flatMap(({ id, type }) => (id === undefined ? type : [])));
  for (const type of types)
    for (const [index, object] of getObjectsByType(model, type).entries()) ranks.set(object, index + 1);
  return ranks;
});

/** A fix that moves the items of a list's later parts to the end of its first. */
export function joinListsFix(
  { tree }: SourceFile,
  block: Block,
  parts: readonly { member: Span; items: readonly ListItem[] | undefined }[],
): SpanFix | string {
  const { source } = tree;
  const advice = 'Write the items as one list.';
  const [first, ...rest] = parts;
  const properties = parts.filter(({ member }) => source.charAt(member.start) !== '@');
  if (
    !first ||
    properties.length > 1 ||
    parts.some(({ member, items }) => !items || /\n *!/.test(source.slice(member.start, member.end)))
  )
    return advice;
  let text = '';
  const removals = rest.map(({ member }) => {
    const { start, end } = findLines(tree, member);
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
  const { end } = findLines(tree, first.member);
  const edits = [{ start: end, end, text }, ...removals];
  return keepsTexts(tree, block, edits)
    ? { title: 'Join the parts into one list', safe: true, edits }
    : advice;
}
