import { type Finding, finding, insertFix } from '../../core/diagnostics/diagnostic';
import { parseExpression } from '../alpel/parse';
import { BACKSLASH, CLOSE_BRACE, isQuote, OPEN_BRACE } from './characters';
import type { CookedText } from './cooked-text';
import type { Embedded } from './tree';

/** interpolation ::= "${" expression "}". A faulty expression is kept, not reported: it may be a shell's. */
export function readInterpolations(cooked: CookedText, findings: Finding[]): Embedded[] | null {
  const { value, offsetOf } = cooked;
  const found: Embedded[] = [];
  let isBalanced = true;
  for (let from = value.indexOf('${'), to = 0; from !== -1; from = value.indexOf('${', to)) {
    to = from + 2;
    if (cooked.literalDollars.has(from)) continue;
    // After one failed search to the end of the text, more of them would make this quadratic.
    let close: number = isBalanced ? closingBrace(value, to, value.length) : -1;
    isBalanced = close !== -1;
    if (close === -1) close = value.indexOf('}', to);
    const start = offsetOf(from);
    if (close === -1) {
      findings.push(
        finding(
          'unclosed-interpolation',
          { start, end: start + 2 },
          'Expected `}` to close this `${`, found the end of the value. Close it, or write `\\${` for a literal `${`.',
          insertFix('Keep `${` as text', 'guess', start, '\\'),
        ),
      );
      break;
    }
    const inner = to;
    const parsed = parseExpression(value.slice(inner, close), (index) => offsetOf(inner + index));
    to = close + 1;
    found.push({ kind: 'Interpolation', start, end: offsetOf(close) + 1, from, to, ...parsed });
  }
  return found.length > 0 ? found : null;
}

export function readWholeExpression({ value, offsetOf }: CookedText): Embedded[] {
  const to = value.length;
  return [
    {
      kind: 'Expression',
      start: offsetOf(0),
      end: offsetOf(to),
      from: 0,
      to,
      ...parseExpression(value, offsetOf),
    },
  ];
}

/** The `}` that ends an expression beginning at `from`, past any strings and objects inside it; or -1. */
export function closingBrace(text: string, from: number, end: number): number {
  let depth = 0;
  let quote = 0;
  for (let index = from; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code === BACKSLASH) index++;
    else if (quote !== 0) quote = code === quote ? 0 : quote;
    else if (isQuote(code)) quote = code;
    else if (code === OPEN_BRACE) depth++;
    else if (code === CLOSE_BRACE && depth-- === 0) return index;
  }
  return -1;
}
