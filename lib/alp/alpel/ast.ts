import type { Span } from '../../core';

export type BinaryOperator =
  '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'contains' | '+' | '-' | '*' | '/';

/** A node of an expression. Its span is in offsets into the file that holds the expression. */
export type Expression = Span &
  (
    | {
        kind: 'Literal';
        value: string | number | boolean | null;
        /** The number as it was typed, set only when `value` would print differently. */
        numeral?: string;
      }
    | { kind: 'Name'; name: string }
    | { kind: 'ListLiteral'; items: Expression[] }
    | { kind: 'ObjectLiteral'; entries: { key: string; value: Expression }[] }
    | { kind: 'Unary'; operator: '!' | '-'; operand: Expression }
    | { kind: 'Binary'; operator: BinaryOperator; left: Expression; right: Expression }
    | { kind: 'Member'; object: Expression; name: string }
    | { kind: 'Index'; object: Expression; index: Expression }
    | { kind: 'Call'; callee: Expression; arguments: Expression[] }
    | { kind: 'Lambda'; parameter: string; body: Expression }
  );

export interface ExpressionFault extends Span {
  /** `nesting` and `budget` are limits; the others are the author's mistakes. */
  reason: 'syntax' | 'unknown-name' | 'evaluation' | 'nesting' | 'budget';
  message: string;
}

export type ParsedExpression =
  { expression: Expression; fault?: undefined } | { expression?: undefined; fault: ExpressionFault };
