import type { Evaluation } from '../../alp/alpel/evaluate';
import { parseExpression } from '../../alp/alpel/parse';
import { Host, isTruthy, toText, type Value } from '../../alp/alpel/values';
import type { Evaluator } from '../../alp/evaluation/evaluator';
import { ObjectHost } from '../../alp/evaluation/host';
import { BUILT_IN_NAMES, type Place } from '../../alp/evaluation/scope';
import type { AlpObject, Model, SourceFile } from '../../alp/model';
import { getMarkerSpan } from '../../alp/objects/locate';
import { findExpressionPlaces, getSourceFile, type Snapshot, toSourceLocation } from '../../analysis';
import { type Location, type Span, truncate } from '../../core';
import { buildChoice, type Choice, type Cursor } from './choice';
import { previewJson } from './preview-json';

export interface ExpressionQuery {
  cursor: Cursor;
  text: string;
  /** In a macro's template, the key of an item. */
  item?: string | undefined;
}

export interface ExpressionAnswer {
  /** Undefined before the file's first block. */
  block: { label: string; place: Location; isRemoved: boolean } | undefined;
  /** The macro's items, when the cursor is in a template. */
  items: Choice | undefined;
  /** Undefined for an empty expression. */
  result: ExpressionResult | undefined;
  names: NameInScope[];
}

/** An error's span is in offsets of the query's text. */
export type ExpressionResult =
  | { fault?: undefined; kind: string; json: string; isTruthy: boolean }
  | { fault: Span & { message: string } };

export interface NameInScope {
  name: string;
  origin: 'item' | 'built-in' | 'field';
  preview: string;
  doc: string | undefined;
}

const MAX_NAMES = 100;
const MAX_PREVIEW_LENGTH = 80;
/** People paste an expression along with the `${ }` that held it. */
const WRAPPED = /^(\s*\$\{)(.*)\}\s*$/s;

/** Evaluates an expression as if it were written at the cursor. Undefined in a file that is not ALP. */
export function tryExpression(snapshot: Snapshot, query: ExpressionQuery): ExpressionAnswer | undefined {
  const source = getSourceFile(snapshot, query.cursor.file);
  if (!source) return undefined;
  const { evaluator, places } = findExpressionPlaces(snapshot, source, source.lines.offset(query.cursor));
  const place = places.find((each) => describeMacroItem(each) === query.item) ?? places[0];
  const { subject } = place;
  return {
    block: subject && describeBlock(snapshot.analysis.model, source, subject),
    items: subject?.generated && buildChoice(places, place, (each) => toItemOption(describeMacroItem(each))),
    result: query.text.trim() === '' ? undefined : evaluateText(query.text, evaluator, place),
    names: namesAt(evaluator, place),
  };
}

/** Describes the macro items bound at a place, outermost first. */
function describeMacroItem({ subject }: Place): string {
  return [...(subject?.generated?.bindings ?? [])]
    .map(([name, value]) => `${name} = ${toText(value)}`)
    .join(', ');
}

function toItemOption(item: string) {
  return { key: item, label: shorten(item) };
}

function describeBlock(model: Model, source: SourceFile, subject: AlpObject): ExpressionAnswer['block'] {
  const isLive = source.objects.includes(subject);
  const isAround = ({ file, start, end }: Model['removed'][number]): boolean =>
    file === source.path && start <= subject.node.start && subject.node.start < end;
  return {
    label: shorten(`@${subject.type} ${subject.id ?? ''}`.trimEnd()),
    place: toSourceLocation(source, getMarkerSpan(subject)),
    isRemoved: !isLive && model.removed.some(isAround),
  };
}

function evaluateText(text: string, evaluator: Evaluator, place: Place): ExpressionResult {
  const [, opening = '', inner = text] = WRAPPED.exec(text) ?? [];
  const { expression, fault } = parseExpression(inner, (index) => opening.length + index);
  const evaluation = expression ? evaluator.evaluate(expression, place) : { fault };
  if (!evaluation) return { fault: { start: 0, end: text.length, message: 'It is too costly to work out.' } };
  if (evaluation.fault) {
    const { start, end, message } = evaluation.fault;
    // A field's own `${ }` may fail while it is read, at a place in the file.
    return { fault: end <= text.length ? { start, end, message } : { start: 0, end: text.length, message } };
  }
  const { value } = evaluation;
  const json = value instanceof Host ? value.toJson() : JSON.parse(toText([value]))[0];
  return { kind: describeValueKind(value), json: previewJson(json), isTruthy: isTruthy(value) };
}

function describeValueKind(value: Value): string {
  if (value instanceof ObjectHost) return `@${value.object.type}`;
  if (value instanceof Host || typeof value === 'string') return 'Text';
  if (value === null) return 'Null';
  if (Array.isArray(value)) return `List of ${value.length.toLocaleString('en-US')}`;
  return typeof value === 'number' ? 'Number' : typeof value === 'boolean' ? 'Boolean' : 'Map';
}

function namesAt(evaluator: Evaluator, place: Place): NameInScope[] {
  const names = new Set(evaluator.createPlaceScope(place).names());
  const usable = [...names].filter((name) => /^[A-Za-z_]\w*$/.test(name)).slice(0, MAX_NAMES);
  return usable.map((name) => {
    const isItem = place.subject?.generated?.bindings.has(name);
    const doc = isItem ? undefined : BUILT_IN_NAMES.get(name);
    const preview = previewValue(evaluator.evaluate({ kind: 'Name', name, start: 0, end: 0 }, place));
    return { name, origin: isItem ? 'item' : doc ? 'built-in' : 'field', preview, doc };
  });
}

function previewValue(evaluation: Evaluation | undefined): string {
  if (!evaluation || evaluation.fault) return '…';
  const { value } = evaluation;
  if (value instanceof ObjectHost) return shorten(`@${value.object.type} ${value.object.id ?? ''}`.trimEnd());
  return shorten(toText([value]).slice(1, -1));
}

function shorten(text: string): string {
  return truncate(text, MAX_PREVIEW_LENGTH);
}
