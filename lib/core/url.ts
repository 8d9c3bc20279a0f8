/** The URL, or undefined if the text is none. Safari 16 has no `URL.canParse`. */
export function tryParseUrl(text: string, base?: string): URL | undefined {
  try {
    return new URL(text, base);
  } catch {
    return undefined;
  }
}
