import { memoized } from '../memo';
import { partitionPoint } from '../search';
import { nearest } from './nearest';

const FEW_WORDS = 64;
const NEIGHBOURS = 4;

/**
 * Words to suggest from, of which a user may define any number. Comparing many mistakes with many words would be
 * quadratic, so among many words only those with the closest beginning or ending are compared.
 */
export class Vocabulary {
  #sorted: { forwards: string[]; backwards: string[] } | undefined;

  constructor(readonly words: readonly string[]) {}

  nearest(word: string): string | undefined {
    return nearest(word, this.candidatesFor(word));
  }

  candidatesFor(word: string): readonly string[] {
    if (this.words.length <= FEW_WORDS) return this.words;
    this.#sorted ??= { forwards: this.words.toSorted(), backwards: this.words.map(reverse).sort() };
    return [
      ...around(this.#sorted.forwards, word),
      ...around(this.#sorted.backwards, reverse(word)).map(reverse),
    ];
  }
}

/** For a map whose keys no longer change. */
export const vocabularyOf = memoized((map: ReadonlyMap<string, unknown>) => new Vocabulary([...map.keys()]));

function around(sorted: readonly string[], word: string): string[] {
  const index = partitionPoint(sorted.length, (at) => (sorted[at] ?? '') < word);
  return sorted.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
}

function reverse(text: string): string {
  return text.split('').reverse().join('');
}
