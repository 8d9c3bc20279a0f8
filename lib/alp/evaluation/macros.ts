import { type Finding, finding, quote } from '../../core';
import { toLimitFinding } from '../alpel/limit-finding';
import { describeValue, numeralsToText, toText, type Value } from '../alpel/values';
import type { AlpObject, Generation } from '../model';
import { getUnquotedKey } from '../objects/keys';
import { locate } from '../objects/locate';
import { type Block, findLastProperty, isMap, isScalar, type Value as ValueNode } from '../syntax/tree';
import type { Evaluator } from './evaluator';

export interface Expansion {
  template: Block;
  items: readonly Value[];
  createGeneration(item: Value): Generation;
}

/** Finds a macro's template and items. Returns undefined when it has an error, reported here or by the schema. */
export function planExpansion(
  evaluator: Evaluator,
  macro: AlpObject,
  report: (found: Finding) => void,
): Expansion | undefined {
  const template = readMacroTemplate(findLastProperty(macro.node, 'template')?.value, report);
  const items = evaluateItems(evaluator, macro, report);
  const name = macro.data.as ?? 'item';
  if (typeof name !== 'string') return undefined;
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    const message = `Expected a name that expressions can use, found ${quote(name)}. Use letters, digits and \`_\`.`;
    report(finding('invalid-macro', locate(macro, 'as'), message));
    return undefined;
  }
  if (!template || !items) return undefined;
  const outer = macro.generated?.bindings ?? [];
  return {
    template,
    items,
    createGeneration: (item) => ({
      macro: macro.node,
      item: toText(item),
      bindings: new Map(outer).set(name, item),
    }),
  };
}

/** A map with `_type` is read as the block that it stands for. */
export function readMacroTemplate(
  node: ValueNode | null | undefined,
  report: (found: Finding) => void,
): Block | undefined {
  if (!node || !isMap(node)) return node?.kind === 'Block' ? node : undefined;
  const type = node.entries.findLast((entry) => getUnquotedKey(entry) === '_type')?.value;
  if (type && isScalar(type) && /^[a-z][\w-]*$/.test(type.value)) {
    const children = node.entries
      .filter((entry) => getUnquotedKey(entry) !== '_type')
      .map((entry) => ({ ...entry, key: getUnquotedKey(entry) }));
    return { kind: 'Block', start: node.start, end: node.end, type: type.value, inlineId: null, children };
  }
  const message =
    'Expected a block type under `_type` in this template, found none. Add one, as in `_type: task`, or write the template as a block.';
  if (type?.kind !== 'Invalid') report(finding('invalid-macro', type ?? node, message));
  return undefined;
}

function evaluateItems(
  evaluator: Evaluator,
  macro: AlpObject,
  report: (found: Finding) => void,
): readonly Value[] | undefined {
  const node = findLastProperty(macro.node, 'iterate_over')?.value;
  if (!node) return undefined;
  if (!isScalar(node)) {
    const listed = evaluator.getObjectHost(macro).member('iterate_over');
    return Array.isArray(listed) ? listed : undefined;
  }
  // `[x]` parses as a status, and is a list of one letter here.
  if (node.kind === 'Status' && node.text === '[x]') return ['x'];
  const expression = node.expressions?.[0]?.expression;
  const outcome = expression && evaluator.evaluate(expression, evaluator.getSubjectPlace(macro));
  if (!outcome) return undefined;
  const { fault, value } = outcome;
  if (Array.isArray(value)) return value.map(numeralsToText);
  if (fault) report(toLimitFinding(fault) ?? finding('invalid-macro', fault, fault.message));
  else {
    const message = `Expected \`iterate_over\` to give a list, found ${describeValue(value)}. Write a list such as \`['a', 'b']\`.`;
    report(finding('invalid-macro', node, message));
  }
  return undefined;
}
