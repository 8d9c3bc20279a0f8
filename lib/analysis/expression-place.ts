import { createModelEvaluator, type Evaluator } from '../alp/evaluation/evaluator';
import type { Place } from '../alp/evaluation/scope';
import type { SourceFile } from '../alp/model';
import type { Snapshot } from './snapshot';
import { subjectsAt } from './source';

/** Returns an evaluator, and the contexts of an expression at the offset. A macro's template has one for each item. */
export function findExpressionPlaces(
  { analysis: { model }, settings }: Snapshot,
  source: SourceFile,
  offset: number,
): { evaluator: Evaluator; places: [Place, ...Place[]] } {
  // The file may be one that is not loaded.
  const files = new Map(model.files).set(source.path, source);
  const { project, tree } = source;
  const [first, ...others] = subjectsAt(source, offset);
  return {
    evaluator: createModelEvaluator({ ...model, files }, settings),
    places: [{ project, tree, subject: first }, ...others.map((subject) => ({ project, tree, subject }))],
  };
}
