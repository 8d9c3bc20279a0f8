import { getOwn, nearest, quote } from '../../../core';
import { Failure } from '../failure';
import { contains, readMemberValue } from '../operators';
import { isTruthy, isValueMap, type Value } from '../values';
import { type Call, define } from './call';

export const GENERAL_FUNCTIONS = [
  define('length', ['value'], 'The number of characters in text, or of items in a list or map.', measureSize),
  define('size', ['value'], 'The number of items in a list or map, or of characters in text.', measureSize),
  define(
    'isEmpty',
    ['value'],
    'Whether a list, map or text is empty or null.',
    (call) => measureSize(call) === 0,
  ),
  define('contains', ['whole', 'part'], 'Whether a list has an item, text a part, or a map a key.', (call) =>
    contains(call.value(0), call.value(1), call.budget),
  ),
  define('hasStatus', ['list', 'status'], 'Whether any item has a status, such as `[x]`.', hasStatus),
  define(
    'map',
    ['list', 'x => value'],
    'The list with each item replaced by what the function gives.',
    (call) => call.list(0).map(call.lambda(1)),
  ),
  define('filter', ['list', 'x => test'], 'The items for which the function is true.', (call) => {
    const test = call.lambda(1);
    return call.list(0).filter((item) => isTruthy(test(item)));
  }),
  define('import', ['name'], 'A module of constants that the caller supplies.', importModule),
];

function measureSize(call: Call): number {
  const value = call.value(0) ?? [];
  if (Array.isArray(value)) return value.length;
  if (typeof value === 'string') return [...call.text(0)].length;
  if (!isValueMap(value)) throw call.typeError(0, 'a list, text or a map');
  const size = Object.keys(value).length;
  call.budget.spend(size);
  return size;
}

function hasStatus(call: Call): boolean {
  const wanted = call.text(1);
  return call.list(0).some((item) => {
    call.budget.spend(1);
    call.budget.spendOnText(wanted.length);
    // An acceptance criterion is text that starts with its status, and a reason may follow any marker.
    const status = typeof item === 'string' ? item : readMemberValue(item, 'status', call.budget);
    return typeof status === 'string' && (status === wanted || status.startsWith(`${wanted} `));
  });
}

function importModule(call: Call): Value {
  const name = call.text(0);
  const modules = call.scope.modules ?? {};
  const found = getOwn(modules, name);
  if (found) return found;
  const meant = nearest(name, Object.keys(modules));
  const advice = meant
    ? `Did you mean ${quote(meant)}?`
    : 'Modules come from the `modules` option of `analyze`.';
  throw new Failure('unknown-name', `There is no module ${quote(name)}. ${advice}`);
}
