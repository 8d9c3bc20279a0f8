import { getOwn, latentFinding, memoized, quote, quoteAll, type SpanFix } from '../../core';
import type { AlpObject } from '../model';
import type { ObjectType } from '../schema/types';
import { toLowercaseName } from '../syntax/characters';
import { isBlockKey } from '../syntax/keys';
import { quoteUnlessWord } from '../syntax/reserved';
import { detectStyle } from '../syntax/style';
import { findLastProperty, nameSpan } from '../syntax/tree';
import { addProposal, type Build, missingFieldCode, type Slot } from './context';
import { exampleField, exampleValue } from './example-values';
import { isId } from './identity';

const getRequiredFields = memoized(({ fields }: ObjectType) =>
  [...fields].filter(([, field]) => field.required).map(([name]) => name),
);

/** Reports a missing id in one finding, and all other missing fields in another. */
export function checkRequired(slot: Slot, object: AlpObject, definition: ObjectType): void {
  const { build } = slot;
  const { idRule, needsOneOf } = definition;
  const needsId = idRule === 'required' || (idRule === 'optional-when-nested' && !object.parent);
  if (needsId && isMissing(build, object, 'id')) reportMissingId(build, object, definition);

  const missing: string[] = [];
  for (const name of getRequiredFields(definition)) if (isMissing(build, object, name)) missing.push(name);
  const choice = needsOneOf?.every((name) => isMissing(build, object, name)) ? needsOneOf : undefined;
  if (missing.length > 0 || choice) reportMissingFields(slot, object, definition, missing, choice);
}

function reportMissingId(build: Build, object: AlpObject, definition: ObjectType): void {
  const fromName = typeof object.data.name === 'string' ? toLowercaseName(object.data.name, '-') : '';
  const id = isId(fromName) ? fromName : `my-${toLowercaseName(definition.name, '-')}`;
  const message = `Expected an \`id\` for this ${quote(`@${definition.name}`)}, found none. Add a line such as ${quote(`id: ${id}`)}.`;
  const fix = addFields(build, object, 'Add an id', [['id', `id: ${quoteUnlessWord(id)}`]]);
  build.report('missing-id', nameSpan(object.node), message, fix);
}

/** `choice` lists the fields of which one must be set, when none is. */
function reportMissingFields(
  slot: Slot,
  object: AlpObject,
  definition: ObjectType,
  missing: readonly string[],
  choice: readonly string[] = [],
): void {
  const { build } = slot;
  const at = nameSpan(object.node);
  const named =
    missing.length > 12
      ? `${missing.slice(0, 12).map(quote).join(', ')} and ${missing.length - 12} more`
      : quoteAll(missing, 'and');
  const wanted = [named, quoteAll(choice, 'or')].filter(Boolean).join(', and ');
  const toAdd = [...missing, ...choice.slice(0, 1)].slice(0, 32);
  const getType = (name: string) => definition.fields.get(name)?.type;
  const style = detectStyle(object.node);
  const examples = toAdd.map((name): [string, string] => [name, exampleField(name, getType(name), style)]);
  const [them, are] = toAdd.length === 1 ? ['it', 'is'] : ['them', 'are'];
  const message = `Expected this ${quote(`@${definition.name}`)} to have ${wanted}, which ${are} required and not set. Add ${them} under the marker.`;
  const fix = addFields(build, object, `Add ${quoteAll(toAdd, 'and')}`, examples);
  build.report(missingFieldCode(slot), at, message, fix);
  // A task or feature needs no proposal: its placeholders are what the rules already assume for missing values.
  if (object.type === 'task' || object.type === 'feature') return;
  const fields = Object.fromEntries(
    toAdd.map((name) => {
      const text = exampleValue(name, getType(name));
      return [name, text.includes('[]') ? [] : text];
    }),
  );
  addProposal(slot, { at, holder: object.data, fields, references: [] });
}

function isMissing(build: Build, object: AlpObject, name: string): boolean {
  if ((getOwn(object.data, name) ?? null) !== null) return false;
  // A line that the parser skipped may have set the field.
  return !build.skippedIn(object.node).some(({ text }) => text.toLowerCase().includes(`${name}:`));
}

/** Builds a fix that sets the fields: in place where a key has no value, or on new lines after the id or marker. */
function addFields(
  build: Build,
  object: AlpObject,
  title: string,
  fields: [name: string, text: string][],
): SpanFix | undefined {
  const { node } = object;
  const { source } = build.setting.tree;
  if (source.charAt(node.start) !== '@' || !fields.every(([name]) => isBlockKey(name))) return undefined;
  const edits: SpanFix['edits'] = [];
  const margin =
    object.parent || object.generated ? node.start - source.lastIndexOf('\n', node.start) - 1 : 0;
  const lineBreak = `\n${' '.repeat(Math.min(margin, 256) + 2)}`;
  let lines = '';
  for (const [name, text] of fields) {
    const empty = findLastProperty(node, name);
    const line = text.replaceAll('\n', lineBreak);
    if (empty) edits.push({ start: empty.start, end: empty.end, text: line });
    else lines += lineBreak + line;
  }
  const lineEnd = /[\r\n]|$/g;
  lineEnd.lastIndex = findLastProperty(node, 'id')?.end ?? node.start;
  const offset = lineEnd.exec(source)?.index ?? source.length;
  // If the next line is indented further, it would continue the last new value.
  const nextLine = /\r?\n( *)[^\s/]/y;
  nextLine.lastIndex = offset;
  if (lines !== '' && (nextLine.exec(source)?.[1]?.length ?? 0) > margin + 2)
    build.findings.push(latentFinding('wrapped-value', nameSpan(node)));
  if (lines !== '') edits.push({ start: offset, end: offset, text: lines });
  return { title, safe: false, edits };
}
