import { fold, nearest, usualEdits } from './nearest';

/** Gives what `nearest` gives among all the words, and compares few: their lengths and letters rule most out. */
export class LetterSieve {
  readonly #letters: Int32Array;
  readonly #lengths: Int32Array;

  constructor(private readonly words: readonly string[]) {
    this.#letters = new Int32Array(words.length);
    this.#lengths = new Int32Array(words.length);
    words.forEach((word, index) => {
      const folded = fold(word);
      this.#letters[index] = lettersOf(folded);
      this.#lengths[index] = folded.length;
    });
  }

  nearest(word: string): string | undefined {
    const folded = fold(word);
    const letters = lettersOf(folded);
    const most = usualEdits(word);
    const byFewestEdits = Array.from({ length: most + 1 }, (): string[] => []);
    this.words.forEach((other, index) => {
      const others = this.#letters[index] ?? 0;
      const longerBy = (this.#lengths[index] ?? 0) - folded.length;
      // A letter that one word lacks has to be put in, and that does nothing to shorten the word.
      const fewest = Math.max(
        bitCount(others & ~letters) + Math.max(0, -longerBy),
        bitCount(letters & ~others) + Math.max(0, longerBy),
      );
      if (fewest <= most) byFewestEdits[fewest]?.push(other);
    });
    for (let edits = 0; edits <= most; edits++) {
      const found = nearest(word, byFewestEdits.slice(0, edits + 1).flat(), edits);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}

const ZERO = '0'.charCodeAt(0);

/** A bit for each digit, since numbered ids differ in little else. All other characters share the other 22. */
function lettersOf(word: string): number {
  let bits = 0;
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    bits |= 1 << (code >= ZERO && code < ZERO + 10 ? code - ZERO : 10 + (code % 22));
  }
  return bits;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
