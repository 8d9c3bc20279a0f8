import {
  baseName,
  type Code,
  changeFix,
  didYouMean,
  digraph,
  findComponentCycles,
  finding,
  groupByBaseName,
  nearest,
  quote,
  type Span,
  type SpanFix,
} from '../../core';
import type { AlpObject, Project, Report } from '../model';
import type { Directive, Scalar } from '../syntax/tree';
import { quoteWithoutEscapes } from '../syntax/write-text';
import { importTarget, registryPath, sha256Hex } from './import-target';
import {
  checkVersionConflicts,
  createPluginFinder,
  hasVersion,
  type PluginRequest,
  readDependencies,
} from './plugins';
import { inAlpFolder } from './project';
import type { Source, Sources } from './source';

const MAX_REMOTE_IMPORT_DEPTH = 5;

interface Visit {
  source: Source;
  /** Set for a remote file, whose own imports resolve against it. */
  url?: string;
  remoteDepth: number;
}

interface ImportEdge extends Span {
  from: number;
  to: number;
}

/** Follows a project's imports. Nothing is downloaded: remote files are read from `.alp/.cache/`. */
export class Importer {
  /** False once an import could not be loaded. */
  isComplete = true;
  readonly #visits: Visit[] = [];
  readonly #indexByPath = new Map<string, number>();
  readonly #edges: ImportEdge[] = [];
  readonly #requests: PluginRequest[] = [];
  #paths: { all: string[]; byName: Map<string, string[]> } | undefined;

  constructor(
    private readonly project: Project,
    private readonly sources: Sources,
    private readonly report: Report,
  ) {}

  /**
   * The given files, then every other file that they import or that their plugins depend on.
   * `shared` are the files of the workspace around the project, whose plugins serve it too.
   */
  follow(files: readonly Source[], shared: readonly Source[] = []): Source[] {
    for (const source of files) this.#visit({ source, remoteDepth: 0 });
    // The list grows while it is walked.
    for (const [index, visit] of this.#visits.entries()) {
      for (const directive of visit.source.header.imports) this.#import(index, visit, directive);
      for (const plugin of pluginsIn(visit.source)) this.#requestDependencies(plugin);
    }
    const loaded = this.#visits.map(({ source }) => source);
    this.#checkCycles();
    if (this.#requests.length > 0) this.#checkPlugins([...shared, ...loaded]);
    return loaded;
  }

  #visit(visit: Visit): number {
    const index = this.#indexByPath.get(visit.source.path) ?? this.#visits.push(visit) - 1;
    this.#indexByPath.set(visit.source.path, index);
    return index;
  }

