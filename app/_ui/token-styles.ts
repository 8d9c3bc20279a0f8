import type { TokenKind } from '../../lib/highlight';

export const TOKEN_STYLES: Record<TokenKind, { variable: string; bold?: true }> = {
  text: { variable: '--text' },
  comment: { variable: '--syntax-comment' },
  marker: { variable: '--syntax-marker', bold: true },
  id: { variable: '--syntax-reference', bold: true },
  directive: { variable: '--syntax-directive' },
  key: { variable: '--syntax-key' },
  punctuation: { variable: '--text-muted' },
  string: { variable: '--syntax-string' },
  literal: { variable: '--syntax-literal' },
  status: { variable: '--syntax-literal', bold: true },
  reference: { variable: '--syntax-reference' },
  expression: { variable: '--syntax-directive' },
  strong: { variable: '--text', bold: true },
};
