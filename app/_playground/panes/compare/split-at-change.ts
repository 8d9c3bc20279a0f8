/** What stands for one character: an escape of JSON or of `printable`, or else a code point. */
const CHARACTER = /\\u[\da-f]{4}|\\.|<U\+[\dA-F]{4,6}>|./gsu;

/** Splits printed JSON around the part that `other` lacks. No cut falls inside an escape or a surrogate pair. */
export function splitAtChange(text: string, other: string): [before: string, changed: string, after: string] {
  const own = text.match(CHARACTER) ?? [];
  const others = other.match(CHARACTER) ?? [];
  const shorter = Math.min(own.length, others.length);
  let start = 0;
  while (start < shorter && own[start] === others[start]) start++;
  let kept = 0;
  while (start + kept < shorter && own.at(-1 - kept) === others.at(-1 - kept)) kept++;
  const end = own.length - kept;
  return [own.slice(0, start).join(''), own.slice(start, end).join(''), own.slice(end).join('')];
}
