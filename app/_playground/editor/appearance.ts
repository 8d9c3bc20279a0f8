import type { TokenKind } from '../../../lib/highlight/line-scanner';

/** Both editors read these, so that nothing moves when one takes over from the other. */
export const METRICS = { fontSize: 13, lineHeight: 20, paddingTop: 8, tabSize: 2 };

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

/** A line after which Enter indents: a block marker, a key whose value is still to come, or an item's first key. */
export const OPENS_LEVEL = /^\s*(?:@[\w-]+(?: +[\w-]+)?|[\w.-]+:(?: +\|)?|- [a-z][a-z0-9_]*: +\S.*)\s*$/;

export function isAlpFile(path: string): boolean {
  return /\.alp$/i.test(path);
}

export function editorLabel(path: string): string {
  return `Text of ${path}. To leave the editor, press Escape, then Tab.`;
}
