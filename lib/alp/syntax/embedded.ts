import { type Finding, finding, replaceFix, type SpanFix } from '../../core';
import { parseExpression } from '../alpel/parse';
import { BACKSLASH, CLOSE_BRACE, isQuote, OPEN_BRACE } from './characters';
import type { CookedText } from './cooked-text';
import type { Embedded, Scalar } from './tree';
import type { TextPlace } from './write-text';

/** interpolation ::= "${" expression "}". A syntax error inside is stored, not reported: it may be shell syntax. */
export function readInterpolations(
  cooked: CookedText,
  findings: Finding[],
  node: Scalar,
  place: TextPlace,
): Embedded[] | null {
  const { value } = cooked;
  const found: Embedded[] = [];
  let isBalanced = true;
  for (let from = value.indexOf('${'), to = 0; from !== -1; from = value.indexOf('${', to)) {
    to = from + 2;
    if (cooked.literalDollars.has(from)) continue;
    // After one failed search to the end of the text, more of them would make this quadratic.
    let close: number = isBalanced ? findClosingBrace(value, to, value.length) : -1;
    isBalanced = close !== -1;
    if (close === -1) close = value.indexOf('}', to);
    const start = cooked.toOffset(from);
    if (close === -1) {
      const message = `Expected \`}\` to close this \`\${\`, found the end of the value. Close it, or write \`${writeLiteralOpening(node, place)}\` for a literal \`\${\`.`;
      const fix = keepAsTextFix(node, place, start);
      findings.push(finding('unclosed-interpolation', { start, end: start + 2 }, message, fix));
      break;
    }
    const inner = to;
    const parsed = parseExpression(value.slice(inner, close), (index) => cooked.toOffset(inner + index));
    to = close + 1;
    found.push({ kind: 'Interpolation', start, end: cooked.toOffset(close) + 1, from, to, ...parsed });
  }
  return found.length > 0 ? found : null;
}

/**
 * Writes a literal `${` for this value. ALP's official parser has no escape for it, but does evaluate `${'$'}`, except
 * in a map. It rejects multi-line text anyway, so that gets the shorter escape.
 */
export function writeLiteralOpening({ kind, text }: Scalar, place: TextPlace): string {
  if (place === 'entry' || kind === 'Multiline') return '\\${';
  return text.startsWith("'") ? '${"$"}{' : "${'$'}{";
}

/** A fix that makes the `${` at `start` text. In a map there is none, since the official parser reads it as text now. */
export function keepAsTextFix(node: Scalar, place: TextPlace, start: number): SpanFix | undefined {
  if (place === 'entry' && node.kind !== 'Multiline') return undefined;
  return replaceFix(
    'Keep `${` as text',
    'guess',
    { start, end: start + 2 },
    writeLiteralOpening(node, place),
  );
}

export function readWholeExpression(cooked: CookedText): Embedded[] {
  const to = cooked.value.length;
  const parsed = parseExpression(cooked.value, cooked.toOffset);
  return [
    { kind: 'Expression', start: cooked.toOffset(0), end: cooked.toOffset(to), from: 0, to, ...parsed },
  ];
}

/** Finds the `}` that ends the expression at `from`, skipping strings and objects. Returns -1 if there is none. */
export function findClosingBrace(text: string, from: number, end: number): number {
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
