import { type Finding, finding } from '../../core/diagnostics/diagnostic';
import { inMebibytes, LIMITS } from '../../core/limits';
import { count } from '../../core/text/wording';
import type { AnalyzeInput, FileInfo } from '../analysis';
import { describeFiles } from './file-info';
import { type Layout, layoutOf, splitAtAlpFolder } from './layout';
import { checkFolder, type FileFinding } from './layout-checks';
import { Source, type Sources } from './source';

/** The input's files between analyses, with all that follows from their names, which few edits change. */
export class FileTree {
  #sources = new Map<string, Source>();
  #layout: Layout | undefined;
  #folderFindings = new Map<string, FileFinding[]>();
  #described: { loaded: readonly string[]; files: FileInfo[] } | undefined;

  get sources(): Sources {
    return this.#sources;
  }

  get layout(): Layout {
    this.#layout ??= layoutOf(this.#sources);
    return this.#layout;
  }

  update(files: AnalyzeInput['files']): void {
    const earlier = this.#sources;
    this.#sources = new Map();
    let movesFiles = false;
    for (const [path, content] of Object.entries(files)) {
      const known = earlier.get(path);
      if (known?.content !== content) movesFiles ||= !known || path.endsWith('ignore');
      this.#sources.set(path, known?.content === content ? known : new Source(path, content));
    }
    if (!movesFiles && earlier.size === this.#sources.size) return;
    this.#layout = undefined;
    this.#described = undefined;
    this.#folderFindings.clear();
  }

  /** The reason to refuse the whole tree, if there is one. */
  excess(): Finding | undefined {
    const sources = [...this.#sources.values()].filter(({ path }) => mayLoad(path));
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
    const findings =
      this.#folderFindings.get(root) ?? (folder ? checkFolder(folder, this.layout, this.#sources) : []);
    this.#folderFindings.set(root, findings);
    return findings;
  }

  describe(loaded: readonly string[]): FileInfo[] {
    const known = this.#described;
    if (known?.loaded.length === loaded.length && known.loaded.every((path, index) => path === loaded[index]))
      return known.files;
    this.#described = { loaded, files: describeFiles(loaded, this.#sources.keys(), this.layout) };
    return this.#described.files;
  }
}

/** What else lies in `.alp/`, such as a tool's logs, is never read. */
function mayLoad(path: string): boolean {
  return path.endsWith('.alp') || path.endsWith('ignore') || !splitAtAlpFolder(path);
}

export function treeTooLarge(wanted: string, found: string): Finding {
  const message = `Expected a tree of ${wanted}, found ${found}, so nothing was checked. Check a smaller part of it.`;
  return finding('tree-too-large', { start: 0, end: 0 }, message);
}
