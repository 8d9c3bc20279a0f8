import { parseExpression } from '../alp/alpel/parse';
import { durationInSeconds } from '../alp/engines/fields';
import { CATALOGUE, getOwn, isJsonObject, type Json, type JsonObject, quote, quoteAll } from '../core';
import type { CheckKind, CheckKinds, Goal } from './goal';

/** A key's kind of value; `?` makes it optional. */
type Form = `${'text' | 'number' | 'boolean' | 'list' | 'map'}${'' | '?'}`;

const FORMS: { [Kind in CheckKind]: Record<keyof CheckKinds[Kind], Form> } = {
  object: {
    type: 'text',
    id: 'text?',
    project: 'text?',
    file: 'text?',
    has: 'list?',
    fields: 'map?',
    refers: 'map?',
    generated: 'boolean?',
    where: 'text?',
    count: 'number?',
  },
  record: { id: 'text', status: 'text?', file: 'text?', has: 'list?', refers: 'map?' },
  problems: { code: 'text?', file: 'text?', count: 'number?' },
  file: { path: 'text', contains: 'text?', mostLines: 'number?' },
  needs: { id: 'text', on: 'text', qualifier: 'text?' },
  ready: { id: 'text' },
  context: { task: 'text', includes: 'list?', excludes: 'list?' },
  policy: { agent: 'text?', path: 'text?', command: 'text?', verdict: 'text' },
  contract: { id: 'text', operation: 'text', outcome: 'text' },
  run: {
    workflow: 'text?',
    task: 'text?',
    fail: 'list?',
    status: 'text?',
    succeeds: 'list?',
    spares: 'list?',
    atLeast: 'text?',
    within: 'text?',
  },
  case: { name: 'text' },
};

/** Reads a lesson's goals. It throws on a misspelled key or code, which would make a check always hold. */
export function readGoals(data: Json | undefined): Goal[] {
  if (!Array.isArray(data) || data.length === 0) throw new Error('Expected a list of goals.');
  for (const goal of data) {
    const { checks } = readShape(goal, { text: 'text', checks: 'list', last: 'boolean?' });
    if (!Array.isArray(checks) || checks.length === 0) throw new Error('A goal needs at least one check.');
    checks.forEach(readCheck);
  }
  return data as unknown as Goal[];
}

function readCheck(data: Json): void {
  const forms = isJsonObject(data) ? getOwn<Record<string, Form>>(FORMS, String(data.kind)) : undefined;
  if (!forms) throw new Error(`Expected a check whose \`kind\` is ${quoteAll(Object.keys(FORMS), 'or')}.`);
  const checkForms: Record<string, Form> = { kind: 'text', given: 'map?', otherwise: 'text?', ...forms };
  const { given, code, where, atLeast, within } = readShape(data, checkForms);
  const { set } = readShape(given ?? {}, { profile: 'text?', env: 'map?', files: 'map?', set: 'map?' });
  if (set) readShape(set, { type: 'text', id: 'text', field: 'text', to: 'text' });
  if (typeof code === 'string' && !Object.hasOwn(CATALOGUE, code))
    throw new Error(`There is no diagnostic code ${quote(code)}.`);
  for (const limit of [atLeast, within])
    if (limit !== undefined && durationInSeconds(limit) === undefined)
      throw new Error(`Expected a duration, found ${quote(String(limit))}.`);
  const syntaxError = typeof where === 'string' && parseExpression(where, (index) => index).fault;
  if (syntaxError) throw new Error(`${quote(where)} does not parse. ${syntaxError.message}`);
}

/** Returns `data` if it is a map with only the keys of `forms`, each of the right kind. Otherwise it throws. */
export function readShape(data: Json | undefined, forms: Readonly<Record<string, Form>>): JsonObject {
  if (!isJsonObject(data)) throw new Error(`Expected a map, found ${getValueForm(data)}.`);
  const unknown = Object.keys(data).find((key) => !Object.hasOwn(forms, key));
  if (unknown) throw new Error(`Expected ${quoteAll(Object.keys(forms), 'or')}, found ${quote(unknown)}.`);
  for (const [key, form] of Object.entries(forms)) {
    const found = getValueForm(data[key]);
    if (found !== form.replace('?', '') && !(found === 'nothing' && form.endsWith('?')))
      throw new Error(`Expected ${form.replace('?', '')} for ${quote(key)}, found ${found}.`);
  }
  return data;
}

function getValueForm(value: Json | undefined): string {
  if (value === undefined) return 'nothing';
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'list';
  return typeof value === 'string' ? 'text' : isJsonObject(value) ? 'map' : typeof value;
}
