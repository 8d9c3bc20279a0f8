import type { Expression } from '../../alp/alpel/ast';
import type { Evaluation } from '../../alp/alpel/evaluate';
import { FUNCTIONS, METHODS } from '../../alp/alpel/library';
import { toText } from '../../alp/alpel/values';
import { getSubexpressions } from '../../alp/alpel/walk';
import { BUILT_IN_NAMES } from '../../alp/evaluation/scope';
import type { SourceFile } from '../../alp/model';
import type { Embedded } from '../../alp/syntax/tree';
import { findExpressionPlaces, type Snapshot } from '../../analysis';
import { count, touches } from '../../core';
import { code, paragraphs, prose } from '../markdown';
import { documentFunction } from './descriptions';

const MAX_ITEMS = 5;

/** Describes an expression's value, and the name or function at the offset. */
export function documentExpression(
  snapshot: Snapshot,
  source: SourceFile,
  { expression, fault, start }: Embedded,
  offset: number,
): string {
  if (!expression) return prose(fault.message);
  const { evaluator, places } = findExpressionPlaces(snapshot, source, start);
  const results = places.slice(0, MAX_ITEMS).map((place) => {
    const item = place.subject?.generated?.item;
    const result = describeEvaluation(evaluator.evaluate(expression, place));
    return item === undefined ? result : `For ${code(item)}: ${result}`;
  });
  if (places.length > MAX_ITEMS) results.push(`And ${count(places.length - MAX_ITEMS, 'more item')}`);
  return paragraphs(results.join('  \n'), documentNameAt(expression, offset));
}

function describeEvaluation(evaluation: Evaluation | undefined): string {
  if (!evaluation) return 'Too costly to work out';
  return evaluation.fault ? prose(evaluation.fault.message) : `**Gives** ${code(toText(evaluation.value))}`;
}

function documentNameAt(whole: Expression, offset: number): string | undefined {
  let about: string | undefined;
  let node: Expression | undefined = whole;
  for (; node; node = getSubexpressions(node).find((child) => touches(child, offset))) {
    const callee = node.kind === 'Call' ? node.callee : undefined;
    if (callee?.kind === 'Name' && touches(callee, offset)) {
      const entry = FUNCTIONS.get(callee.name);
      return entry && documentFunction(entry);
    }
    if (callee?.kind === 'Member' && touches(callee, offset)) {
      const { object, name } = callee;
      const namespaced = object.kind === 'Name' ? FUNCTIONS.get(`${object.name}.${name}`) : undefined;
      const entry = namespaced ?? (offset > object.end ? METHODS.get(name) : undefined);
      if (entry) return documentFunction(entry);
    }
    const doc = node.kind === 'Name' && touches(node, offset) ? BUILT_IN_NAMES.get(node.name) : undefined;
    if (node.kind === 'Name' && doc) about = `${code(node.name)}: ${prose(doc)}`;
  }
  return about;
}
