import type { Layout } from './layout';
import { Loader } from './loader';
import { Source, type Sources } from './source';

/** Text without any of these names no other file, so it need not be parsed to learn what loads. */
export const NAMES_OTHER_FILES = /!import|@(?:workspace|repo|plugin)/i;

class RecordedSources extends Map<string, Source> {
  readonly requested = new Set<string>();

  override get(path: string): Source | undefined {
    this.requested.add(path);
    return super.get(path);
  }
}

/**
 * Finds the files that the projects of a tree load, while only some have been read. A file counts as empty until
 * its text is given, so ask again after giving more: an import may lead to another.
 */
export class RequestedFiles {
  readonly #sources: RecordedSources;
  readonly #layout: Layout;

  constructor(sources: Sources, layout: Layout) {
    this.#sources = new RecordedSources(sources);
    // A lone file loads nothing, and whether it is wanted is for the caller to say.
    this.#layout = { ...layout, lone: [] };
  }

  /** Sets a file's text. Returns false when that cannot change which files load. */
  give(path: string, text: string): boolean {
    if (!NAMES_OTHER_FILES.test(text)) return false;
    this.#sources.set(path, new Source(path, text));
    return true;
  }

  /** Every path that loading asks for, whether or not there is such a file. */
  find(): ReadonlySet<string> {
    new Loader(this.#sources, this.#layout, () => {}).load();
    return this.#sources.requested;
  }
}
