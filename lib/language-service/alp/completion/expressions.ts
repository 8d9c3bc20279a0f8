import {
  FUNCTIONS,
  formatSignature,
  type LibraryFunction,
  METHODS,
  NAMESPACES,
} from '../../../alp/alpel/library';
import { parseExpression } from '../../../alp/alpel/parse';
import { isValueMap, toText, type Value } from '../../../alp/alpel/values';
import { ObjectHost } from '../../../alp/evaluation/host';
import { BUILT_IN_NAMES } from '../../../alp/evaluation/scope';
import type { AlpObject } from '../../../alp/model';
import type { Shape } from '../../../alp/objects/shape';
import { getDoc } from '../../../alp/schema/docs/lookup';
import { SEMVER } from '../../../alp/syntax/version';
import { findExpressionPlaces } from '../../../analysis';
import { excerpt } from '../../destinations';
import { prose } from '../../markdown';
import { type Cursor, getMatchLength, type SuggestionList } from '../../suggestions';
import type { CompletionItem } from '../../types';
import { documentFunction } from '../descriptions';
import { findNameCaveat } from '../portability';
import { withCaveat } from './caveats';

const STRINGS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
/** Only this many characters before the cursor are read, since the end of an expression decides what comes next. */
const MAX_LOOK_BACK = 400;

/** Suggests names and functions or, after a dot, the members and methods of the value before it. */
export function suggestExpressions(cursor: Cursor, shape: Shape, typed: string): SuggestionList | undefined {
  if (/["']/.test(typed.replace(STRINGS, ''))) return undefined;
  const tail = typed.slice(-MAX_LOOK_BACK);
  const [, receiver = '', dot, word = ''] = /(?:((?:\w|\.|\[\d+\])*)(\.))?(\w*)$/.exec(tail) ?? [];
  if (/^\d/.test(receiver || word)) return undefined;
  const { snapshot, source, offset, before, after } = cursor;
  const { evaluator, places } = findExpressionPlaces(snapshot, source, offset - before.trimStart().length);
  const [place] = places;
  const range = { back: word.length, forward: getMatchLength(/^\w*/, after) };
  const calls = (entries: Iterable<[string, LibraryFunction]>, given: number): CompletionItem[] =>
    [...entries].map(([name, entry]) => callItem(name, entry, given, /^\w*\(/.test(after)));
  const functionsIn = (prefix: string): [string, LibraryFunction][] =>
    [...FUNCTIONS]
      .filter(([name]) => name.startsWith(prefix) && !name.includes('.', prefix.length))
      .map(([name, entry]) => [name.slice(prefix.length), entry]);
  // The official parser keeps a macro, and a field such as a step's `condition`, as text.
  const isEvaluated = !shape.field && !place.subject?.generated && place.subject?.type !== 'macro';
  // The names stay in their place, or the few that are most used would follow every function.
  const checkName = (item: CompletionItem): CompletionItem => {
    const name = dot === undefined ? item.label : `${receiver}.${item.label}`;
    const caveat = isEvaluated
      ? findNameCaveat(name, place.subject, offset, shape.path[0] === '!assert')
      : undefined;
    return withCaveat(item, caveat, true);
  };

  if (dot === undefined) {
    const parameters = Array.from(tail.matchAll(/(\w+)\s*=>/g), ([, name = '']) => name);
    const { subject } = place;
    const item = subject?.type === 'macro' ? [String(subject.data.as ?? 'item')] : [];
    const names = new Set([...parameters, ...item, ...evaluator.createPlaceScope(place).names()]);
    const items: CompletionItem[] = [
      ...[...names].map((name) =>
        checkName(nameItem(name, BUILT_IN_NAMES.get(name) ?? getFieldDoc(subject, name))),
      ),
      ...calls(functionsIn(''), 0),
      ...[...NAMESPACES].map((name) => ({
        label: name,
        kind: 'Module' as const,
        insertText: `${name}.`,
        suggestsNext: true,
      })),
      ...['true', 'false', 'null'].map(
        (label): CompletionItem => ({ label, kind: 'Keyword', insertText: label }),
      ),
    ];
    return { items, ...range };
  }
  if (NAMESPACES.has(receiver)) return { items: calls(functionsIn(`${receiver}.`), 0), ...range };

  const { expression } = parseExpression(receiver, (index) => index);
  const value = (expression && evaluator.evaluate(expression, place)?.value) ?? null;
  const members =
    suggestMembers(value) ??
    [...(source.project.types.get(receiver)?.fields ?? [])].map(([name, field]) =>
      nameItem(name, getDoc(field)),
    );
  const hasMethods = !(value instanceof ObjectHost) && (value !== null || members.length === 0);
  const methods = [...(hasMethods ? METHODS : [])].filter(
    ([name]) => !members.some(({ label }) => label === name),
  );
  return { items: [...members.map(checkName), ...calls(methods, 1)], ...range };
}

/** Returns undefined for a name that has no value here, such as `task` outside any task. */
function suggestMembers(value: Value): CompletionItem[] | undefined {
  if (value === null) return undefined;
  if (value instanceof ObjectHost) {
    const { object } = value;
    const names = new Set([...Object.keys(object.data), ...(object.definition?.fields.keys() ?? [])]);
    names.delete('_type');
    return [...names].map((name) => nameItem(name, getFieldDoc(object, name)));
  }
  if (Array.isArray(value)) return [nameItem('size', 'The number of items.')];
  if (isValueMap(value))
    return Object.entries(value).map(([name, member]) => ({
      ...nameItem(name),
      detail: excerpt(toText(member)),
    }));
  const isVersion = typeof value === 'string' && SEMVER.test(value);
  return isVersion ? ['major', 'minor', 'patch'].map((name) => nameItem(name, 'A part of the version.')) : [];
}

function getFieldDoc(object: AlpObject | undefined, name: string): string | undefined {
  const field = object?.definition?.fields.get(name);
  return field && getDoc(field);
}

function nameItem(name: string, doc?: string): CompletionItem {
  return { label: name, kind: 'Variable', documentation: doc && prose(doc), insertText: name };
}

/** `given` is how many arguments the call has before its brackets: one, for a method. */
function callItem(name: string, entry: LibraryFunction, given: number, hasBrackets: boolean): CompletionItem {
  const brackets = entry.parameters.length > given ? '($1)' : '()';
  return {
    label: name,
    kind: 'Function',
    detail: formatSignature(entry),
    documentation: documentFunction(entry),
    insertText: hasBrackets ? name : name + brackets,
    isSnippet: true,
  };
}
