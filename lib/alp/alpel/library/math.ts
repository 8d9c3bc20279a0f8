import { type Call, define, type LibraryFunction } from './call';

export const MATH_FUNCTIONS = [
  defineUnary('math.round', 'The nearest whole number; a half goes up.', Math.round),
  defineUnary('math.floor', 'The number rounded down.', Math.floor),
  defineUnary('math.ceil', 'The number rounded up.', Math.ceil),
  defineUnary('math.abs', 'The number without its sign.', Math.abs),
  define('math.min', ['...numbers'], 'The smallest number, nulls aside.', (call) => pick(call, Math.min)),
  define('math.max', ['...numbers'], 'The largest number, nulls aside.', (call) => pick(call, Math.max)),
];

function defineUnary(name: string, doc: string, apply: (number: number) => number): LibraryFunction {
  // Adding 0 turns -0 into 0.
  return define(name, ['number'], doc, (call) => apply(call.number(0)) + 0);
}

// Nulls are skipped so that `math.max(feature.score, 0)` gives an absent field a default.
function pick(call: Call, better: (a: number, b: number) => number): number | null {
  const numbers = call.values().flatMap((value, index) => (value === null ? [] : [call.number(index)]));
  return numbers.length === 0 ? null : numbers.reduce((a, b) => better(a, b));
}
