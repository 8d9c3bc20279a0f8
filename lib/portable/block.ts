import type { AlpObject, SourceFile } from '../alp/model';
import { buildObject } from '../alp/objects/build-object';
import { Build, createBuildSetting } from '../alp/objects/context';
import { settingField } from '../alp/objects/directives';
import { DIRECTIVES } from '../alp/schema/directives';
import { type Block, type Directive, type ListItem, nameSpan, type Property } from '../alp/syntax/tree';
import { cached, getOwn, type Json, quote, quoteAll } from '../core';
import { addIdFix, joinListsFix } from './block-fixes';
import { checkItems } from './collections';
import type { Reading } from './demands';
import { type Condition, checkDirective, checkSettingForm, OFFICIAL_DIRECTIVES } from './directives';
import type { OfficialScope } from './expressions';
import { checkProperty } from './field';
import { type Gap, gap, type Remedy } from './gap';
import { hoistFix } from './hoist';
import { checkMarker, checkMarkerComment, TYPE_NAME } from './marker';
import { renameIdFix } from './rename-id';
import { OFFICIAL_SCHEMAS } from './schemas';
import type { FieldSite } from './sites';
import { checkKind } from './value';

/** A line of a block that sets a field in the official parser. */
type Member = Property | Block | Directive;

interface BlockSite {
  file: SourceFile;
  block: Block;
  rejected: Gap[];
}

export interface CheckedBlock {
  /** The gaps that count even if an `!if` removes the block there. */
  rejected: readonly Gap[];
  /** The gaps that count only if the official parser keeps the block. */
  pending: readonly Gap[];
  /** Each `!if` in the block, or at the left margin among its lines. */
  conditions: readonly { directive: Directive; condition: Condition }[];
}

/**
 * Checks a top-level block, and gives the fields that the official parser has after it. `object` is undefined for a
 * macro, and for a block that `!if` removed.
 */
export function checkBlock(
  file: SourceFile,
  block: Block,
  object: AlpObject | undefined,
): CheckedBlock & { scope: OfficialScope } {
  const { data } =
    object ?? buildObject(new Build(createBuildSetting(file.path, file.tree, file.project)), block);
  const rejected: Gap[] = [];
  const conditions: CheckedBlock['conditions'][number][] = [];
  const site = { file, block, rejected };
  const schema = OFFICIAL_SCHEMAS.get(block.type);
  const scope: OfficialScope = { type: block.type, fields: new Map() };
  const pending: Gap[] = [];
  checkMarker(file, block, rejected, pending);
  if (block.inlineId) scope.fields.set('id', block.inlineId.value);

  const groups = new Map<string, Member[]>();
  for (const child of block.children) {
    if (child.kind === 'ListItem') continue;
    const key = getFieldName(child);
    if (key !== undefined) cached(groups, key, () => []).push(child);
  }
  for (const child of block.children) {
    if (child.kind === 'ListItem') {
      const problem = 'The official parser rejects a list item that has no key above it.';
      rejected.push(gap('portable-list-item', child, problem));
      continue;
    }
    const key = getFieldName(child);
    const group = key === undefined ? undefined : groups.get(key);
    if (key === undefined || !group) {
      if (child.kind !== 'Directive') continue;
      const condition = checkDirective(file, child, scope, rejected);
      if (condition) conditions.push({ directive: child, condition });
      continue;
    }
    const isLast = group.at(-1) === child;
    const whole = getOwn(data, key);
    const field: FieldSite = {
      file,
      block,
      scope,
      key,
      ours: isLast ? takeOwnPart(whole, child) : undefined,
      demand: isLast ? schema?.fields.get(key) : undefined,
      rejected,
      pending: isLast ? pending : [],
      isRemovable: group.length === 1 && key !== 'id' && !schema?.required.includes(key),
      idRemedy: (model) => renameIdFix(model, file, block, String(data.id)),
    };
    const reading = checkMember(site, field, child);
    if (reading === undefined) scope.isUncertain = true;
    else scope.fields.set(key, reading);
    if (key === 'status') checkBareStatus(field, child, reading);
    const isPartial =
      isLast && Array.isArray(whole) && Array.isArray(reading) && whole.length > reading.length;
    if (isPartial && file.project.types.get(key)?.items)
      pending.push(describeLostItems(site, key, group, child));
  }

  const hasId = block.inlineId !== null || (groups.has('id') && scope.fields.get('id') !== '');
  const missing = schema?.required.filter((key) => !groups.has(key)) ?? [];
  const requires = (keys: string[]): string =>
    `The official parser rejects a ${quote(`@${block.type}`)} without ${quoteAll(keys, 'and')}.`;
  if (schema && !hasId && !(groups.has('id') && schema.fields.get('id') === 'id'))
    pending.push(
      gap('portable-missing-field', nameSpan(block), requires(['id']), (model) =>
        addIdFix(model, file, object),
      ),
    );
  if (missing.length > 0)
    pending.push(
      gap('portable-missing-field', nameSpan(block), requires(missing), () => 'Add what is missing.'),
    );
  return { scope, rejected, pending, conditions };
}

