import { type Code, type Finding, type Json, type JsonObject, latentFinding } from '../../core';
import { parseExpression } from '../alpel/parse';
import type { AlpObject, Proposal } from '../model';
import type { Fields, ValueType } from '../schema/types';
import { isCurlyQuote } from '../syntax/characters';
import { isBlockKey } from '../syntax/keys';
import { parseFile } from '../syntax/parse';
import { inQuotes } from '../syntax/reserved';
import { lacksReason, missingReason } from '../syntax/status-reason';
import { isScalar, keySpan, type Property, type Value } from '../syntax/tree';
import { predatesVersion9 } from '../syntax/version';
import {
  addProposal,
  Build,
  type BuildSetting,
  createValueSlot,
  missingFieldCode,
  type Slot,
} from './context';
import { getUnquotedKey } from './keys';

// The fix of a warning must add no error. These functions read a value as such a fix would leave it.

/** A property, the map of the object's data that it goes into, and the fields that this map may have. */
export interface PropertySite {
  property: Property;
  holder: JsonObject;
  fields: Fields | undefined;
}

type ReadValue = (slot: Slot, node: Value | null, type: ValueType) => Json;

/** Records what a fix would change, with the findings that the changed text would have by itself. */
export function propose(slot: Slot, proposal: Proposal, findings: readonly Finding[]): void {
  for (const code of new Set(findings.map((found) => found.code)))
    slot.build.findings.push(latentFinding(code, proposal.at));
  addProposal(slot, proposal);
}

/** A block of one of these types changes what is loaded, generated or run, with effects that no check can foresee. */
const FAR_REACHING_TYPES = new Set(['macro', 'plugin', 'project', 'workspace', 'verify']);
const MACRO_FIELDS = ['iterate_over', 'as', 'template'];

/** Attaches the proposals to a finished object, and withholds the fixes whose effects cannot be predicted. */
export function attachProposals(build: Build, object: AlpObject, proposals: Proposal[]): void {
  object.proposals = proposals;
  for (const { at, fields, type } of proposals) {
    const items = fields.iterate_over ?? object.data.iterate_over ?? [];
    const generates = object.type === 'macro' && !(Array.isArray(items) && items.length === 0);
    if (FAR_REACHING_TYPES.has(type ?? '') || (generates && MACRO_FIELDS.some((name) => name in fields)))
      build.findings.push(latentFinding('wrong-type', at));
  }
}

/** Starts a build whose objects and findings are not added to any model. */
export function startPreview(setting: BuildSetting): Build {
  const preview = new Build(setting);
  preview.isPreview = true;
  return preview;
}

function startFieldPreview(
  { block, isCustom, field, isInner }: Slot,
  key: string,
  setting: BuildSetting,
): Slot {
  return {
    ...createValueSlot(startPreview(setting), block, isCustom),
    field: isInner ? field : key,
    key,
    isInner,
  };
}

/** Previews the fix that changes a property's key to `name`. */
export function previewRename(
  slot: Slot,
  { property, holder, fields }: PropertySite,
  name: string | undefined,
  read: ReadValue,
): void {
  const { isPreview, setting } = slot.build;
  const type = name === undefined ? undefined : fields?.get(name)?.type;
  if (name === undefined || !type || isPreview) return;
  const preview = startFieldPreview(slot, name, setting);
  const { references } = preview;
  const { findings } = preview.build;
  const { value: node } = property;
  const value = read(preview, node, type);
  // The parser makes these two checks according to the key, so they are repeated for the new key.
  if (node && isScalar(node)) {
    if (name === 'status' && lacksReason(node.value))
      findings.push(missingReason(node, predatesVersion9(setting.tree)));
    if (type.kind === 'Expression' && parseExpression(node.value, (index) => index).fault)
      findings.push(latentFinding('invalid-expression', node));
  }
  propose(slot, { at: keySpan(property), holder, fields: { [name]: value }, references }, findings);
}

/** Whether the parser may have offered to straighten the quotes around a value, or to end it at a `#`. */
export function mayHaveTextFix({ value }: Property): boolean {
  return value?.kind === 'Text' && (isCurlyQuote(value.text.charCodeAt(0)) || value.text.includes('# '));
}

/** Previews the fix that straightens curly quotes, or that ends a value at a `#`. */
export function previewTextFix(
  slot: Slot,
  { property, holder, fields }: PropertySite,
  read: ReadValue,
): void {
  const { isPreview, setting } = slot.build;
  const { value: node } = property;
  const name = getUnquotedKey(property);
  const field = fields?.get(name);
  if (node?.kind !== 'Text' || !field || !isBlockKey(name) || isPreview) return;
  const isCurly = isCurlyQuote(node.text.charCodeAt(0));
  const index = isCurly ? 0 : node.text.search(/(?<!\S)# /);
  if (index === -1) return;

  const { tree } = parseFile(
    `@block\n  ${name}: ${isCurly ? inQuotes(node.text.slice(1, -1)) : node.text.slice(0, index)}`,
  );
  const [line] = tree.children.flatMap((block) => (block.kind === 'Block' ? block.children : []));
  const [before, after] = [
    startFieldPreview(slot, name, setting),
    startFieldPreview(slot, name, { ...setting, tree }),
  ];
  read(before, node, field.type);
  const value = read(after, line?.kind === 'Property' ? line.value : null, field.type);
  const known = new Set<Code>(before.build.findings.map(({ code }) => code));
  const added = after.build.findings.filter(({ code }) => !known.has(code));
  if (value === null && !slot.isInner && (name === 'id' || field.required))
    added.push(latentFinding(name === 'id' ? 'missing-id' : missingFieldCode(slot), node));
  const at = { start: node.start + index, end: node.end };
  propose(slot, { at, holder, fields: { [name]: value }, references: after.references }, added);
}
