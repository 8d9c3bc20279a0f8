export const BOM = '\uFEFF';

/** The text of UTF-8 bytes, byte order mark kept; undefined when they are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function utf8Length(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** The line end that new lines in this text should use. */
export function detectLineEnd(text: string): '\n' | '\r\n' {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

/** Orders by code unit, so that results never depend on the host's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The start of a text, in at most `maxLength` UTF-16 units, without cutting a character in half. */
export function clip(text: string, maxLength: number): string {
  return text.length > maxLength ? text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, '') : text;
}

/** A text as it is, or clipped with an ellipsis after it. */
export function truncate(text: string, maxLength: number): string {
  return text.length > maxLength ? `${clip(text, maxLength)}…` : text;
}
