import { finding } from '../../core/diagnostics';
import { LineIndex } from '../../core/line-index';
import { decodeUtf8, utf8Length } from '../../core/text';
import type { AlpObject } from '../model';
import { OLD_TYPE_KEYWORD } from '../objects/block-types';
import { type BuiltFile, buildFile, fileDirectives } from '../objects/build-file';
import { buildObject } from '../objects/build-object';
import { Build, type BuildSetting } from '../objects/context';
import { CORE_TYPES } from '../schema/core-types';
import { type ParsedFile, parseFile, unreadFile } from '../syntax/parse';
import type { Directive } from '../syntax/tree';
import { emptyProject } from './project';

/** What decides which other files load and how they are read. */
interface Header {
  imports: Directive[];
  declarations: AlpObject[];
}

const DECLARING_TYPES = new Set(['project', 'workspace', 'repo', 'plugin', 'type', OLD_TYPE_KEYWORD]);
const NO_PROJECT = emptyProject('lone', '');

/** One version of one file. Each stage is worked out on first use, and kept while the content stays the same. */
export class Source {
  readonly text: string;
  readonly lines: LineIndex;
  readonly isUtf8: boolean;
  #size: number | undefined;
  #parsed: ParsedFile | undefined;
  #header: Header | undefined;
  #built: BuiltFile | undefined;

  constructor(
    readonly path: string,
    readonly content: string | Uint8Array,
  ) {
    const decoded = typeof content === 'string' ? content : decodeUtf8(content);
    this.isUtf8 = decoded !== undefined;
    this.text = typeof content === 'string' ? content : (decoded ?? new TextDecoder().decode(content));
    this.lines = new LineIndex(this.text);
  }

  /** In bytes. */
  get size(): number {
    this.#size ??= typeof this.content === 'string' ? utf8Length(this.content) : this.content.length;
    return this.#size;
  }

  get parsed(): ParsedFile {
    this.#parsed ??= this.isUtf8 ? parseFile(this.text) : parseMisencoded(this.text);
    return this.#parsed;
  }

  get header(): Header {
    if (this.#header) return this.#header;
    const { tree } = this.parsed;
    const build = new Build({
      file: this.path,
      tree,
      project: NO_PROJECT,
      types: CORE_TYPES,
      typesMayBeMissing: false,
    });
    const declarations: AlpObject[] = [];
    for (const child of tree.children) {
      if (child.kind === 'Block' && DECLARING_TYPES.has(child.type))
        declarations.push(buildObject(build, child));
    }
    this.#header = { imports: fileDirectives(tree).filter(({ name }) => name === 'import'), declarations };
    return this.#header;
  }

  built(project: BuildSetting['project'], typesMayBeMissing: boolean): BuiltFile {
    const { types } = project;
    const known = this.#built?.setting;
    if (
      !this.#built ||
      known?.project !== project ||
      known.types !== types ||
      known.typesMayBeMissing !== typesMayBeMissing
    ) {
      this.#built = buildFile({ file: this.path, tree: this.parsed.tree, project, types, typesMayBeMissing });
    }
    return this.#built;
  }
}

/** Latin-1 and its like still read well enough to keep the file's objects; UTF-16 does not. */
function parseMisencoded(text: string): ParsedFile {
  const start = text.indexOf('\uFFFD');
  const isUtf16 = text.includes('\0');
  const found = isUtf16 ? 'what looks like UTF-16' : 'bytes of another encoding';
  const reason = finding(
    'invalid-utf8',
    { start, end: start + 1 },
    `Expected UTF-8, found ${found}. Save the file again with the encoding UTF-8.`,
  );
  if (isUtf16) return unreadFile(text, reason);
  const parsed = parseFile(text);
  return { ...parsed, findings: [reason, ...parsed.findings] };
}

export type Sources = ReadonlyMap<string, Source>;
