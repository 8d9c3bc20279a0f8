import {
  type Analyzer,
  createSnapshotBuilder,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
} from '../analysis';
import { applyEdits, type Edit, type Files, type Span } from '../core';
import { VIEWS, type ViewAnswer, type ViewArguments, type ViewName } from './table';

/** Holds a tree that is being edited. It analyses only when asked, so a burst of changes costs one analysis. */
export class Session {
  readonly #buildSnapshot: SnapshotBuilder;
  #files: Files = {};
  #settings: Settings = {};
  #snapshot: Promise<Snapshot> | undefined;

  constructor(analyzer: Analyzer) {
    this.#buildSnapshot = createSnapshotBuilder(analyzer);
  }

  update(edits: readonly Edit<Span>[], settings: Settings): void {
    this.#files = applyEdits(this.#files, edits);
    this.#settings = settings;
    this.#snapshot = undefined;
  }

  /** The answer is for the tree as it is now, whatever changes arrive while code is downloaded. */
  async ask<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    this.#snapshot ??= this.#buildSnapshot(this.#files, this.#settings);
    return VIEWS[name](await this.#snapshot, ...args);
  }
}
