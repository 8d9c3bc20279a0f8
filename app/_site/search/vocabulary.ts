import SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';

/** How much a completed word and a word with one typo count, beside the word as typed. */
const WEIGHTS = { completion: 0.7, rivalCompletion: 0.3, typo: 0.8 };
const MAX_COMPLETIONS = 12;
/** The lengths of word from which one typo is allowed, and two. */
const TYPO_LENGTHS = { one: 4, two: 8, max: 40 };

/** The words of the site as they are spelled. Prefixes and typos are matched here, since a stem may lack their letters. */
export class Vocabulary {
  readonly #counts = new SearchableMap<number>();
  readonly #stems = new Map<string, string>();
  readonly #known = new Set<string>();

  /** Records a word, and gives its stem. */
  add(word: string): string {
    this.#counts.update(word, (count = 0) => count + 1);
    const stem = this.#stems.get(word) ?? stemmer(word);
    this.#stems.set(word, stem);
    this.#known.add(stem);
    return stem;
  }

  /** The stems that a typed word may stand for, each with its weight. `isUnfinished` adds its completions. */
  expand(word: string, isUnfinished: boolean): Map<string, number> {
    const own = stemmer(word);
    const isKnown = this.#known.has(own);
    const stems = new Map([[own, 1]]);
    const offer = (other: string, weight: number): void => {
      const stem = stemmer(other);
      stems.set(stem, Math.max(weight, stems.get(stem) ?? 0));
    };
    const completions = isUnfinished ? this.#complete(word) : [];
    for (const other of completions) offer(other, isKnown ? WEIGHTS.rivalCompletion : WEIGHTS.completion);
    if (!isKnown && completions.length === 0)
      for (const [other, typos] of this.#correct(word)) offer(other, WEIGHTS.typo ** typos);
    return stems;
  }

  /** The commonest words that start with a prefix. */
  #complete(prefix: string): string[] {
    const words = [...this.#counts.atPrefix(prefix)].sort(([, a], [, b]) => b - a);
    return words.slice(0, MAX_COMPLETIONS).map(([word]) => word);
  }

  /** The nearest words, with their numbers of typos. */
  #correct(word: string): [string, number][] {
    if (word.length < TYPO_LENGTHS.one || word.length > TYPO_LENGTHS.max) return [];
    const allowed = word.length < TYPO_LENGTHS.two ? 1 : 2;
    // The library counts two swapped letters as two typos. A wrong first letter more often means another word.
    const near = [...this.#counts.fuzzyGet(word, 2)]
      .filter(([other]) => other[0] === word[0])
      .map(([other, [, distance]]): [string, number] => [other, isSwap(word, other) ? 1 : distance]);
    const fewest = Math.min(allowed, ...near.map(([, typos]) => typos));
    return near.filter(([, typos]) => typos === fewest);
  }
}

function isSwap(word: string, other: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== other[index]);
  return other === word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
}
