import { TextFile, utf8Length, wrongEncodingFinding } from '../../core';
import type { AlpObject } from '../model';
import { fileDirectives } from '../objects/build-file';
import { buildObject } from '../objects/build-object';
import { Build, createBuildSetting } from '../objects/context';
import { OLD_TYPE_KEYWORD } from '../schema/extension-types';
import { type ParsedFile, parseFile } from '../syntax/parse';
import { reparseFile } from '../syntax/reparse';
import type { Directive } from '../syntax/tree';
import { emptyProject } from './project';

/** The parts of a file that decide which other files load and how they are read. */
interface Header {
  imports: Directive[];
  declarations: AlpObject[];
}

const DECLARING_TYPES = new Set(['project', 'workspace', 'repo', 'plugin', 'type', OLD_TYPE_KEYWORD]);
const NO_PROJECT = emptyProject('lone', '');

/** One version of one file. Each stage is worked out on first use, and kept while the content stays the same. */
export class Source extends TextFile {
  #size: number | undefined;
  #parsed: ParsedFile | undefined;
  #header: Header | undefined;
  /** The last version that was parsed, until this one is. */
  #earlier: ParsedFile | undefined;

  constructor(path: string, content: string | Uint8Array, earlier?: Source) {
    super(path, content, earlier);
    if (earlier?.isUtf8) this.#earlier = earlier.#parsed ?? earlier.#earlier;
  }

  /** In bytes. */
  get size(): number {
    this.#size ??= typeof this.content === 'string' ? utf8Length(this.content) : this.content.length;
    return this.#size;
  }

  get parsed(): ParsedFile {
    if (this.#parsed) return this.#parsed;
    if (!this.isUtf8) this.#parsed = parseMisencoded(this.text);
    else this.#parsed = this.#earlier ? reparseFile(this.text, this.#earlier) : parseFile(this.text);
    this.#earlier = undefined;
    return this.#parsed;
  }

  get header(): Header {
    if (this.#header) return this.#header;
    const { tree } = this.parsed;
    const build = new Build(createBuildSetting(this.path, tree, NO_PROJECT));
    const declarations: AlpObject[] = [];
    for (const child of tree.children) {
      if (child.kind === 'Block' && DECLARING_TYPES.has(child.type))
        declarations.push(buildObject(build, child));
    }
    this.#header = { imports: fileDirectives(tree).filter(({ name }) => name === 'import'), declarations };
    return this.#header;
  }
}

function parseMisencoded(text: string): ParsedFile {
  const parsed = parseFile(text);
  return parsed.isUnread ? parsed : { ...parsed, findings: [wrongEncodingFinding(text), ...parsed.findings] };
}

export type Sources = ReadonlyMap<string, Source>;
