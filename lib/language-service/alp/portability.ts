import { parseExpression } from '../../alp/alpel/parse';
import { checkAlp } from '../../alp/check-whole';
import type { AlpObject } from '../../alp/model';
import { exampleValue } from '../../alp/objects/example-values';
import { blockShape, itemShape, keyShape, type Shape } from '../../alp/objects/shape';
import { CORE_TYPES } from '../../alp/schema/core-types';
import type { DirectiveType } from '../../alp/schema/directives';
import type { ObjectType } from '../../alp/schema/types';
import { scalar } from '../../alp/syntax/scalars';
import { lacksReason } from '../../alp/syntax/status-reason';
import { CODE_TITLES, cached, isError, quote } from '../../core';
import {
  findGaps,
  getDemandRule,
  OFFICIAL_SCHEMAS,
  type PortableCode,
  predictExpression,
} from '../../portable';
import { prose } from '../markdown';
import { blockSnippet, expandSnippet, fieldSnippet, indent, PORTABLE_STYLE } from './snippets';

// What ALP's official tools do with a type, field, directive or value in its most portable form. The answers come from
// running the `portable` rules on a sample, so that they cannot differ from the diagnostics.

export interface Caveat {
  verdict: 'reject' | 'misread';
  /** Completes "ALP’s official tools reject …". */
  what: string;
}

/** Samples are built from the core types only, so their number is bounded. */
const SAMPLES = new Map<string, { caveat: Caveat | undefined }>();

export function documentCaveat(caveat: Caveat | undefined): string | undefined {
  return caveat && prose(`ALP’s official tools ${caveat.verdict} ${caveat.what}.`);
}

/** A type has a caveat if its snippet has one, as when a required field has no portable form. */
export function findTypeCaveat(type: ObjectType, isNested: boolean): Caveat | undefined {
  if (type.origin === 'custom') return toCaveat('portable-type');
  const block = expandSnippet(blockSnippet(type, isNested, PORTABLE_STYLE));
  if (!isNested && !type.nestedOnly) return checkSample('', block, true);
  const parent = [...CORE_TYPES.values()].find(({ nests }) => nests.includes(type.name));
  return checkSample(`@${parent?.name ?? 'task'}`, indent(`\n${block}`));
}

/** `continuesItem` is true for a key on a later line of a list item. */
export function findFieldCaveat({ owner, path }: Shape, continuesItem = false): Caveat | undefined {
  // The marker of any other type has said that the whole block is rejected.
  if (!owner || !(owner.items || OFFICIAL_SCHEMAS.has(owner.name))) return undefined;
  const writeUnder = (outer: Shape, [key = '', ...rest]: readonly string[]): string => {
    const isList = outer.type ? outer.type.kind === 'List' : owner.items !== undefined;
    const shape = keyShape(CORE_TYPES, isList ? itemShape(outer) : outer, key);
    const style = { ...PORTABLE_STYLE, inlineLists: outer.type !== undefined };
    const entry = `${key}:${rest.length > 0 ? writeUnder(shape, rest) : fieldSnippet(shape, style)}`;
    return indent(isList ? `\n- ${indent(continuesItem ? `${entry}\n${entry}` : entry)}` : `\n${entry}`);
  };
  const field = expandSnippet(writeUnder(blockShape(CORE_TYPES, owner.name), path));
  return owner.items
    ? checkSample('@task', indent(`\n@${owner.name}${field}`))
    : checkSample(`@${owner.name}`, field);
}

export function findDirectiveCaveat(
  name: string,
  { type }: DirectiveType,
  inBlock: boolean,
): Caveat | undefined {
  // An `!if` is of use only if it can be false, and an `!assert` only if it holds.
  const value = type.kind === 'Expression' ? String(name !== 'if') : exampleValue(name, type);
  return checkSample('@task\n  id: a', `\n${inBlock ? '  ' : ''}!${name}: ${value}\n@task\n  id: b`);
}

/** `text` is a field's value or, if `isItem`, one item of its list. */
export function findValueCaveat({ owner, path }: Shape, text: string, isItem: boolean): Caveat | undefined {
  const field =
    path.length === 1 ? OFFICIAL_SCHEMAS.get(owner?.name ?? '')?.fields.get(path[0] ?? '') : undefined;
  const demand = field && isItem ? getDemandRule(field).item : field;
  if (!demand) return undefined;
  const { accepts, wanted } = getDemandRule(demand);
  if (demand === 'status' && (lacksReason(text) || /^\[[!?]\] /.test(text)))
    return { verdict: 'reject', what: 'this status, with a reason or without' };
  return accepts(text) ? undefined : { verdict: 'reject', what: `this: their schema wants ${wanted}` };
}

/** Checks a name such as `project.name`, in an expression at an offset of the block that gave `subject`. */
export function findNameCaveat(
  name: string,
  subject: AlpObject | undefined,
  offset: number,
  isAssertion: boolean,
): Caveat | undefined {
  const earlier = (subject?.node.children ?? []).flatMap((child) =>
    child.kind === 'Property' && child.end < offset ? [child.key] : [],
  );
  const keys = subject?.node.inlineId ? ['id', ...earlier] : earlier;
  const scope = { type: subject?.type, fields: new Map(keys.map((key) => [key, ''])) };
  const { expression } = parseExpression(name, (index) => index);
  if (!expression) return undefined;
  const end = name.length;
  const embedded = { kind: 'Expression' as const, start: 0, end, from: 0, to: end, expression };
  const outcome = predictExpression(scalar('Text', 0, end, name, name), embedded, scope);
  if (typeof outcome === 'object' && outcome.value !== null) return undefined;
  const what = 'this name: they know only the earlier fields of the same block';
  return { verdict: isAssertion ? 'reject' : 'misread', what };
}

/** Gives the worst gap in `sample`. `context` is the text before it, whose own gaps do not count. */
function checkSample(context: string, sample: string, namesField = false): Caveat | undefined {
  const text = `${context}${sample}\n`;
  return cached(SAMPLES, text, () => {
    const [file] = checkAlp({ files: { 'sample.alp': text } }).model.files.values();
    const gaps = (file ? findGaps(file) : []).filter(({ start }) => start >= context.length);
    const worst = gaps.find(({ code }) => isError(code, 'portable')) ?? gaps[0];
    const key = namesField
      ? text
          .slice(0, worst?.start)
          .match(/(?<=^ {2})\w+(?=:)/gm)
          ?.at(-1)
      : undefined;
    return { caveat: worst && toCaveat(worst.code, key && `its ${quote(key)}`) };
  }).caveat;
}

function toCaveat(code: PortableCode, subject = 'this'): Caveat {
  const reason = CODE_TITLES[code].replace(/^./, (first) => first.toLowerCase());
  return { verdict: isError(code, 'portable') ? 'reject' : 'misread', what: `${subject}: ${reason}` };
}
