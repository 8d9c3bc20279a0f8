import type { Model, SourceFile } from '../alp/model';
import { buildObject } from '../alp/objects/build-object';
import { Build, createBuildSetting } from '../alp/objects/context';
import { getUnquotedKey } from '../alp/objects/keys';
import { writeLiteralOpening } from '../alp/syntax/embedded';
import { parseFile } from '../alp/syntax/parse';
import {
  type Block,
  isMap,
  isScalar,
  keySpan,
  type Property,
  type Scalar,
  type Value,
} from '../alp/syntax/tree';
import { isPlainText, type TextPlace, writeWithoutEscapes } from '../alp/syntax/write-text';
import { isError, quote, type SpanFix } from '../core';
import { guessIfRead } from './expression-reads';
import { rewriteFix } from './lines';
import type { FieldSite } from './sites';

/** The keys that the official parser reads inside a map. */
export const MAP_KEY = /^[a-z_][a-z\d_.-]*$/;
/** The keys under which it reads further lines. */
export const OPENING_KEY = /^[a-z_]+$/;

/** A fix that writes text on one line and without escapes, if it can be. */
export function respellFix({ tree }: SourceFile, node: Scalar, place: TextPlace): SpanFix | undefined {
  // Without its backslash, `\${` would start an interpolation.
  const text = node.text.includes('\\${') ? undefined : writeWithoutEscapes(node.value, place);
  if (text === undefined || text === node.text) return undefined;
  const quoting = /^["']/.test(text) ? 'Use quotes that need no escapes' : 'Write it without quotes';
  return rewriteFix(node.kind === 'Multiline' ? 'Write it on one line' : quoting, tree, node, text);
}

/** A fix that writes each `\${` as an interpolation that gives `$`, if the text has no other escape. */
export function literalOpeningFix(
  { tree }: SourceFile,
  node: Scalar,
  place: TextPlace,
): SpanFix | string | undefined {
  const opening = writeLiteralOpening(node, place);
  const text = node.text.split('\\${').join(opening);
  if (node.expressions?.[0]?.kind === 'Expression') return undefined;
  if (text.includes('\\')) return `Write it as ${quote(opening)}, and the rest without escapes.`;
  return rewriteFix(`Write it as ${quote(opening)}`, tree, node, text);
}

/** A fix that writes a field's inline list, or its single value, as `- ` lines. */
export function dashListFix(file: SourceFile, block: Block, property: Property): SpanFix | undefined {
  const { value } = property;
  if (!value) return undefined;
  // To a list field, the status `[x]` is a list of one letter.
  const letter = value.kind === 'Status' && value.text.length === 3 ? value.text.charAt(1) : undefined;
  const items =
    letter === undefined
      ? (value.kind === 'InlineList' ? value.items : [value]).map((item) => writeOnLine(file, item, 'item'))
      : [...letter.trim()];
  const lines = items.map((item) => item && `- ${item}`);
  return linesFix('Write each item on a `- ` line', file, block, property, lines);
}

/** A fix that writes a field's inline object as nested keys. */
export function nestedKeysFix(file: SourceFile, block: Block, property: Property): SpanFix | undefined {
  if (property.value?.kind !== 'InlineObject' || property.value.entries.length === 0) return undefined;
  const lines = property.value.entries.map((entry) => {
    const key = getUnquotedKey(entry);
    const text = entry.value && isScalar(entry.value) ? writeOnLine(file, entry.value, 'entry') : undefined;
    return text && MAP_KEY.test(key) ? `${key}: ${text}` : undefined;
  });
  return linesFix('Write each key on a line of its own', file, block, property, lines);
}

/** A fix that writes a check that is only a command, `- command: x`, as `- x`. */
export function commandItemFix(model: Model, { file, key }: FieldSite, item: Value): SpanFix | undefined {
  const [entry, other] = key === 'verify' && isMap(item) ? item.entries : [];
  const node = entry?.key === 'command' && !other ? entry.value : undefined;
  const text = (node?.kind === 'Text' || node?.kind === 'String') && writeOnLine(file, node, 'item');
  if (!text || (node.kind === 'Text' && text === node.text && !isPlainText(text, 'item'))) return undefined;
  return guessIfRead(model, rewriteFix('Write the command alone', file.tree, item, text), 'verify');
}

function writeOnLine({ tree }: SourceFile, node: Value, place: TextPlace): string | undefined {
  const typed = tree.source.slice(node.start, node.end);
  if (typed.includes('\n')) return undefined;
  if (node.kind !== 'Text' || isPlainText(typed, place)) return typed;
  return writeWithoutEscapes(typed, place) ?? typed;
}

function linesFix(
  title: string,
  file: SourceFile,
  block: Block,
  property: Property,
  lines: readonly (string | undefined)[],
): SpanFix | undefined {
  if (!OPENING_KEY.test(property.key) || !lines.every(Boolean)) return undefined;
  const text = lines.map((line) => `\n    ${line}`).join('');
  const before = readField(file, block, file.tree.source.slice(property.start, property.end));
  // The same text can be read otherwise on a line of its own than between brackets.
  if (before === undefined || before !== readField(file, block, `${property.key}:${text}`)) return undefined;
  return rewriteFix(title, file.tree, { start: keySpan(property).end + 1, end: property.end }, text);
}

/** Gives the JSON of a block that has only this field, or undefined if the field does not parse. */
function readField({ path, project }: SourceFile, { type }: Block, field: string): string | undefined {
  const { tree, findings } = parseFile(`@${type}\n  ${field}\n`);
  const [block] = tree.children;
  if (block?.kind !== 'Block' || findings.some(({ code }) => isError(code, 'default'))) return undefined;
  const { data } = buildObject(new Build(createBuildSetting(path, tree, project)), block);
  // A field that takes one value or a list means the same by a list of one.
  return JSON.stringify(Object.values(data).map((value) => (Array.isArray(value) ? value : [value])));
}
