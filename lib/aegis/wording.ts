// Reads values as people write them, with corrections and second thoughts.

const STRUCK = /~~(?:[^~]|~(?!~))+~~,?|<(del|s|strike)>[^<]*<\/\1>,?/gi;

/** Replaces struck-out text with as many spaces, so that the rest keeps its offsets. */
export function blankStruckText(text: string): string {
  return text.replace(STRUCK, ({ length }) => ' '.repeat(length));
}

const CLAUSE_END = /[,;:.!?()|/>→–—]|\s-\s/;
const FILLER = /^(?:(?:and|it|is|was|has been|still|since|currently) )+/;
const TURN = /(?:^| )(?:(?:but|then|now|later|or|actually)(?: |$))+/;
const NEGATION = /^(?:no longer|not(?: yet| really| any ?more)?|no|never|false)(?: |$)/;
const REVERSAL = /^(?:reverted|reversed|reopened|revoked|undone|overturned|rolled back)\b/;
/** What may follow a value without making it the start of another thought, as "critical for the launch" is. */
const CIRCUMSTANCE = /^(?:$|\d|(?:in|on|by|at|as|since|until|after|again|because|due|last|priority)\b)/;

/**
 * Makes a reader from the spellings of each value. It judges by the first words that are not struck out, so that
 * `✅ Done (May)` is done. It gives nothing where the rest questions or denies them, or names another value.
 */
export function createWordReader<Value extends string>(
  spellings: Record<Value, string>,
): (text: string) => Value | undefined {
  const patterns = (Object.keys(spellings) as Value[]).map(
    (value) => [value, new RegExp(`^(?:${spellings[value]})(?: |$)`)] as const,
  );
  const readStart = (words: string) => {
    const [value, pattern] = patterns.find(([, one]) => one.test(words)) ?? [];
    return pattern && { value, rest: words.replace(pattern, '') };
  };
  const contradicts = (clause: string, value: Value | undefined, isTurn: boolean): boolean => {
    const words = clause.replace(FILLER, '');
    const other = readStart(words);
    // `Low (was high)` only tells the history.
    if (other?.rest === '' && !isTurn && clause.startsWith('was ')) return false;
    if (other) return other.value !== value && (isTurn || CIRCUMSTANCE.test(other.rest));
    if (!NEGATION.test(words)) return REVERSAL.test(words);
    const denied = words.replace(NEGATION, '');
    return denied === '' || readStart(denied)?.value === value;
  };
  return (typed) => {
    const text = blankStruckText(typed).toLowerCase();
    const [first = '', ...others] = text.split(CLAUSE_END).map(toWords).filter(Boolean);
    const start = readStart(first);
    if (!start || (start.rest === '' && CLAUSE_END.exec(text)?.[0] === '?')) return undefined;
    const isContradicted = [start.rest, ...others].some((clause) =>
      clause.split(TURN).some((part, index) => contradicts(part, start.value, index > 0)),
    );
    return isContradicted ? undefined : start.value;
  };
}

function toWords(text: string): string {
  return (text.match(/[\p{L}\d]+/gu) ?? []).join(' ');
}
