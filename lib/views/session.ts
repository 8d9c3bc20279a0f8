import {
  type Analyzer,
  createSnapshotBuilder,
  type Settings,
  type Snapshot,
  type SnapshotBuilder,
} from '../analysis';
import { applyEdits, type Edit, type Files, onDemand, type Span } from '../core';
import type { ExampleFilter } from '../examples';
import { VIEWS, type ViewAnswer, type ViewArguments, type ViewName } from './table';

const loadFilter = onDemand(() => import('./example-filter'));

/** Holds a tree that is being edited. It analyses only when asked, so a burst of changes costs one analysis. */
export class Session {
  readonly #analyzer: Analyzer;
  readonly #buildSnapshot: SnapshotBuilder;
  #files: Files = {};
  #settings: Settings = {};
  #filter: ExampleFilter | undefined;
  #snapshot: Promise<Snapshot> | undefined;

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
    this.#buildSnapshot = createSnapshotBuilder(analyzer);
  }

  /** With a filter, the tree is an example in docs, and only its own mistakes are listed. */
  update(edits: readonly Edit<Span>[], settings: Settings, filter?: ExampleFilter): void {
    this.#filter = filter;
    this.#files = applyEdits(this.#files, edits);
    this.#settings = settings;
    this.#snapshot = undefined;
  }

  /** The answer is for the tree as it is now, whatever changes arrive while code is downloaded. */
  async ask<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    this.#snapshot ??= this.#buildSnapshot(this.#files, this.#settings);
    const filter = this.#filter;
    const snapshot = await this.#snapshot;
    const answer = await VIEWS[name](
      filter ? (await loadFilter()).filterSnapshot(snapshot, filter, name) : snapshot,
      ...args,
    );
    // The verdict line is the last part of the first screen.
    if (name === 'portability') setTimeout(() => this.#loadAhead());
    return answer;
  }

  /** Downloads the rest of ALP's checker, so that no edit waits for it. An edit that needs it reports a failure. */
  #loadAhead(): void {
    this.#analyzer.prepare([]).catch(() => {});
  }
}
