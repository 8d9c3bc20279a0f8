import { BOM, type Code, type Finding, finding, type Span, type SpanFix } from '../../core';
import { CR, HASH, isBlank, isLetter, isQuote, SLASH, SPACE } from './characters';
import { hashComment } from './comment-fixes';
import type { IndentEvidence } from './indent-evidence';
import { Indentation, type IndentReading } from './indentation';
import type { Trivia } from './tree';
import type { TextPlace } from './write-text';

/** Finds the next occurrence of a rare string. It caches the last result, so the text is searched only once. */
class Finder {
  #from = 0;
  #found = -1;

  constructor(
    private readonly text: string,
    private readonly needle: string,
  ) {}

  /** Returns the text's length when there is no further occurrence. */
  next(from: number): number {
    if (from < this.#from || from > this.#found) {
      const found = this.text.indexOf(this.needle, from);
      this.#from = from;
      this.#found = found === -1 ? this.text.length : found;
    }
    return this.#found;
  }
}

/** A cursor over the lines of one file. It also collects the findings and the trivia. */
export class Reader {
  readonly findings: Finding[] = [];
  readonly trivia: Trivia[] = [];
  readonly indentation: Indentation;
  readonly slashes: Finder;
  readonly backslashes: Finder;
  readonly dollars: Finder;

  lineStart = 0;
  /** `start` and `end` span the current line without the whitespace around it. They are equal on a blank line. */
  start = 0;
  end = 0;
  /** The width of the indentation, a tab reaching to the next tab stop. */
  indent = 0;
  /** Where the indentation first holds something other than a space, or -1. */
  oddIndent = -1;
  /** Where the current line's value stands, which decides how a fix may quote it. */
  place: TextPlace = 'field';
  nextLine: number;
  /** Just past the last line feed. */
  readonly lastLineStart: number;

  /** `source` is `original` with each lone CR replaced by an LF, so offsets agree and only LF ends a line. */
  constructor(
    readonly source: string,
    readonly original: string,
    inferReading: (section: string) => IndentReading,
    /** Set only during a trial parse by `inferReading`. */
    readonly evidence?: IndentEvidence,
  ) {
    this.indentation = new Indentation(this, inferReading);
    this.slashes = new Finder(source, '//');
    this.backslashes = new Finder(source, '\\');
    this.dollars = new Finder(source, '${');
    this.nextLine = source.startsWith(BOM) ? 1 : 0;
    this.lastLineStart = source.lastIndexOf('\n') + 1;
  }

  advance(): boolean {
    const { source } = this;
    let start = this.nextLine;
    if (start >= source.length) return false;
    this.lineStart = start;
    let end = source.indexOf('\n', start);
    if (end === -1) end = source.length;
    this.nextLine = end + 1;
    if (end > start && source.charCodeAt(end - 1) === CR) end--;
    end = this.trimEnd(start, end);

    let indent = 0;
    this.oddIndent = -1;
    for (; start < end; start++) {
      const code = source.charCodeAt(start);
      if (code === SPACE) indent++;
      else if (!isBlank(code)) break;
      else {
        if (this.oddIndent === -1) this.oddIndent = start;
        indent = this.indentation.widen(indent, code);
      }
    }
    this.start = start;
    this.end = end;
    this.indent = indent;
    return true;
  }

  /** Makes an earlier line the current one again, after looking ahead. */
  returnTo(lineStart: number): void {
    this.nextLine = lineStart;
    this.advance();
  }

  /** Returns the character code at `offset`, or -1 past the end of the line's content. */
  at(offset: number): number {
    return offset < this.end ? this.source.charCodeAt(offset) : -1;
  }

  /** Whether the string between the quotes at `start` and `close` has no escape and no `${`. */
  isVerbatim(start: number, close: number): boolean {
    return close < this.backslashes.next(start) && close < this.dollars.next(start);
  }

  skipBlanks(from: number): number {
    let offset = from;
    while (isBlank(this.at(offset))) offset++;
    return offset;
  }

  trimEnd(start: number, end: number): number {
    let offset = end;
    while (offset > start && isBlank(this.source.charCodeAt(offset - 1))) offset--;
    return offset;
  }

  startsComment(offset: number): boolean {
    if (this.at(offset) !== SLASH || this.at(offset + 1) !== SLASH) return false;
    return offset === this.start || isBlank(this.at(offset - 1));
  }

  /** Whether the rest of the line is blank or a comment. A comment is added to the trivia. */
  finishesLine(from: number): boolean {
    const offset = this.skipBlanks(from);
    if (offset >= this.end) return true;
    if (!this.startsComment(offset)) return false;
    this.keep('Comment', offset, this.end);
    return true;
  }

  /** Like `finishesLine`, but also takes a `#` as a comment, and reports it. */
  finishesLineOrHash(from: number): boolean {
    if (this.finishesLine(from)) return true;
    const start = this.skipBlanks(from);
    if (this.at(start) !== HASH) return false;
    this.findings.push(hashComment(this.source, start));
    this.keep('Comment', start, this.end);
    return true;
  }

  /** Where unquoted text that begins at `from` ends: before a comment, or with the line. */
  textEnd(from: number): number {
    if (this.slashes.next(from) >= this.end) return this.end;
    let unclosed = -1;
    for (let offset = from; offset < this.end; offset++) {
      if (this.startsComment(offset)) return this.trimEnd(from, offset);
      const code = this.at(offset);
      // A quote straight after a letter is an apostrophe.
      if (!isQuote(code) || code === unclosed || (offset > from && isLetter(this.at(offset - 1)))) continue;
      let close = offset + 1;
      while (close < this.end && this.at(close) !== code) close++;
      if (close < this.end) offset = close;
      else unclosed = code;
    }
    return this.end;
  }

  /** Keeps the line from `from`, and the lines after it that `belongs` accepts, as skipped text. Returns its end. */
  skip(from: number, belongs: () => boolean): number {
    let start = this.skipBlanks(from);
    let end = start < this.end ? this.end : -1;
    let last = this.lineStart;
    while (this.advance()) {
      if (this.start === this.end) continue;
      if (!belongs()) break;
      if (end === -1) start = this.start;
      end = this.end;
      last = this.lineStart;
    }
    this.returnTo(last);
    if (end === -1) return from;
    this.keep('Skipped', start, end);
    return end;
  }

  skipDeeperThan(indent: number, from = this.start): number {
    return this.skip(from, () => this.indent > indent);
  }

  keep(kind: Trivia['kind'], start: number, end: number): void {
    this.trivia.push({ kind, start, end, text: this.original.slice(start, end) });
  }

  report(code: Code, at: Span, message: string, ...fixes: (SpanFix | undefined)[]): void {
    this.findings.push(finding(code, at, message, ...fixes));
  }
}
