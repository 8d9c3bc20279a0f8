import { getOwn } from '../../../../lib/core';
import type { PlaygroundState, PlaygroundStore } from '../../store/state';
import { type EditListener, EditorDocument, type ReceiveListener } from './document';

/** The documents of one playground: one for each file that has been opened, until the file or the tree goes. */
export class Documents {
  readonly #store: PlaygroundStore;
  readonly #onEdit: EditListener;
  readonly #onWillReceive: ReceiveListener;
  #all: EditorDocument[] = [];

  constructor(store: PlaygroundStore, onEdit: EditListener, onWillReceive: ReceiveListener) {
    this.#store = store;
    this.#onEdit = onEdit;
    this.#onWillReceive = onWillReceive;
  }

  open(path: string): EditorDocument {
    const known = this.#all.find((document) => document.path === path);
    if (known) return known;
    const { files } = this.#store.getState();
    const document = new EditorDocument(path, getOwn(files, path) ?? '', this.#onEdit);
    this.#all.push(document);
    return document;
  }

  follow(state: PlaygroundState, before: PlaygroundState): void {
    if (state.generation !== before.generation) this.dispose();
    if (state.files === before.files) return;
    const moves = new Map(state.moves === before.moves ? [] : state.moves.map(({ from, to }) => [from, to]));
    const taken = new Set(moves.values());
    this.#all = this.#all.filter((document) => {
      const to = moves.get(document.path);
      if (to !== undefined) document.moveTo(to);
      const displaced = to === undefined && taken.has(document.path);
      const text = displaced ? undefined : getOwn(state.files, document.path);
      if (text === undefined) document.model.dispose();
      else document.receive(text, this.#onWillReceive);
      return text !== undefined;
    });
  }

  dispose(): void {
    for (const document of this.#all.splice(0)) document.model.dispose();
  }
}
