/** A binary heap, which gives its least item first. */
export class Heap<Item> {
  readonly #items: Item[] = [];

  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  peek(): Item | undefined {
    return this.#items[0];
  }

  push(item: Item): void {
    let at = this.#items.length;
    for (; at > 0; at = (at - 1) >> 1) {
      const parent = this.#items[(at - 1) >> 1];
      if (parent === undefined || this.compare(parent, item) <= 0) break;
      this.#items[at] = parent;
    }
    this.#items[at] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const [least, last] = [items[0], items.pop()];
    if (last === undefined || items.length === 0) return least;
    let at = 0;
    for (;;) {
      const [left, right] = [items[2 * at + 1], items[2 * at + 2]];
      const isRight = left !== undefined && right !== undefined && this.compare(right, left) < 0;
      const child = isRight ? right : left;
      if (child === undefined || this.compare(last, child) <= 0) break;
      items[at] = child;
      at = 2 * at + (isRight ? 2 : 1);
    }
    items[at] = last;
    return least;
  }
}
