/** The lines of an ALP file that the formatter may read for a key on `line`: from `first`, up to but without `next`. */
export function findSectionLines(line: number, lineCount: number, readLine: (line: number) => string) {
  const isMarker = (at: number) => readLine(at).startsWith('@');
  // After Enter it reads the line above the cursor, and the block above that line.
  let first = Math.max(1, line - 2);
  while (first > 1 && !isMarker(first)) first--;
  let next = line + 1;
  while (next <= lineCount && !isMarker(next)) next++;
  return { first, next };
}
