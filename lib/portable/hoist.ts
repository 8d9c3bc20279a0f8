import type { Model, SourceFile } from '../alp/model';
import { findById } from '../alp/project/queries';
import { type Block, type Document, findLastProperty, nameSpan } from '../alp/syntax/tree';
import { cached, memoized, partitionPoint, quote, type Span, type SpanFix, type TextEdit } from '../core';
import { guessIfRead } from './expression-reads';
import { findCommentAfter, findLines, keepsTexts, sliceForEdit } from './lines';
import { indexTopObjects } from './top-objects';

/** For each nesting, the field that says the same at the top level. A project's blocks need none. */
const LINKS = new Map([
  ['feature task', 'feature'],
  ['feature constraint', 'scope'],
  ['task artifact', 'task'],
  ['project goal', ''],
  ['project constraint', ''],
  ['project rule', ''],
]);

const NO_EQUAL = 'There is no portable form that means the same; the nearest is a top-level block';
const NEAR_FORMS = new Map([
  ['feature goal', `${NO_EQUAL} listed in \`goals:\`.`],
  ['workflow task', `${NO_EQUAL} listed in \`tasks:\`.`],
]);

/** Each nested block's fix holds the text of all, so only this many in one parent get it. */
const MAX_FIXES = 10;

/** A fix that moves a nested block to the top level, along with those beside it, which keeps their order. */
export function hoistFix(
  model: Model,
  file: SourceFile,
  parent: Block,
  nested: Block,
): SpanFix | string | undefined {
  const link = LINKS.get(`${parent.type} ${nested.type}`);
  if (link === undefined) return NEAR_FORMS.get(`${parent.type} ${nested.type}`);
  const { plan } = cached(getPlans(file), parent, () => ({ plan: planHoist(file, parent) }));
  const rank = plan?.ranks.get(nested);
  const advice = `Write it at the top level${link && `, with ${quote(`${link}:`)}`}.`;
  if (!plan || rank === undefined) return advice;
  // `scope` takes any type, so it cannot tell two objects of one id apart.
  if (plan.types.includes('constraint') && findById(model, file.project, plan.id).length > 1) return advice;
  if (rank >= MAX_FIXES) return `${advice} The fix of the first nested block moves them all.`;
  // The parent loses the lists of its nested blocks, which expressions know as `task` and as `tasks`.
  return guessIfRead(model, plan.fix, 'scope', ...plan.types.flatMap((type) => [type, `${type}s`]));
}

interface Plan {
  /** The parent's id. */
  id: string;
  ranks: ReadonlyMap<Block, number>;
  types: string[];
  fix: SpanFix;
}

const getPlans = memoized((_file: SourceFile) => new Map<Block, { plan: Plan | undefined }>());
const listBlocks = memoized(({ children }: Document) => children.filter((child) => child.kind === 'Block'));

function planHoist(file: SourceFile, parent: Block): Plan | undefined {
  const { tree } = file;
  const object = indexTopObjects(file).get(parent);
  const moved = parent.children.filter((child): child is Block => {
    const link = child.kind === 'Block' ? LINKS.get(`${parent.type} ${child.type}`) : undefined;
    return child.kind === 'Block' && link !== undefined && !findLastProperty(child, link);
  });
  if (object?.id === undefined || moved.length === 0) return undefined;
  // A nested block inherits its parent's scope of context, is removed with it, and sees other names.
  const blocks = listBlocks(tree);
  const index = partitionPoint(blocks.length, (at) => (blocks[at]?.start ?? 0) < parent.start);
  const around = tree.source.slice(blocks[index - 1]?.end ?? 0, blocks[index + 1]?.start);
  if ('context_scope' in object.data || /\$\{|^ *!(if|assert)\b/m.test(around)) return undefined;
  const edit = buildHoist(tree, parent, object.id, moved);
  if (!keepsTexts(tree, parent, [edit])) return undefined;
  const title = moved.length > 1 ? 'Move the nested blocks to the top level' : 'Move it to the top level';
  const ranks = new Map(moved.map((block, rank) => [block, rank]));
  const types = [...new Set(moved.map(({ type }) => type))];
  return { id: object.id, ranks, types, fix: { title, safe: true, edits: [edit] } };
}

function buildHoist(tree: Document, parent: Block, id: string, moved: readonly Block[]): TextEdit<Span> {
  const { source } = tree;
  const spans = moved.map((block) => findLines(tree, block));
  // The first block takes the line end and the blank lines before it along.
  const start = parent.start + source.slice(parent.start, spans[0]?.start).trimEnd().length;
  const end = findLines(tree, parent).end;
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
  return { start, end, text: kept + sliceForEdit(source, { start: done, end }) + hoisted };
}