function getFieldName(member: Member): string | undefined {
  if (member.kind !== 'Directive') return member.kind === 'Block' ? member.type : member.key;
  return member.inBlock && !OFFICIAL_DIRECTIVES.has(member.name) ? settingField(member) : undefined;
}

function listItems(member: Member): readonly ListItem[] | undefined {
  if (member.kind === 'Block') return member.children.filter((child) => child.kind === 'ListItem');
  return member.kind === 'Property' && member.value?.kind === 'List' ? member.value.items : undefined;
}

/** The specification joins `verify:` and each `@verify` into one list, of which the last part is this member's. */
function takeOwnPart(whole: Json | undefined, member: Member): Json | undefined {
  const items = listItems(member);
  return items && Array.isArray(whole) ? whole.slice(whole.length - items.length) : whole;
}

function checkMember(site: BlockSite, field: FieldSite, member: Member): Reading | undefined {
  if (member.kind === 'Property') return checkProperty(field, member);
  if (member.kind === 'Block') return checkNestedBlock(site, field, member);
  if (DIRECTIVES.get(member.name)?.place === 'file') {
    const isRead = member.value !== null && site.file.tree.source.charAt(nameSpan(member).end) === ':';
    const problem = `The official parser ${isRead ? 'makes a field of' : 'rejects'} this directive, which has no effect inside a block.`;
    field.rejected.push(
      gap(isRead ? 'portable-null' : 'portable-directive', nameSpan(member), problem, () => 'Remove it.'),
    );
    if (!isRead) return undefined;
  }
  const fault = checkSettingForm(site.file, member);
  if (fault) (fault.code === 'portable-null' ? field.pending : field.rejected).push(fault);
  if (fault || !member.value) return undefined;
  return checkProperty(field, { ...member, kind: 'Property', key: field.key, value: member.value });
}

function checkNestedBlock(site: BlockSite, field: FieldSite, nested: Block): Reading | undefined {
  const { file, block, rejected } = site;
  const holdsItems = file.project.types.get(nested.type)?.items !== undefined;
  const hasFields = nested.children.some(({ kind }) => kind === 'Property' || kind === 'Block');
  if (hasFields || nested.inlineId || !TYPE_NAME.test(nested.type)) {
    const problem = 'The official parser rejects a nested block that has fields or an id.';
    const remedy: Remedy = (model) => (holdsItems ? 'Remove the id.' : hoistFix(model, file, block, nested));
    rejected.push(gap('portable-nested-block', nameSpan(nested), problem, remedy));
    return undefined;
  }
  checkMarkerComment(file, nested, rejected);
  for (const child of nested.children) {
    if (child.kind !== 'Directive') continue;
    const problem = 'The official parser rejects a directive inside a nested block.';
    rejected.push(
      gap('portable-directive', nameSpan(child), problem, () => 'Move it to the block around this one.'),
    );
  }
  if (!holdsItems && field.ours !== undefined)
    field.pending.push(
      gap(
        'portable-map-as-text',
        nameSpan(nested),
        'The official parser reads this as a list, not as a block.',
      ),
    );
  return checkKind(field, nameSpan(nested), checkItems(field, listItems(nested) ?? []));
}

/** The parser itself rejects these two markers, in any block, and before any schema could. */
function checkBareStatus({ rejected }: FieldSite, member: Member, reading: Reading | undefined): void {
  if (member.kind !== 'Property' || !member.value || (reading !== '[!]' && reading !== '[?]')) return;
  const problem = `The official parser rejects ${quote(reading)} without a reason, and the schemas of tasks, features and goals reject it with one.`;
  rejected.push(gap('portable-status', member.value, problem));
}

function describeLostItems(
  { file, block }: BlockSite,
  key: string,
  group: readonly Member[],
  last: Member,
): Gap {
  const at = last.kind === 'Property' ? { start: last.start, end: last.start + key.length } : nameSpan(last);
  const problem = `The official parser keeps only this last part of ${quote(key)}, and loses the items before it.`;
  const parts = group.map((member) => ({ member, items: listItems(member) }));
  return gap('portable-repeated-list', at, problem, () => joinListsFix(file, block, parts));
}
