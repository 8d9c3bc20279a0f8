import { cached, LayeredMap, NONE, read } from '../../core';
import type { AlpObject, Ids, Project } from '../model';
import type { ObjectChange } from './object-change';

/** The slots of all the objects that have one id in one project. */
type Slots = number[];

/**
 * Finds a model's objects by id. It holds them by _slot_: a number that an object keeps while edits shift, renumber or
 * replace it. So the next model's table shares every id that the edit neither adds nor drops.
 */
export class IdTable implements Ids {
  readonly #objects: readonly AlpObject[];
  /** The index of each slot's object, or `NONE` once it is dropped. */
  readonly #indexes: Int32Array;
  readonly #slots: Map<Project, LayeredMap<string, Slots>>;
  /** The lists of `#slots` that hold more than one. */
  readonly #shared: Set<Slots>;
  readonly #firstOfEachType = new Map<Slots, AlpObject[]>();

  constructor(objects: readonly AlpObject[], change: ObjectChange, earlier?: IdTable) {
    const known = earlier ? earlier.#indexes : new Int32Array();
    const { added, dropped, isAt } = change;
    this.#objects = objects;
    if (earlier && added.length + dropped.length === 0) {
      [this.#indexes, this.#slots, this.#shared] = [known, earlier.#slots, earlier.#shared];
      return;
    }
    this.#indexes = new Int32Array(known.length + added.length);
    const kept = isAt.slice();
    for (const index of dropped) kept[index] = NONE;
    for (let slot = 0; slot < known.length; slot++) this.#indexes[slot] = read(kept, read(known, slot));
    this.#indexes.set(added, known.length);
    this.#slots = new Map(earlier ? earlier.#slots : []);
    this.#shared = new Set(earlier ? earlier.#shared : []);

    // The earlier table must not change, so a map or a list is copied before the first write to it.
    const copies = new Map<Project, LayeredMap<string, Slots>>();
    const copiedLists = new Set<Slots>();
    const update = ({ id, project }: AlpObject, slot: number): void => {
      if (id === undefined) return;
      const byId = cached(copies, project, () => new LayeredMap(this.#slots.get(project)));
      const found = byId.get(id);
      if (!found) {
        if (slot !== NONE) byId.set(id, [slot]);
        return;
      }
      const slots = copiedLists.has(found) ? found : found.filter((each) => this.#indexes[each] !== NONE);
      copiedLists.add(slots);
      if (slot !== NONE) slots.push(slot);
      this.#shared.delete(found);
      if (slots.length > 1) this.#shared.add(slots);
      if (slots.length > 0) byId.set(id, slots);
      else byId.delete(id);
    };
    const earlierObjects = earlier ? earlier.#objects : [];
    for (const index of dropped) {
      const object = earlierObjects[index];
      if (object) update(object, NONE);
    }
    added.forEach((index, position) => {
      const object = objects[index];
      if (object) update(object, known.length + position);
    });
    for (const [project, byId] of copies) this.#slots.set(project, byId);
  }

  /** The indexes of all the objects that have the id, in order. */
  listIndexes(project: Project, id: string): number[] {
    return this.#toIndexes(this.#slots.get(project)?.get(id) ?? []);
  }

  findOnly(project: Project, id: string): number {
    const slots = this.#slots.get(project)?.get(id);
    return slots?.length === 1 ? read(this.#indexes, slots[0] ?? NONE) : NONE;
  }

  find(project: Project, id: string): readonly AlpObject[] | undefined {
    const slots = this.#slots.get(project)?.get(id);
    return slots && cached(this.#firstOfEachType, slots, () => this.#sortOut(slots, () => {}));
  }

  /** Lists each object that repeats the type and id of an earlier one, with that one. They come in order. */
  listRepeats(): { object: AlpObject; first: AlpObject }[] {
    const repeats: { index: number; object: AlpObject; first: AlpObject }[] = [];
    for (const slots of this.#shared)
      this.#sortOut(slots, (index, object, first) => repeats.push({ index, object, first }));
    return repeats.sort((a, b) => a.index - b.index);
  }

  #sortOut(
    slots: Slots,
    onRepeat: (index: number, object: AlpObject, first: AlpObject) => void,
  ): AlpObject[] {
    const byType = new Map<string, AlpObject>();
    for (const index of this.#toIndexes(slots)) {
      const object = this.#objects[index];
      const first = object && cached(byType, object.type, () => object);
      if (object && first && first !== object) onRepeat(index, object, first);
    }
    return [...byType.values()];
  }

  #toIndexes(slots: Slots): number[] {
    return slots.map((slot) => read(this.#indexes, slot)).sort((a, b) => a - b);
  }
}
