import { dirname, isAbsolute } from 'node:path';
import { NAMES_OTHER_FILES } from '../../alp/project/requested-files';
import { Source } from '../../alp/project/source';
import type { Snapshot } from '../../analysis';
import { createAnalyzer } from '../../analysis/analyze';
import { type Diagnostic, decodeUtf8, type Profile } from '../../core';
import { findProjectFolder } from '../../files';
import { filesToAnalyze, listTargetDiagnostics } from '../analyze-target';
import { listAmong, listFiles } from '../disk/list';
import { readTree } from '../disk/read';
import { applyAlpignore, type Target, wholeTarget } from '../disk/target';
import { contains } from '../disk/walk';
import type { Documents } from './documents';
import type { Extent } from './extents';
import { readLoneTarget } from './lone-file';

const MINUTE_MS = 60_000;

/** The files of a project, with their analysis. A change to any of them gives a new `Tree`. */
export interface Tree {
  extent: Extent;
  /** Its `show` gives a file's path in `Documents`. */
  target: Target;
  /** The files of the tree, by their paths in `Documents`. */
  files: ReadonlyMap<string, string>;
  snapshot: Snapshot;
  /** What `check` would report. */
  diagnostics: Diagnostic[];
}

/** Which files are read. It holds until one is opened or closed, the disk changes, or an import does. */
interface Selection extends Pick<Tree, 'target' | 'files'> {
  /** Text, or bytes that are not UTF-8. */
  contents: Record<string, string | Uint8Array>;
  /** For each open file, the part of its text on which the selection depends. */
  requests: Map<string, Requests>;
}

/** What a file says about which others are read. */
interface Requests {
  summary: string;
  /** Kept so that the next key parses only the blocks that it touches. */
  source?: Source;
}

/** Keeps one tree up to date, redoing no more than each change needs. */
export class Project {
  readonly #analyzer = createAnalyzer();
  /** The disk as it was last seen. */
  #disk: { listed: string[]; saved: Map<string, Uint8Array> } | undefined;
  #selection: Selection | undefined;
  #tree: Tree | undefined;

  constructor(
    readonly extent: Extent,
    private readonly documents: Documents,
  ) {}

  forgetDisk(): void {
    this.#disk = this.#selection = this.#tree = undefined;
  }

  forgetAnalysis(): void {
    this.#tree = undefined;
  }

  /** Takes note of an edit to an open document. Returns whether it may change which files are read. */
  edit(path: string): boolean {
    const requests = this.#selection?.requests;
    const before = requests?.get(path);
    if (!requests || !before) return false;
    this.#tree = undefined;
    const after = readRequests(path, this.documents.getText(path) ?? '', before);
    requests.set(path, after);
    if (after.summary === before.summary) return false;
    this.#selection = undefined;
    return true;
  }

  async read(profile: Profile | undefined): Promise<Tree> {
    if (this.#tree) return this.#tree;
    this.#selection ??= await this.#select();
    const { target, files, requests } = this.#selection;
    const contents = { ...this.#selection.contents };
    for (const path of requests.keys()) {
      const file = files.get(path);
      if (file !== undefined && Object.hasOwn(target.files, file))
        contents[file] = this.documents.getText(path) ?? '';
    }
    // A new time makes the engine check every Aegis record again, so the clock moves by whole minutes.
    const settings = { profile, now: new Date(Date.now() - (Date.now() % MINUTE_MS)).toISOString() };
    const analysis = this.#analyzer.analyze({ files: contents, ...settings });
    const snapshot = { files: mapValues(contents, toText), settings, analysis };
    const diagnostics = listTargetDiagnostics(target, analysis);
    this.#tree = { extent: this.extent, target, files, snapshot, diagnostics };
    return this.#tree;
  }

  async #select(): Promise<Selection> {
    const { path, root } = this.extent;
    let target =
      root === undefined ? await readLoneTarget(path, this.documents) : await this.#readFolder(root);
    if (isAbsolute(path)) {
      const folder = root ?? dirname(path);
      const top = this.documents.folders.find((above) => contains(above, folder)) ?? folder;
      target = applyAlpignore(target, folder, top, []);
    }
    const contents = mapValues(filesToAnalyze(target), (bytes) => decodeUtf8(bytes) ?? bytes);
    const names = [...Object.keys(contents), ...(target.excess ? [target.excess.file] : [])];
    const files = new Map(names.map((file) => [target.show(file), file]));
    const requests = new Map<string, Requests>();
    for (const open of this.documents.all())
      if (files.has(open.path))
        requests.set(open.path, readRequests(open.path, this.documents.getText(open.path) ?? ''));
    return { target, files, contents, requests };
  }

  async #readFolder(root: string): Promise<Target> {
    const { path: home, folders } = this.extent;
    this.#disk ??= { listed: listFiles(root, folders, home), saved: new Map() };
    const { listed, saved } = this.#disk;
    const unsaved = this.documents.buildOverlay();
    const open = listAmong(root, folders, home, unsaved.keys());
    const tree = await readTree(root, [...listed, ...open], {
      takesLone: () => false,
      // An open file that does not load can still be formatted, folded and completed.
      include: open.filter((file) => file.endsWith('.alp') && findProjectFolder(file) !== undefined),
      overlay: new Map([...saved, ...unsaved]),
    });
    const target = wholeTarget(root, tree);
    for (const [file, bytes] of Object.entries(tree.files))
      if (!unsaved.has(target.show(file))) saved.set(target.show(file), bytes);
    return target;
  }
}

function readRequests(path: string, text: string, earlier?: Requests): Requests {
  if (path.endsWith('.alpignore')) return { summary: text };
  if (!path.endsWith('.alp') || !NAMES_OTHER_FILES.test(text)) return { summary: '' };
  const source = new Source(path, text, earlier?.source);
  const { imports, declarations } = source.header;
  const parts = [
    imports.map(({ start, end }) => text.slice(start, end)),
    declarations.map(({ data }) => data),
  ];
  return { summary: JSON.stringify(parts), source };
}

function toText(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : new TextDecoder().decode(content);
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
