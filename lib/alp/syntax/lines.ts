/** Matches a sticky pattern at an offset. Gives the match and its groups, or nothing. */
export function matchAt(pattern: RegExp, source: string, offset: number): string[] {
  pattern.lastIndex = offset;
  return pattern.exec(source) ?? [];
}

/** Finds the text of a line before an offset, without a byte order mark. */
export function findLineHead(source: string, offset: number): string {
  let start = offset;
  while (start > 0 && !'\r\n'.includes(source.charAt(start - 1))) start--;
  return source.slice(start === 0 && source.startsWith('\uFEFF') ? 1 : start, offset);
}

/** Finds the indentation of the first line after an offset that is neither blank nor a comment. */
export function findNextIndent(source: string, offset: number): string {
  const line = /[\r\n]([^\S\r\n]*)(?!\/\/)\S/g;
  line.lastIndex = offset;
  return line.exec(source)?.[1] ?? '';
}
