import { cached, count, type Finding, finding, inMebibytes, LIMITS } from '../../core';
import type { AnalyzeInput, FileInfo } from '../input';
import { describeFiles } from './file-info';
import { buildTreeLayout, type Layout, splitAtAlpFolder } from './layout';
import { checkFolder, type FileFinding } from './layout-checks';
import { Source, type Sources } from './source';

/** Caches what depends only on the files' names and the ignore files, which few edits change. */
interface LayoutCache {
  layout?: Layout;
  folderFindings: Map<string, FileFinding[]>;
  described?: { loaded: readonly string[]; files: FileInfo[] };
}

/** The files of one input. It reuses an earlier tree's work on whatever is the same in both. */
export class FileTree {
  readonly sources: Sources;
  readonly #facts: LayoutCache;

  constructor(files: AnalyzeInput['files'], earlier: FileTree | undefined) {
    const sources = new Map<string, Source>();
    let movesFiles = false;
    for (const [path, content] of Object.entries(files)) {
      const known = earlier?.sources.get(path);
      if (known?.content !== content) movesFiles ||= !known || path.endsWith('ignore');
      sources.set(path, known?.content === content ? known : new Source(path, content, known));
    }
    this.sources = sources;
    const hasSameNames = !movesFiles && earlier?.sources.size === this.sources.size;
    this.#facts = hasSameNames ? earlier.#facts : { folderFindings: new Map() };
  }

  get layout(): Layout {
    this.#facts.layout ??= buildTreeLayout(this.sources);
    return this.#facts.layout;
  }

  /** The reason to refuse the whole tree, if there is one. */
  checkSizeLimits(): Finding | undefined {
    const sources = [...this.sources.values()].filter(({ path }) => mayLoad(path));
    if (sources.length > LIMITS.treeFiles)
      return treeTooLarge(`at most ${count(LIMITS.treeFiles, 'file')}`, count(sources.length, 'file'));
    // A UTF-16 unit is at most three bytes, so most trees need no measuring.
    if (sources.reduce((units, { content }) => units + content.length, 0) * 3 <= LIMITS.treeSize)
      return undefined;
    const size = sources.reduce((bytes, source) => bytes + source.size, 0);
    return size > LIMITS.treeSize
      ? treeTooLarge(`at most ${inMebibytes(LIMITS.treeSize)}`, inMebibytes(size))
      : undefined;
  }

  folderFindings(root: string): readonly FileFinding[] {
    const folder = this.layout.folders.get(root);
    return cached(this.#facts.folderFindings, root, () =>
      folder ? checkFolder(folder, this.layout, this.sources) : [],
    );
  }

  describe(loaded: readonly string[]): FileInfo[] {
    const known = this.#facts.described;
    if (known?.loaded.length === loaded.length && known.loaded.every((path, index) => path === loaded[index]))
      return known.files;
    this.#facts.described = { loaded, files: describeFiles(loaded, this.sources.keys(), this.layout) };
    return this.#facts.described.files;
  }
}

/** Any other file in `.alp/`, such as a tool's log, is never read. */
function mayLoad(path: string): boolean {
  return path.endsWith('.alp') || path.endsWith('ignore') || !splitAtAlpFolder(path);
}

export function treeTooLarge(wanted: string, found: string): Finding {
  const message = `Expected a tree of ${wanted}, found ${found}, so nothing was checked. Check a smaller part of it.`;
  return finding('tree-too-large', { start: 0, end: 0 }, message);
}
