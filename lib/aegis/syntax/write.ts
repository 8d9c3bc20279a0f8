const PLAIN = /^(?:\p{L}|\.+[\p{L}/]|\d{4}-\d\d-\d\d|\d+_\p{L})(?:[\p{L}\p{N} ._/()+-]|:(?=\d))*$/u;
const KEYWORD = /^(null|true|false|yes|no|on|off|y|n|\.inf|\.nan)$/i;
const MAX_PLAIN_LENGTH = 1000;

/** Writes text as a scalar that any YAML parser reads back unchanged. It keeps the quote style of the value `like`. */
export function yamlText(text: string, like = ''): string {
  const isPlain =
    text.length < MAX_PLAIN_LENGTH && PLAIN.test(text) && !KEYWORD.test(text) && !text.endsWith(' ');
  if (isPlain && !like.startsWith('"')) return like.startsWith("'") ? `'${text}'` : text;
  return JSON.stringify(text).replace(
    /[\u007F-\u009F\u2028\u2029\uFEFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function yamlList(items: readonly string[]): string {
  return `[${items.map((item) => yamlText(item)).join(', ')}]`;
}

/** Each entry is a key and its value as YAML. */
export function frontMatterText(entries: Iterable<readonly [string, string]>): string {
  return `---\n${Array.from(entries, ([key, value]) => `${key}: ${value}\n`).join('')}---\n`;
}

/** Text on one line, as a heading or a list item needs it. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
