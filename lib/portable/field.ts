import type { SourceFile } from '../alp/model';
import { getUnquotedKey } from '../alp/objects/keys';
import {
  type Block,
  keySpan,
  type ListItem,
  type MapNode,
  type Property,
  type Value,
} from '../alp/syntax/tree';
import { getOwn, isJsonObject, type Json, quote, replaceFix, type Span } from '../core';
import { getDemandRule, meetsDemand, type Reading } from './demands';
import type { OfficialScope } from './expressions';
import { type Gap, gap, type Remedy } from './gap';
import { findCommentAfter, moveCommentFix, removeLineFix, spansLines } from './lines';
import { checkText, describeDemand, describeReading, type TextSite } from './text';
import { dashListFix, MAP_KEY, nestedKeysFix, OPENING_KEY, respellFix } from './value-fixes';

/** One field of a top-level block. */
export interface FieldSite extends Pick<TextSite, 'key' | 'ours' | 'demand' | 'rejected' | 'pending'> {
  file: SourceFile;
  block: Block;
  scope: OfficialScope;
  /** False when the field's line cannot go, since that would bring back an earlier one or leave it missing. */
  isRemovable: boolean;
  idRemedy?: Remedy;
}

const FIELD_KEY = /^[a-z_][a-z\d_-]*$/;

/** Reports how a property fares. Gives the official reading, or undefined where the parser stops. */
export function checkProperty(site: FieldSite, property: Property): Reading | undefined {
  const { file, block, key, demand, rejected } = site;
  const { value } = property;
  const opensLines = !value || value.kind === 'List' || value.kind === 'Map' || value.kind === 'Block';
  if (!FIELD_KEY.test(key) || (opensLines && value && !OPENING_KEY.test(key))) {
    const problem = FIELD_KEY.test(key)
      ? 'The official parser reads lines under a key only if the key is all lowercase letters and `_`.'
      : 'The official parser rejects a key with a capital or a dot.';
    rejected.push(gap('portable-key', keySpan(property), problem, () => 'Rename the field.'));
    return undefined;
  }
  const absent: Remedy = () =>
    site.isRemovable && site.ours === null ? removeLineFix(file.tree, property) : undefined;
  if (!opensLines) {
    const list: Remedy = () => (meetsDemand([], demand) ? dashListFix(file, block, property) : undefined);
    const map: Remedy = () =>
      meetsDemand(new Map(), demand) ? nestedKeysFix(file, block, property) : undefined;
    const remedies = { list, map, absent, id: site.idRemedy };
    const reading = checkLine({ ...site, node: value, place: 'field', remedies });
    return reading === undefined ? undefined : String(reading);
  }

  checkOpenerComment(site, keySpan(property).end + 1, value !== null);
  if (value?.kind === 'Block') {
    const problem = 'The official parser rejects a block under a key.';
    rejected.push(
      gap('portable-nested-block', { start: value.start, end: value.start + value.type.length + 1 }, problem),
    );
    return undefined;
  }
  if (value?.kind === 'Map') return checkKind(site, keySpan(property), checkEntries(site, value));
  if (value?.kind === 'List') return checkKind(site, keySpan(property), checkItems(site, value.items));

  const reading = OPENING_KEY.test(key) ? [] : '';
  if (site.ours !== null && reading !== '') return checkKind(site, keySpan(property), reading);
  const problem = `reads a key with nothing after it as ${describeReading(reading)}.`;
  if (demand !== undefined && !meetsDemand(reading, demand))
    site.pending.push(
      gap('portable-value', property, `${describeDemand(key, demand)} It ${problem}`, absent),
    );
  else if (site.ours !== undefined)
    site.pending.push(gap('portable-null', property, `The official parser ${problem}`, absent));
  return reading;
}

/** Checks a list or a map against the kind of value that the schema wants. */
export function checkKind({ key, demand, pending }: FieldSite, at: Span, reading: Reading): Reading {
  if (demand !== undefined && !meetsDemand(reading, demand))
    pending.push(gap('portable-value', at, describeDemand(key, demand)));
  return reading;
}

function checkOpenerComment(site: FieldSite, offset: number, hasLines: boolean): void {
  const { tree } = site.file;
  const comment = findCommentAfter(tree.source, offset);
  if (!comment) return;
  const move: Remedy = () => moveCommentFix(tree, offset);
  const problem = `The official parser reads this comment as the value of ${quote(site.key)}`;
  site.scope.isUncertain = true;
  if (hasLines)
    site.rejected.push(gap('portable-comment', comment, `${problem}, and rejects the lines under it.`, move));
  else if (meetsDemand('//', site.demand))
    site.pending.push(gap('portable-comment-in-value', comment, `${problem}.`, move));
  else site.pending.push(gap('portable-comment', comment, `${problem}, and rejects it.`, move));
}

