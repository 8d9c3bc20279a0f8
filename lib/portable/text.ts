import type { SourceFile } from '../alp/model';
import { splitReference } from '../alp/syntax/forms';
import { isScalar, type Scalar, type Value } from '../alp/syntax/tree';
import type { TextPlace } from '../alp/syntax/write-text';
import { isJsonObject, type Json, memoized, parseInstant, quote } from '../core';
import { blankFix, ZERO_WIDTH_SPACE } from './characters';
import { getDemandRule, meetsDemand, type Reading } from './demands';
import { type OfficialScope, predictInterpolation } from './expressions';
import { type Gap, gap, type PortableCode, type Remedy } from './gap';
import { findCommentAfter, moveCommentFix, rewriteFix } from './lines';
import type { Demand } from './schemas';
import { respellFix } from './value-fixes';

/** A value on one line, which the official parser reads as text whatever it looks like. */
export interface TextSite {
  file: SourceFile;
  scope: OfficialScope;
  /** The field that the value is, or is in. */
  key: string;
  node: Value;
  place: TextPlace;
  /** What the specification reads here. Undefined when that does not matter, as under a key that is set again. */
  ours: Json | undefined;
  demand: Demand | undefined;
  /** The portable forms that depend on the lines around the value. */
  remedies: { list?: Remedy; map?: Remedy; absent?: Remedy; id?: Remedy };
  /** Takes the gaps that stop the parser at this line. */
  rejected: Gap[];
  /** Takes the gaps that count only if the value is used. */
  pending: Gap[];
}

export function describeReading(reading: Reading | number): string {
  if (typeof reading === 'number') return `the number ${quote(String(reading))}`;
  if (typeof reading === 'string') return reading === '' ? 'empty text' : `the text ${quote(reading)}`;
  return Array.isArray(reading) ? (reading.length === 0 ? 'an empty list' : 'a list') : 'a map';
}

export function describeDemand(key: string, demand: Demand): string {
  return `The official parser rejects this ${quote(key)}: its schema wants ${getDemandRule(demand).wanted}.`;
}

/** Reports how a one-line value fares, and gives what the official parser reads there. */
export function checkText(site: TextSite): string | number {
  const { file, node, place, demand } = site;
  const typed = file.tree.source.slice(node.start, node.end).trim();
  const unquoted = stripQuotes(typed, place);
  const filled = place !== 'entry' && unquoted.includes('${') ? interpolate(site, unquoted) : unquoted;
  const text = filled ?? '';
  const reading = place === 'entry' && !Number.isNaN(Number(text)) ? Number(text) : text;

  const misread = findMisreading(site, unquoted, filled === undefined ? undefined : reading);
  // Text that cannot be predicted passes only where any text does.
  const passes = meetsDemand(text, demand) && (filled !== undefined || demand !== 'id');
  if (demand !== undefined && !passes) site.pending.push(rejectText(site, text, demand, misread));
  else if (misread) site.pending.push(misread);
  checkZeroWidthSpace(site, text, typed === unquoted);
  const hasComment = checkComment(site, typed, passes);
  if (hasComment || filled === undefined) site.scope.isUncertain = true;
  return reading;
}

function stripQuotes(text: string, place: TextPlace): string {
  const mark = text.charAt(0);
  const isQuoted = (mark === '"' || (mark === "'" && place !== 'entry')) && text.endsWith(mark);
  return isQuoted ? text.slice(1, -1) : text;
}

function interpolate({ node, scope }: TextSite, unquoted: string): string | undefined {
  const isAsTyped =
    isScalar(node) && node.value === unquoted && node.expressions?.[0]?.kind === 'Interpolation';
  return isAsTyped ? predictInterpolation(node, scope) : undefined;
}

function findMisreading(
  site: TextSite,
  unquoted: string,
  reading: string | number | undefined,
): Gap | undefined {
  const { file, node, place, remedies } = site;
  const isBracketed = node.kind === 'InlineList' || node.kind === 'Status' || node.kind === 'List';
  const isOneItem = Array.isArray(site.ours) && place !== 'item' && !isBracketed;
  const ours = Array.isArray(site.ours) && isOneItem ? site.ours[0] : site.ours;
  if (ours === undefined) return undefined;
  const asText = `The official parser reads this as ${describeReading(unquoted)}`;

  if (ours === null) return gap('portable-null', node, `${asText}, not as an absent value.`, remedies.absent);
  if (Array.isArray(ours)) {
    const isLost = ours.some((item) => typeof item === 'string' && item.startsWith('-> '));
    const problem = `${asText}, not as a list${isLost ? ', so its references are lost' : ''}.`;
    return gap('portable-inline-list', node, problem, remedies.list);
  }
  if (isJsonObject(ours)) return gap('portable-map-as-text', node, `${asText}, not as a map.`, remedies.map);
  if (reading !== undefined && (String(reading) === String(ours) || Number(reading) === ours))
    return undefined;

  const isEscaped = isScalar(node) && node.value !== unquoted;
  const expected = quote(String(ours));
  if (unquoted.includes('\\${') && place !== 'entry')
    return gap(
      'portable-interpolation',
      node,
      'The official parser has no escape for `${`: it keeps the backslash and fills in the rest.',
    );
  if (!isEscaped && unquoted.includes('${')) {
    const at = (isScalar(node) && node.expressions?.[0]) || node;
    const result = reading === undefined ? 'something else' : describeReading(reading);
    const cause =
      place === 'entry' ? 'fills in nothing inside a map' : 'knows only the earlier fields of the same block';
    return gap(
      'portable-interpolation',
      at,
      `The official parser ${cause}, and reads ${result} in place of ${expected}.`,
    );
  }
  if (typeof reading === 'number')
    return gap(
      'portable-numeral',
      node,
      `The official parser reads this as ${describeReading(reading)}, not as ${expected}.`,
    );
  const problem = unquoted.includes('\\')
    ? `${asText}: it decodes no escapes.`
    : `${asText}, not as ${expected}.`;
  return gap('portable-quoting', node, problem, () =>
    isScalar(node) ? respellFix(file, node, place) : undefined,
  );
}

