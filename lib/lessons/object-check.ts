import { parseExpression } from '../alp/alpel/parse';
import { isTruthy } from '../alp/alpel/values';
import { isAbsent, toJsonList } from '../alp/engines/fields';
import { createModelEvaluator } from '../alp/evaluation/evaluator';
import type { AlpObject } from '../alp/model';
import { findTarget } from '../alp/project/queries';
import type { Snapshot } from '../analysis';
import { compileGlob, count, getOwn, type Json, quote } from '../core';
import { type CandidateCondition, filterCandidates } from './conditions';
import type { Check, Obstacle } from './goal';

export function checkObject(check: Check<'object'>, snapshot: Snapshot): Obstacle {
  const { type, id, project } = check;
  const candidates = snapshot.analysis.model.objects.filter(
    (object) =>
      object.type === type &&
      (id === undefined || object.id === id) &&
      (project === undefined || object.project.id === project),
  );
  const ifNone = `There is no ${quote(`@${type}`)}${id ? ` with the id ${quote(id)}` : ''}.`;
  const { passed, obstacle } = filterCandidates(candidates, listConditions(check, snapshot), ifNone);
  if (passed.length === check.count) return undefined;
  if (check.count === undefined || passed.length === 0) return obstacle;
  return `Expected ${check.count} of ${quote(`@${type}`)} like this, found ${count(passed.length, 'object')}.`;
}

function* listConditions(
  check: Check<'object'>,
  snapshot: Snapshot,
): Generator<CandidateCondition<AlpObject>> {
  const { file, has = [], fields = {}, refers = {}, generated, where } = check;
  if (file !== undefined) {
    const isHome = compileGlob(file);
    yield (object) => (isHome(object.file) ? undefined : `${quoteName(object)} is in ${quote(object.file)}.`);
  }
  for (const field of [...has, ...Object.keys(fields)]) {
    yield (object) =>
      isBlank(getOwn(object.data, field)) ? `${quoteName(object)} has no ${quote(field)}.` : undefined;
  }
  for (const [field, wanted] of Object.entries(fields)) {
    yield (object) => {
      const found = getOwn(object.data, field);
      if (JSON.stringify(found) === JSON.stringify(wanted)) return undefined;
      const shown = typeof found === 'string' ? found : JSON.stringify(found);
      return `In ${quoteName(object)}, ${quote(field)} reads as ${quote(shown)}.`;
    };
  }
  for (const [key, id] of Object.entries(refers)) {
    yield (object) =>
      object.references.some(
        (found) =>
          [found.field, found.key].includes(key) &&
          findTarget(snapshot.analysis.model, object, found)?.id === id,
      )
        ? undefined
        : `In ${quoteName(object)}, nothing in ${quote(key)} leads to ${quote(id)}.`;
  }
  if (generated !== undefined) {
    yield (object) =>
      Boolean(object.generated) === generated
        ? undefined
        : `${quoteName(object)} is ${generated ? 'written out, not ' : ''}made by a macro.`;
  }
  if (where !== undefined) yield compileCondition(where, snapshot);
}

function compileCondition(text: string, { analysis, settings }: Snapshot): CandidateCondition<AlpObject> {
  const { expression, fault } = parseExpression(text, (index) => index);
  if (!expression) throw new Error(`The goal's ${quote(text)} does not parse. ${fault.message}`);
  const evaluator = createModelEvaluator(analysis.model, settings);
  return (object) => {
    // An evaluation error, such as naming a field that is not there yet, only means that the goal is not met.
    const value = evaluator.evaluate(expression, evaluator.getSubjectPlace(object))?.value;
    return isTruthy(value ?? null) ? undefined : `${quoteName(object)} is not like this yet.`;
  };
}

function isBlank(value: Json | undefined): boolean {
  return toJsonList(value).every(
    (item) => isAbsent(item) || (typeof item === 'string' && item.trim() === ''),
  );
}

function quoteName({ id, type }: AlpObject): string {
  return quote(id ?? `@${type}`);
}