  #fail(file: string, code: Code, at: Span, message: string, fix?: SpanFix): void {
    this.isComplete = false;
    this.report(file, finding(code, at, message, fix));
  }

  #import(index: number, { source: { path: file }, url, remoteDepth }: Visit, directive: Directive): void {
    const node = directive.value;
    if (!node || node.kind === 'Invalid' || node.kind === 'Null') {
      this.isComplete = false;
      return;
    }
    const { root, kind } = this.project;
    const target = importTarget(node.value, root, url);
    const integrity = this.#declaredHash(file, directive);
    if (target.kind === 'invalid') this.#fail(file, 'invalid-import', node, target.message);
    else if (target.kind === 'registry')
      this.#request({ ...target, start: node.start, end: node.end, file, integrity });
    else if (kind === 'lone') this.#failInLoneFile(file, node, node.value);
    else if (
      target.kind === 'remote' &&
      remoteDepth >= MAX_REMOTE_IMPORT_DEPTH &&
      !this.#indexByPath.has(target.path)
    ) {
      const message = `Expected remote imports at most ${MAX_REMOTE_IMPORT_DEPTH} deep, found one more. Import this file from the project itself.`;
      this.#fail(file, 'invalid-import', node, message);
    } else {
      const source = this.sources.get(target.path);
      const isRemote = target.kind === 'remote';
      if (source) {
        const to = this.#visit(
          isRemote ? { source, url: target.url, remoteDepth: remoteDepth + 1 } : { source, remoteDepth: 0 },
        );
        this.#edges.push({ start: node.start, end: node.end, from: index, to });
        if (integrity) this.#checkHash(file, integrity, source);
      } else if (isRemote) {
        const message = `Expected a cached copy of this URL, found none. Nothing is downloaded: save the file as \`${target.path}\`.`;
        this.#fail(file, 'import-not-cached', node, message);
      } else this.#failToFind(file, node, target.path);
    }
  }

  #failInLoneFile(file: string, at: Span, name: string): void {
    const message = `${quote(name)} is not loaded, since a file outside any \`.alp/\` folder is checked by itself. Put both files in a project.`;
    this.#fail(file, 'lone-file-import', at, message);
  }

  /** The paths under the project's folder, as an import would write them. */
  #listPaths(folder: string): { all: string[]; byName: Map<string, string[]> } {
    if (this.#paths) return this.#paths;
    const all = [...this.sources.keys()]
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length))
      .sort();
    this.#paths = { all, byName: groupByBaseName(all) };
    return this.#paths;
  }

  #failToFind(file: string, node: Scalar, path: string): void {
    const folder = inAlpFolder(this.project.root, '');
    const { all, byName } = this.#listPaths(folder);
    const accepts = (other: string): boolean => folder + other !== file;
    const meant = nearest(node.value, all, { accepts }) ?? byName.get(baseName(path))?.find(accepts);
    const advice = didYouMean(meant, 'Import paths start from `.alp/`, not from the importing file.');
    const fix = meant?.endsWith('.alp')
      ? changeFix(node, meant, quoteWithoutEscapes(meant, 'field') ?? JSON.stringify(meant))
      : undefined;
    const message = `Expected a file at ${quote(path)}, found none. ${advice}`;
    this.#fail(file, 'import-not-found', node, message, fix);
  }

  #declaredHash(file: string, { integrity }: Directive): Scalar | undefined {
    if (!integrity || integrity.value?.kind === 'Invalid') return undefined;
    if (integrity.value && /^sha256:[\da-f]+$/i.test(integrity.value.value)) return integrity.value;
    const found = integrity.value ? quote(integrity.value.value) : 'nothing';
    const message = `Expected \`sha256:\` and a hash in hex digits after \`!integrity\`, found ${found}. Give the SHA-256 of the file.`;
    this.report(file, finding('invalid-directive-value', integrity.value ?? integrity, message));
    return undefined;
  }

  #checkHash(file: string, declared: Scalar, source: Source): void {
    const actual = `sha256:${getSourceHash(source)}`;
    if (declared.value.toLowerCase() === actual) return;
    const message = `Expected the imported file to have this hash, found \`${actual}\`. The file has changed: review it before you update the hash.`;
    this.report(file, finding('integrity-mismatch', declared, message));
  }

  #requestDependencies(plugin: AlpObject): void {
    const reject = (at: Span, message: string): void =>
      this.#fail(plugin.file, 'invalid-import', at, message);
    for (const request of readDependencies(plugin, reject)) this.#request(request);
  }

  #request(request: PluginRequest): void {
    this.#requests.push(request);
    const source = this.#cachedPlugin(request.name);
    if (source) this.#visit({ source, remoteDepth: 0 });
  }

  #cachedPlugin(name: string): Source | undefined {
    const { kind, root } = this.project;
    return kind === 'lone' ? undefined : this.sources.get(registryPath(root, name));
  }

  #checkPlugins(files: readonly Source[]): void {
    const conflicting = checkVersionConflicts(this.#requests, this.report);
    const findPlugin = createPluginFinder(files.flatMap(pluginsIn));
    for (const request of this.#requests) {
      const { file, name, range, integrity } = request;
      const plugin = findPlugin(name);
      const source = this.#cachedPlugin(name) ?? (plugin && this.sources.get(plugin.file));
      if (source && integrity) this.#checkHash(file, integrity, source);
      if (conflicting.has(name)) this.isComplete &&= plugin !== undefined;
      else if (!source) this.#failToFindPlugin(request);
      else if (plugin && !hasVersion(plugin, range)) {
        const { version } = plugin.data;
        const message = `Expected ${quote(name)} at ${quote(range)}, found ${typeof version === 'string' ? `version ${quote(version)}` : 'no version'} in ${quote(plugin.file)}. Change the range, or use a version that meets it.`;
        this.#fail(file, 'plugin-version-mismatch', request, message);
      }
    }
  }

  #failToFindPlugin(request: PluginRequest): void {
    const { file, name, range } = request;
    if (this.project.kind === 'lone') this.#failInLoneFile(file, request, name);
    else {
      const message = `Expected the plugin ${quote(name)} in the tree, at ${quote(range)}, found none. Nothing is downloaded: save it as \`${registryPath(this.project.root, name)}\`, or in \`.alp/plugins/\` with the id ${quote(baseName(name))}.`;
      this.#fail(file, 'import-not-cached', request, message);
    }
  }

  #checkCycles(): void {
    const edges = this.#edges;
    if (edges.length === 0) return;
    const graph = digraph(
      this.#visits.length,
      Int32Array.from(edges, ({ from }) => from),
      Int32Array.from(edges, ({ to }) => to),
    );
    const getVisitPath = (index: number): string => this.#visits[index]?.source.path ?? '';
    for (const cycle of findComponentCycles(graph)) {
      const steps = cycle.flatMap((edge) => edges[edge] ?? []);
      const closing = steps.pop();
      if (!closing) continue;
      const shown = steps.slice(0, 20);
      const names = [
        ...shown.map(({ from }) => quote(getVisitPath(from))),
        ...(shown.length < steps.length ? ['…'] : []),
        quote(getVisitPath(closing.from)),
        quote(getVisitPath(closing.to)),
      ];
      const message = `Expected imports to end somewhere, found a cycle: ${names.join(' → ')}. Remove one of these imports.`;
      const found = finding('import-cycle', closing, message);
      if (shown.length > 0)
        found.related = shown.map(({ start, end, from, to }) => ({
          file: getVisitPath(from),
          start,
          end,
          message: `imports ${quote(getVisitPath(to))}`,
        }));
      this.report(getVisitPath(closing.from), found);
    }
  }
}

function pluginsIn({ header }: Source): AlpObject[] {
  return header.declarations.filter(({ type }) => type === 'plugin');
}

const hashes = new WeakMap<Source, string>();

function getSourceHash(source: Source): string {
  const hash = hashes.get(source) ?? sha256Hex(source.text);
  hashes.set(source, hash);
  return hash;
}
