export type Test = (character: string) => boolean;

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: /[a-z\d]/i,
    alpha: /[a-z]/i,
    blank: /[ \t]/,
    cntrl: /[^ -~\x80-\u{10ffff}]/u,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /[ \t\n\r]/,
    upper: /[A-Z]/,
    xdigit: /[a-f\d]/i,
  }),
);

// set: `[`, then `!` or `^` to negate, then characters, ranges and `[:classes:]`, then `]`.
// A `]` that comes first is a character.
export function readSet(
  characters: readonly string[],
  start: number,
): { test: Test; end: number } | undefined {
  const negated = characters[start + 1] === '!' || characters[start + 1] === '^';
  const members: Test[] = [];
  let at = start + (negated ? 2 : 1);
  const read = (): number => {
    if (characters[at] === '\\') at++;
    return characters[at++]?.codePointAt(0) ?? 0;
  };
  while (characters[at] !== ']' || members.length === 0) {
    if (at >= characters.length) return undefined;
    const close = characters[at] === '[' && characters[at + 1] === ':' ? characters.indexOf(']', at) : -1;
    if (close > at + 2 && characters[close - 1] === ':') {
      const posixClass = POSIX_CLASSES.get(characters.slice(at + 2, close - 1).join(''));
      if (!posixClass) return undefined;
      members.push((character) => posixClass.test(character));
      at = close + 1;
      continue;
    }
    const low = read();
    const isRange = characters[at] === '-' && characters[at + 1] !== ']';
    if (isRange) at++;
    // As in Git, a range that runs backwards still holds its first character.
    const high = isRange ? Math.max(low, read()) : low;
    members.push((character) => {
      const code = character.codePointAt(0) ?? 0;
      return low <= code && code <= high;
    });
  }
  const test: Test = (character) => character !== '/' && members.some((has) => has(character)) !== negated;
  return { test, end: at };
}
