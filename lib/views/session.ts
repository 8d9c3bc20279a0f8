import type { AnalyzeInput } from '../alp/analysis';
import type { Settings, Snapshot } from '../analysis/snapshot';
import type { Files } from '../core/paths';
import { applyEdits, type Edit } from '../core/text/edits';
import type { Span } from '../core/text/span';
import { VIEWS, type ViewName, type Views } from './index';

interface Analyzer {
  analyze(input: AnalyzeInput): Snapshot['analysis'];
  /** What to wait for before a tree with these paths can be analysed, if anything. */
  prepare?(paths: Iterable<string>): Promise<void> | undefined;
}

/** Holds a tree that is being edited. It analyses only when asked, so a burst of changes costs one analysis. */
export class Session {
  readonly #analyzer: Analyzer;
  #files: Files = {};
  #views: Partial<Views> = VIEWS;
  #settings: Settings = {};
  #snapshot: Snapshot | undefined;

  constructor(analyzer: Analyzer) {
    this.#analyzer = analyzer;
  }

  update(edits: readonly Edit<Span>[], settings: Settings): void {
    this.#files = applyEdits(this.#files, edits);
    this.#settings = settings;
    this.#snapshot = undefined;
  }

  view(name: ViewName, args: readonly unknown[]): unknown {
    const answer = (snapshot: Snapshot): unknown => {
      const view = this.#views[name];
      if (!view) throw new Error(`There is no view ${name}.`);
      return Reflect.apply(view, undefined, [snapshot, ...args]);
    };
    const isLoaded = name in this.#views;
    if (this.#snapshot && isLoaded) return answer(this.#snapshot);
    const files = this.#files;
    const settings = this.#settings;
    const preparing = this.#analyzer.prepare?.(Object.keys(files));
    if (isLoaded && !preparing) {
      this.#snapshot = this.#analyze(files, settings);
      return answer(this.#snapshot);
    }
    // Changes may come during the wait, and the answer is for the tree as it was when asked.
    return Promise.all([preparing, isLoaded || this.#loadLaterViews()]).then(() => {
      // An analysis spoils the model of the one before.
      this.#snapshot = undefined;
      return answer(this.#analyze(files, settings));
    });
  }

  async #loadLaterViews(): Promise<void> {
    this.#views = { ...VIEWS, ...(await import('./later-views')).LATER_VIEWS };
  }

  #analyze(files: Files, settings: Settings): Snapshot {
    return { files, settings, analysis: this.#analyzer.analyze({ files, ...settings }) };
  }
}
