import { compareText } from '../text/strings';

/** Ids end at 128 characters; past this, a word is not a slip of the hand. */
const LONGEST_WORD = 256;
const MAX_EDITS = 3;

// Three rows of the distance table, shared so that a search allocates none.
const newRow = (): Uint16Array => new Uint16Array(LONGEST_WORD + 2);
const ROWS = [newRow(), newRow(), newRow()] as const;

/**
 * The candidate that `word` most likely misspells: usually at most one edit in three characters and three in all,
 * where swapping neighbours is one edit, and case and `-` for `_` are none. Order of candidates plays no part.
 */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  mostEdits = usualEdits(word),
): string | undefined {
  if (word === '' || word.length > LONGEST_WORD) return undefined;
  const wanted = fold(word);
  let best: string | undefined;
  let bound = Math.min(MAX_EDITS, mostEdits);
  for (const candidate of candidates) {
    if (candidate === word) return candidate;
    if (Math.abs(candidate.length - word.length) > bound) continue;
    const edits = distance(wanted, fold(candidate), bound);
    if (edits > bound) continue;
    if (best === undefined || edits < bound || compareText(candidate, best) < 0) best = candidate;
    bound = edits;
  }
  return best;
}

export function usualEdits({ length }: string): number {
  return length < 2 ? 0 : Math.min(MAX_EDITS, Math.max(1, Math.floor(length / 3)));
}

export function fold(word: string): string {
  return /[^a-z0-9-]/.test(word) ? word.toLowerCase().replaceAll('_', '-') : word;
}

/** Damerau distance, or more than `bound`. Only the band of the table within `bound` of its diagonal is filled. */
function distance(a: string, b: string, bound: number): number {
  const over = bound + 1;
  if (Math.abs(a.length - b.length) > bound || b.length > LONGEST_WORD) return over;
  // Ids tend to share a long prefix, which costs no edits.
  let skip = 0;
  while (skip < a.length && a.charCodeAt(skip) === b.charCodeAt(skip)) skip++;
  const width = b.length - skip;

  let [older, previous, row] = ROWS;
  for (let j = 0; j <= over; j++) previous[j] = j;
  for (let i = 1; i <= a.length - skip; i++) {
    const first = Math.max(1, i - bound);
    const last = Math.min(width, i + bound);
    const letter = a.charCodeAt(skip + i - 1);
    let least = first === 1 ? i : over;
    row[first - 1] = least;
    for (let j = first; j <= last; j++) {
      const other = b.charCodeAt(skip + j - 1);
      let edits = Math.min(
        (previous[j - 1] ?? over) + (letter === other ? 0 : 1),
        (previous[j] ?? over) + 1,
        (row[j - 1] ?? over) + 1,
      );
      if (i > 1 && j > 1 && letter === b.charCodeAt(skip + j - 2) && other === a.charCodeAt(skip + i - 2)) {
        edits = Math.min(edits, (older[j - 2] ?? over) + 1);
      }
      row[j] = edits;
      if (edits < least) least = edits;
    }
    if (least > bound) return over;
    row[last + 1] = over;
    const spare = older;
    older = previous;
    previous = row;
    row = spare;
  }
  return previous[width] ?? over;
}
