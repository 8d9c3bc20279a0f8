// Every style is inline, because Vue's templates drop `<style>` elements and the site should need no style sheet.
import type { Severity } from '../core';
import type { TokenKind } from '../highlight';

/**
 * A colour that is dark where the text around it is dark, and light where that is light. So it suits any background that
 * the site's own text suits, however the site switches themes. A browser that cannot read it keeps the text's colour.
 */
function followText(chroma: number, hue: number): string {
  return `oklch(from currentColor clamp(.47,l*99 - 59,.8) ${chroma} ${hue})`;
}

function paint(chroma: number, hue: number, weight?: 'bold'): string {
  return `color:${followText(chroma, hue)}${weight ? ';font-weight:600' : ''}`;
}

/** The hues are those of the playground's editor. */
export const TOKEN_STYLES: Record<TokenKind, string | undefined> = {
  text: undefined,
  punctuation: undefined,
  comment: paint(0.02, 260),
  marker: paint(0.17, 302, 'bold'),
  id: paint(0.09, 208, 'bold'),
  directive: paint(0.16, 356),
  key: paint(0.11, 255),
  string: paint(0.11, 152),
  literal: paint(0.12, 55),
  status: paint(0.12, 55, 'bold'),
  reference: paint(0.09, 208),
  expression: paint(0.16, 356),
  strong: 'font-weight:600',
};

/** `line` and `tint` are middle tones, which show on light and dark alike. */
export const SEVERITY_COLOURS: Record<Severity, { text: string; line: string; tint: string }> = {
  error: { text: followText(0.17, 25), line: '#e5484d', tint: '#e5484d1a' },
  warning: { text: followText(0.11, 75), line: '#bf8300', tint: '#bf83001a' },
  info: { text: followText(0.14, 264), line: '#4d7fff', tint: '#4d7fff1a' },
};

export const HIGHLIGHT_TINT = '#8890a030';
