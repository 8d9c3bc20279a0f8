export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const BANG = 33;
export const DOUBLE_QUOTE = 34;
export const HASH = 35;
export const SINGLE_QUOTE = 39;
export const COMMA = 44;
export const DASH = 45;
export const DOT = 46;
export const SLASH = 47;
export const COLON = 58;
export const GREATER = 62;
export const QUESTION_MARK = 63;
export const AT = 64;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const UNDERSCORE = 95;
export const OPEN_BRACE = 123;
export const PIPE = 124;
export const CLOSE_BRACE = 125;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isLower(code: number): boolean {
  return code >= 97 && code <= 122;
}

export function isLetter(code: number): boolean {
  return isLower(code) || (code >= 65 && code <= 90);
}

export function isNameCharacter(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === DASH || code === UNDERSCORE;
}

export function isQuote(code: number): boolean {
  return code === DOUBLE_QUOTE || code === SINGLE_QUOTE;
}

export function isCurlyQuote(code: number): boolean {
  return code >= 0x2018 && code <= 0x201e;
}

/** A space, a tab, or one of the look-alikes that text copied from a web page brings along. */
export function isBlank(code: number): boolean {
  if (code < 0xa0) return code === SPACE || code === TAB;
  const isTypographic = code >= 0x2000 && code <= 0x200a;
  return code === 0xa0 || code === 0x202f || code === 0x3000 || isTypographic || isZeroWidth(code);
}

export function isZeroWidth(code: number): boolean {
  return code === 0x200b || code === 0xfeff;
}

/** `[a-z][a-z0-9_-]*`: the form of ids and of block types. */
export function isLowercaseName(text: string): boolean {
  return /^[a-z][a-z\d_-]*$/.test(text);
}

/** Converts `UserAuth` or `user auth` to `user-auth`. The result may be empty or start with a digit. */
export function toLowercaseName(text: string, separator: '-' | '_'): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)
    .join(separator);
}
