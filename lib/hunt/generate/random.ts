export const MAX_SEED = 2 ** 32 - 1;

/** Choices that depend on the seed alone. */
export class Random {
  #state: number;
  readonly #decks = new Map<object, number[]>();

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A whole number from 0 up to, but not including, `limit`. The steps are those of SplitMix32. */
  below(limit: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /**
   * Gives every item of a list once before it repeats any. The first call gives the first item, so a list should
   * start with its most common case. `deck` tells lists apart, for one that is built anew at each call.
   */
  deal<Item>(items: readonly Item[], deck: object = items): Item {
    const earlier = this.#decks.get(deck);
    const left = earlier?.length ? earlier : [...items.keys()];
    this.#decks.set(deck, left);
    const [index = 0] = left.splice(earlier ? this.below(left.length) : 0, 1);
    return items[index] as Item;
  }
}
