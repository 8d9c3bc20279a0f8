import type { AnalyzeInput } from '../alp/analysis';
import { applySplice, type Change } from './changes';
import type { Settings, Snapshot } from './snapshot';
import { VIEWS, type ViewName } from './views';

interface Analyzer {
  analyze(input: AnalyzeInput): Snapshot['analysis'];
}

/** Holds a tree that is being edited. It analyses only when asked, so a burst of changes costs one analysis. */
export class Session {
  readonly #analyzer: Analyzer;
  readonly #files = new Map<string, string>();
  #settings: Settings = {};
  #snapshot: Snapshot | undefined;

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

  view(name: ViewName, args: readonly unknown[]): unknown {
    this.#snapshot ??= this.#analyze();
    return Reflect.apply(VIEWS[name], undefined, [this.#snapshot, ...args]);
  }

  #analyze(): Snapshot {
    const files = Object.fromEntries(this.#files);
    return {
      files,
      settings: this.#settings,
      analysis: this.#analyzer.analyze({ files, ...this.#settings }),
    };
  }
}