function rejectText(site: TextSite, text: string, demand: Demand, misread: Gap | undefined): Gap {
  const { file, key, node, remedies } = site;
  const wanted = describeDemand(key, demand);
  const rule = getDemandRule(demand);
  const isListCause = !misread || misread.code === 'portable-inline-list';
  if (rule.accepts([]) && isListCause)
    return gap('portable-list', node, `${wanted} It reads a list only from \`- \` lines.`, remedies.list);
  if (misread)
    return gap(
      'portable-value',
      misread,
      `${wanted} ${misread.problem.replace('The official parser', 'It')}`,
      misread.remedy,
    );

  const rewrite =
    (title: string, to: string): Remedy =>
    () =>
      meetsDemand(to, demand) ? rewriteFix(title, file.tree, node, to) : undefined;
  const reject = (code: PortableCode, remedy?: Remedy): Gap => gap(code, node, wanted, remedy);
  if (demand === 'id') return reject('portable-id', remedies.id);
  if (demand === 'status') {
    const problem = `${wanted} It rejects ${/^\[[!?]\]/.test(text) ? 'this marker without a reason too' : quote(text)}.`;
    return gap(
      'portable-status',
      node,
      problem,
      /^\[[ ~x-]\]/.test(text) ? () => 'Move the rest to another field.' : undefined,
    );
  }
  if (demand === 'time') {
    const isDay = /^\d{4}-\d\d-\d\d$/.test(text) && parseInstant(text) !== undefined;
    return reject(
      'portable-date',
      isDay ? rewrite('Add the time `T00:00:00Z`', `${text}T00:00:00Z`) : undefined,
    );
  }
  if (demand !== 'reference') return reject('portable-value');
  return reject(
    'portable-reference',
    isScalar(node) ? findReferenceRemedy(site, node, text, rewrite) : undefined,
  );
}

function findReferenceRemedy(
  { file }: TextSite,
  node: Scalar,
  text: string,
  rewrite: (title: string, to: string) => Remedy,
): Remedy {
  return (model) => {
    const parts = splitReference(text) ?? splitReference(`-> ${text}`);
    if (!parts || node.expressions || parts.qualifier) return undefined;
    const path = [parts.workspace, parts.project, parts.id].filter(Boolean).join('::');
    if (path.includes('_')) return 'Rename its target with `-` for `_`.';
    // Text in a field that the specification does not define is not known to be a reference.
    const isReference = node.kind === 'Reference' || listReferenceNodes(file).has(node);
    return isReference
      ? rewrite(`Write ${quote(`-> ${path}`)}`, `-> ${path}`)(model)
      : 'Write `->` and an id.';
  };
}

const listReferenceNodes = memoized(
  ({ objects }: SourceFile) =>
    new Set(objects.flatMap(({ references }) => references.map(({ node }) => node))),
);

/** After an unquoted value, a zero-width space is no fault to the official parser, but part of the text. */
function checkZeroWidthSpace(
  { file, node, demand, pending }: TextSite,
  text: string,
  isUnquoted: boolean,
): void {
  const at = { start: node.end, end: node.end + 1 };
  if (file.tree.source.charAt(at.start) !== ZERO_WIDTH_SPACE) return;
  if (!isUnquoted || !meetsDemand(text + ZERO_WIDTH_SPACE, demand)) return;
  const problem = 'The official parser keeps the zero-width space that ends this value.';
  pending.push(gap('portable-quoting', at, problem, () => blankFix(file.tree, [at.start])));
}

/** Returns whether a comment follows the value. */
function checkComment(site: TextSite, typed: string, passesWithout: boolean): boolean {
  const { file, node, place, demand, key } = site;
  const { source } = file.tree;
  const comment = findCommentAfter(source, node.end);
  if (!comment) return false;
  const whole = source.slice(node.start, comment.end);
  const move: Remedy = () => moveCommentFix(file.tree, node.end);
  const reading = stripQuotes(whole, place);
  if (place === 'field' && /^["']/.test(typed) && reading === whole) {
    const problem = 'The official parser rejects a comment after a quoted value, as an unclosed string.';
    site.rejected.push(gap('portable-comment', comment, problem, move));
  } else if (demand !== undefined && passesWithout && !meetsDemand(reading, demand)) {
    const problem = `The official parser reads this comment as part of the value, and then rejects ${quote(key)}.`;
    site.pending.push(gap('portable-comment', comment, problem, move));
  } else {
    const problem = `The official parser reads this comment as part of the value: ${quote(reading)}.`;
    site.pending.push(gap('portable-comment-in-value', comment, problem, move));
  }
  return true;
}
