/** A constructed style sheet needs no exception in the page's Content-Security-Policy. */
export function createSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
