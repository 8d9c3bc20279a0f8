import type { Analyzer } from '../analysis';
import type { Settings, Snapshot } from '../analysis/snapshot';
import { applySplice, type Change } from '../core/text/changes';
import { VIEWS, type ViewAnswer, type ViewArguments, type ViewName } from './table';

/** Holds a tree that is being edited. It analyses only when asked, so a burst of changes costs one analysis. */
export class Session {
  readonly #analyzer: Analyzer;
  readonly #files = new Map<string, string>();
  #settings: Settings = {};
  #snapshot: Promise<Snapshot> | undefined;

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  update(changes: readonly Change[], settings: Settings): void {
    for (const change of changes) {
      if (change.kind === 'delete') this.#files.delete(change.file);
      else this.#files.set(change.file, applySplice(this.#files.get(change.file) ?? '', change));
    }
    this.#settings = settings;
    this.#snapshot = undefined;
  }

  /** The answer is for the tree as it is now, whatever changes arrive while code is downloaded. */
  async ask<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    this.#snapshot ??= this.#analyze();
    return VIEWS[name](await this.#snapshot, ...args);
  }

  async #analyze(): Promise<Snapshot> {
    const files = Object.fromEntries(this.#files);
    const settings = this.#settings;
    await this.#analyzer.prepare(Object.keys(files));
    return { files, settings, analysis: this.#analyzer.analyze({ files, ...settings }) };
  }
}
