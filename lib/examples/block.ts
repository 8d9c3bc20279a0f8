import { CORE_TYPES } from '../alp';
import { DIRECTIVES } from '../alp/schema/directives';
import { quote } from '../core';
import { type ExampleOptions, type OptionFault, readOptions } from './options';

/** A code block of a page, in any language. */
export interface CodeBlock {
  /** What follows the opening fence, such as `alp error=invalid-enum`. */
  info: string;
  text: string;
}

/** A block that holds an example, or one file of it. */
export interface ExampleBlock {
  options: ExampleOptions;
  /** `line` is 0 for the fence's `info`, and 1 for the comment in the first line. `offset` counts from the start of either. */
  faults: (OptionFault & { line: 0 | 1 })[];
  /** Without their line ends. */
  lines: string[];
  /** The index of the first line that is checked, which is the one after a comment with options. */
  firstChecked: number;
  /** The index of the first line that readers see, which is the one after the set-up. */
  firstShown: number;
}

export interface PageOptions {
  /** The options of the blocks that do not give their own. */
  defaults?: Pick<ExampleOptions, 'profile' | 'pane' | 'now' | 'complete'>;
  /** Also takes the blocks with no language that look like ALP. */
  untagged?: boolean;
  /** No generator reads the words after a fence's language, so one that we do not know is a fault. */
  rejectUnknownWords?: boolean;
}

/** Generators also write `alp{2,4}`, `alp:line-numbers`, `{alp}` and `{ .alp }`. */
const LANGUAGE = /^(?:\{\s*\.?)?alp(?![\w.+#-])/i;
const OPTIONS_COMMENT = /^\uFEFF?\s*\/\/\s*example:(.*)$/s;
const CUT = /^\s*\/\/\s*---\s*cut\s*---\s*$/;

/** Reads a block's options and lines. Undefined for a block that is no example, or is `static`. */
export function readBlock(block: CodeBlock, page: PageOptions = {}): ExampleBlock | undefined {
  const example = parseBlock(block, page);
  return example?.options.static ? undefined : example;
}

/** Whether a block would be an example, but for its option `static`. */
export function isStatic(block: CodeBlock): boolean {
  return parseBlock(block, {})?.options.static === true;
}

function parseBlock({ info, text }: CodeBlock, page: PageOptions): ExampleBlock | undefined {
  const words = info.trim();
  const language = LANGUAGE.exec(words)?.[0];
  const isInGroup = /\s(data-)?group=/.test(words) && /\s(data-)?file=/.test(words);
  if (language === undefined && !isInGroup && !(page.untagged && words === '')) return undefined;
  const lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
  if (words === '' && !looksLikeAlp(lines)) return undefined;

  const options: ExampleOptions = { ...page.defaults, expected: [], allow: [] };
  const [first = ''] = lines;
  const comment = OPTIONS_COMMENT.exec(first)?.[1];
  const restStart = info.indexOf(words) + (language?.length ?? words.search(/\s|$/));
  const rest = info.slice(restStart).trimEnd().replace(/\}$/, '');
  const read = (text: string, line: 0 | 1, start: number, unknownWords: 'skip' | 'reject') =>
    readOptions(text, unknownWords, options).map((fault) => ({
      ...fault,
      line,
      offset: start + fault.offset,
    }));
  const faults = [
    ...read(rest, 0, restStart, page.rejectUnknownWords ? 'reject' : 'skip'),
    ...(comment ? read(comment, 1, first.length - comment.length, 'reject') : []),
  ];
  if (options.group === undefined && options.file !== undefined && !options.file.endsWith('.alp')) {
    const message = `Expected a path that ends in \`.alp\` for \`file\`, found ${quote(options.file)}. By itself, no other file is checked.`;
    const line = /\bfile=/.test(comment ?? '') ? 1 : 0;
    faults.push({ message, word: 'file', line, offset: (line ? first : info).search(/\bfile=/) });
  }
  const firstChecked = comment === undefined ? 0 : 1;
  const firstShown = Math.max(firstChecked, lines.findLastIndex((line) => CUT.test(line)) + 1);
  return { options, faults, lines, firstChecked, firstShown };
}

/** Whether the first line that is no comment opens a known block or directive. Decorators and handles start with `@` too. */
function looksLikeAlp(lines: readonly string[]): boolean {
  if (OPTIONS_COMMENT.test(lines[0] ?? '')) return true;
  const first = lines.find((line) => !/^\s*(\/\/|#|$)/.test(line)) ?? '';
  const type = /^@([a-z_-]+)(?: +[a-z0-9][\w-]*)?\s*(?:(?:\/\/|#).*)?$/.exec(first)?.[1];
  if (CORE_TYPES.get(first.trim().slice(1))?.nestedOnly) return first.trim().startsWith('@');
  const directive = /^!([a-z-]+)(?::|\s*$)/.exec(first)?.[1];
  if (directive !== undefined) return DIRECTIVES.has(directive);
  return type !== undefined && (CORE_TYPES.has(type) || lines.some((line) => /^ {2}id: /.test(line)));
}
