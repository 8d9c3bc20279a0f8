import type { Expression } from '../alp/alpel/ast';
import { parseExpression } from '../alp/alpel/parse';
import { readToken, type Token } from '../alp/alpel/tokens';

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in'];
const KEYWORDS = ['in', 'true', 'false', 'null'];
const CLOSERS = [')', ']', '}'];

/**
 * Gives the part of a valid expression that the official parser evaluates. Its grammar has no `contains` operator and no
 * second comparison in a row. It silently stops at either, which inside brackets is an error.
 */
export function parseAsOfficial(source: string): Expression | 'fails' | 'unknown' {
  if (source.includes('\\')) return 'unknown';
  const tokens: Token[] = [];
  for (let token = readToken(source, 0); token.kind !== 'end'; token = readToken(source, token.end))
    tokens.push(token);
  const words = tokens.map(({ kind, text }) => (kind === 'string' ? '"' : text));
  /** For each open bracket, whether its current operand already holds a comparison. */
  const hasCompared = [false];
  let followsOperand = false;
  let end = source.length;

  for (const [index, word] of words.entries()) {
    const [previous, next = ''] = [words[index - 1], words[index + 1]];
    const isKey = previous === '.' || next === ':';
    if (word === '=>' || (isKey && KEYWORDS.includes(word)) || (word === ',' && CLOSERS.includes(next)))
      return 'fails';
    // It reads no exponent, and as an index only a literal.
    const isComputedIndex =
      word === '[' && followsOperand && !(/^["\d]/.test(next) && words[index + 2] === ']');
    if (/^\d.*e/i.test(word) || isComputedIndex || (next === ':' && /^\d/.test(word))) return 'unknown';

    const isOperator: boolean = followsOperand && (word === 'contains' || COMPARISONS.includes(word));
    if (isOperator && (word === 'contains' || hasCompared.at(-1))) {
      if (hasCompared.length > 1) return 'fails';
      end = tokens[index]?.start ?? end;
      break;
    }
    if (['(', '[', '{'].includes(word)) hasCompared.push(false);
    else if (CLOSERS.includes(word)) hasCompared.pop();
    else if (isOperator || ['&&', '||', ','].includes(word)) hasCompared[hasCompared.length - 1] = isOperator;
    followsOperand = !isOperator && (CLOSERS.includes(word) || /^["\w]/.test(word));
  }
  return parseExpression(source.slice(0, end), (offset) => offset).expression ?? 'unknown';
}
