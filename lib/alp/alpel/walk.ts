import type { Expression } from './ast';

/** The direct children, in source order. */
export function getSubexpressions(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'Literal':
    case 'Name':
      return [];
    case 'ListLiteral':
      return expression.items;
    case 'ObjectLiteral':
      return expression.entries.map((entry) => entry.value);
    case 'Unary':
      return [expression.operand];
    case 'Binary':
      return [expression.left, expression.right];
    case 'Member':
      return [expression.object];
    case 'Index':
      return [expression.object, expression.index];
    case 'Call':
      return [expression.callee, ...expression.arguments];
    case 'Lambda':
      return [expression.body];
  }
}