/** Checks a value that starts on the line of its key or dash. Gives undefined if it goes on past that line. */
function checkLine(site: TextSite): string | number | undefined {
  const { file, node, place, remedies, rejected } = site;
  const { source } = file.tree;
  if (node.kind === 'Multiline') {
    const marker = { start: node.start, end: node.start + 1 };
    const remedy: Remedy = () =>
      respellFix(file, node, place) ??
      'Text of several lines, or that needs an escape, has no portable form.';
    // It skips whatever looks like a comment or a separator, and so may get past the text.
    const isSkipped =
      !/\n(?![ \t]*(\/\/|---\s*(\n|$)|\r?\n))/.test(node.text) && meetsDemand('|', site.demand);
    if (isSkipped)
      site.pending.push(
        gap('portable-quoting', marker, 'The official parser reads this as the text `|`.', remedy),
      );
    else
      rejected.push(
        gap('portable-multiline-text', marker, 'The official parser rejects text under `|`.', remedy),
      );
    return undefined;
  }
  if (spansLines(source, node)) {
    const problem = 'The official parser rejects a `{ }` that goes on over several lines.';
    rejected.push(
      gap('portable-wrapped-value', { start: node.start, end: node.start + 1 }, problem, remedies.map),
    );
    return undefined;
  }
  return checkText(site);
}

/** Checks the `- ` lines of a property or of a block such as `@accept`. */
export function checkItems(site: FieldSite, items: readonly ListItem[]): string[] {
  const { source } = site.file.tree;
  const ours = Array.isArray(site.ours) && site.ours.length === items.length ? site.ours : undefined;
  const demand = site.demand && getDemandRule(site.demand).item;
  return items.map((item, index) => {
    const { value } = item;
    const isStructure =
      value !== null && (value.kind === 'Map' || value.kind === 'List' || value.kind === 'Block');
    if (value && !spansLines(source, isStructure ? item : { start: item.start, end: value.start }))
      return String(
        checkLine({ ...site, node: value, place: 'item', ours: ours?.[index], demand, remedies: {} }) ?? '',
      );
    const found = !value
      ? 'an empty item'
      : value.kind === 'Map'
        ? 'an item that is a map of several lines'
        : 'an item that goes on below its dash';
    const problem = `The official parser rejects ${found}: to it, an item is one line of text.`;
    site.rejected.push(gap('portable-list-item', getFirstToken(item, value), problem));
    return '';
  });
}

function getFirstToken(item: ListItem, value: Value | null): Span {
  const first = value?.kind === 'Map' ? value.entries[0] : undefined;
  return { start: item.start, end: first ? keySpan(first).end : item.start + 1 };
}

function checkEntries(site: FieldSite, { entries }: MapNode): Reading {
  const { file, rejected } = site;
  // One map where a list belongs is read as a list of one.
  const map = Array.isArray(site.ours) ? site.ours[0] : site.ours;
  const last = new Map(entries.map((entry) => [getUnquotedKey(entry), entry]));
  const canLoseOne =
    last.size === entries.length && entries.some(({ value }) => value && value.kind !== 'Null');
  const reading = new Map<string, string | number>();
  for (const entry of entries) {
    const { value } = entry;
    const key = getUnquotedKey(entry);
    if (!MAP_KEY.test(entry.key)) {
      const problem =
        'Inside a map, the official parser rejects a key that is not lowercase letters, digits, `_`, `-` and `.`.';
      const unquote = MAP_KEY.test(key)
        ? replaceFix('Remove the quotes', 'safe', keySpan(entry), key)
        : 'Rename the key.';
      rejected.push(gap('portable-key', keySpan(entry), problem, () => unquote));
    }
    if (value && (value.kind === 'List' || value.kind === 'Map' || value.kind === 'Block')) {
      const problem =
        'The official parser rejects a list or a map inside a map: it reads nothing deeper than four spaces.';
      rejected.push(gap('portable-deep-nesting', keySpan(entry), problem));
      continue;
    }
    const isUsed = last.get(key) === entry;
    const ours: Json | undefined = isUsed && isJsonObject(map) ? getOwn(map, key) : undefined;
    const demand = site.demand && getDemandRule(site.demand).entry?.(key);
    const pending: Gap[] = isUsed ? site.pending : [];
    const absent: Remedy = () => (canLoseOne && ours === null ? removeLineFix(file.tree, entry) : undefined);
    const inner = { ...site, key, ours, demand, pending };
    if (value) {
      reading.set(key, checkLine({ ...inner, node: value, place: 'entry', remedies: { absent } }) ?? '');
      continue;
    }
    checkOpenerComment(inner, keySpan(entry).end + 1, false);
    const problem = 'The official parser reads a key with nothing after it, inside a map, as the number `0`.';
    pending.push(gap(meetsDemand('0', demand) ? 'portable-null' : 'portable-value', entry, problem, absent));
    reading.set(key, 0);
  }
  return reading;
}
