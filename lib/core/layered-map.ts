/** Past this many, copying the changes for each new version costs more than merging them into the base once. */
const MAX_CHANGES = 256;

/** A cheap copy of another map that stores only its changes. The original must not be written to afterwards. */
export class LayeredMap<Key, Value extends object> {
  /** In both layers, undefined marks a deleted key. */
  readonly #base: ReadonlyMap<Key, Value | undefined> = new Map();
  readonly #changes = new Map<Key, Value | undefined>();

  constructor(original?: LayeredMap<Key, Value>) {
    if (!original) return;
    const [base, changes] = [original.#base, original.#changes];
    if (changes.size <= MAX_CHANGES) [this.#base, this.#changes] = [base, new Map(changes)];
    else if (base.size === 0) this.#base = changes;
    else this.#base = new Map([...new Map([...base, ...changes])].filter(([, value]) => value));
  }

  get(key: Key): Value | undefined {
    const changed = this.#changes.get(key);
    return changed || this.#base.size === 0 || this.#changes.has(key) ? changed : this.#base.get(key);
  }

  set(key: Key, value: Value): void {
    this.#changes.set(key, value);
  }

  delete(key: Key): void {
    this.#changes.set(key, undefined);
  }
}
