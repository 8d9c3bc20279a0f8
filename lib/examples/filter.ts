import { type Code, cached, type Diagnostic, type Files, getOwn, LineIndex, type Location } from '../core';
import { CONTEXT_HEADING } from './context';
import { ELLIPSIS } from './fragment';

/** Which of an example's problems are shown. It is plain data, so that a live example can go on using it. */
export interface ExampleFilter {
  /** Never shown. */
  allow: readonly Code[];
  /** Always shown, since the example is about them. */
  show: readonly Code[];
  /** Shows all the rest. */
  complete?: boolean;
  /** The example was bare fields, so it may repeat a key to show alternatives. */
  isFragment?: boolean;
}

/** What an example gives because it is abridged, or because something that it names is not on the page. */
const OUTSIDE_CODES: ReadonlySet<Code> = new Set<Code>([
  'missing-id',
  'missing-fields',
  'missing-custom-field',
  'portable-missing-field',
  'missing-project-file',
  'missing-root-object',
  'dangling-reference',
  'dangling-cwd',
  'unknown-project',
  'unknown-workspace',
  'missing-member',
  'unmatched-glob',
  'uncached-project',
  'import-not-found',
  'import-not-cached',
  'aegis-missing-core-file',
  'aegis-missing-core-file-later',
  'aegis-missing-fields',
  'aegis-dangling-reference',
  // This warning is what `!deprecated` is for.
  'deprecated',
]);

/** These set two objects against each other, so they do not count when one is another example's. */
const CLASH_CODES: ReadonlySet<Code> = new Set<Code>([
  'duplicate-id',
  'repeated-root-object',
  'ambiguous-reference',
  'started-too-early',
  'requirement-not-started',
  'too-many-started-tasks',
  'blocked-directory',
  'outside-allowed-directories',
  'duplicate-memory-key',
  'agent-access-denied',
]);

const EVALUATION_CODES: ReadonlySet<Code> = new Set<Code>([
  'assertion-failed',
  'interpolation-failed',
  'invalid-condition',
  'invalid-macro',
  'unknown-name-in-condition',
]);

/** The engine has one code for every way in which an expression fails, so only the message tells a lack of data from a mistake. */
const LACKS_DATA = /\bnull\b| to be true\b/;
/** A name that is close to no known one. In a fragment, a macro around it may define the name. */
const FREE_NAME = /Unknown name `[^`]*`\. If it is text/;
const UNKNOWN_MODULE = /There is no module /;

/** Dots that stand for a value. */
const OMITTED_VALUE = /^[[{]? *(?:\.\.\.|…) *[\]}]?$/;
/** VitePress and Shiki show such a line as the old side of a change. */
const REMOVED_LINE = '[!code --]';
const ROOT_NAME = /(?<![\w.])(project|task|feature|agent|state|env)\.\w+(\.\w)?/g;

/** Keeps the diagnostics that are an example's own mistakes. */
export function filterDiagnostics(
  diagnostics: readonly Diagnostic[],
  files: Files,
  { allow, show, complete, isFragment }: ExampleFilter,
): Diagnostic[] {
  const sources = new Map<string, Source>();
  const getSource = (file: string): Source =>
    cached(sources, file, () => new Source(getOwn(files, file) ?? ''));
  const isInContext = ({ file, line }: Location): boolean => line >= getSource(file).contextLine;
  const isRemoved = ({ file, line }: Location): boolean =>
    getSource(file).getLine(line).includes(REMOVED_LINE);

  return diagnostics.filter((diagnostic) => {
    const { code, severity, file, line, message, related = [], fixes = [] } = diagnostic;
    if (allow.includes(code)) return false;
    if (complete) return true;
    if (isInContext(diagnostic) || (CLASH_CODES.has(code) && related.some(isInContext))) return false;
    if (show.includes(code)) return true;
    if (severity === 'info' || OUTSIDE_CODES.has(code)) return false;

    const source = getSource(file);
    if (ELLIPSIS.test(source.getLine(line)) || OMITTED_VALUE.test(source.getText(diagnostic))) return false;
    if (isRemoved(diagnostic) || related.some(isRemoved)) return false;
    // The type may come from the import, unless it is a near miss of a known one.
    if (code === 'unloaded-type') return fixes.length > 0;
    if (code === 'duplicate-key') return !(isFragment && /^\s*(\/\/|#|$)/.test(source.getLine(line - 1)));
    if (!EVALUATION_CODES.has(code)) return true;
    if (UNKNOWN_MODULE.test(message) || (isFragment && FREE_NAME.test(message))) return false;
    return !(LACKS_DATA.test(message) && (isFragment || source.readsOutside(line)));
  });
}

class Source {
  /** The line from which the text is not the example's own. */
  readonly contextLine: number;
  readonly #lines: LineIndex;
  readonly #types: ReadonlySet<string | undefined>;

  constructor(text: string) {
    const start = text.lastIndexOf(`\n${CONTEXT_HEADING}\n`);
    this.#lines = new LineIndex(text);
    this.contextLine = start < 0 ? Number.POSITIVE_INFINITY : this.#lines.position(start + 1).line;
    const own = start < 0 ? text : text.slice(0, start);
    this.#types = new Set(Array.from(own.matchAll(/^ *@(\w+)/gm), ([, type]) => type));
  }

  getLine(line: number): string {
    const { start, end } = this.#lines.lineSpan(line);
    return this.#lines.text.slice(start, end);
  }

  /** The text at a place, or nothing if it spans lines. */
  getText({ line, column, endLine, endColumn }: Location): string {
    return line === endLine ? this.getLine(line).slice(column - 1, endColumn - 1) : '';
  }

  /** Whether an expression on the line reads an object that the example lacks, or goes on through a reference. */
  readsOutside(line: number): boolean {
    return [...this.getLine(line).matchAll(ROOT_NAME)].some(
      ([, name, further]) => further !== undefined || !this.#types.has(name),
    );
  }
}
