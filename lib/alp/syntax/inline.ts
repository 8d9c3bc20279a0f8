import { type Finding, finding, insertFix, LIMITS, quote, type Span } from '../../core';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  isBlank,
  isQuote,
  OPEN_BRACE,
  OPEN_BRACKET,
} from './characters';
import { checkCurlyQuotes } from './curly-quotes';
import { isStatusMarker } from './forms';
import { INDENT, type Level } from './indentation';
import { expectSpaceAfter } from './keys';
import type { Reader } from './reader';
import { readBare } from './scalars';
import { findClosingQuote, readString, unclosedString } from './strings';
import type { InlineList, MapNode, Property, Value } from './tree';

export function nestingTooDeep(at: Span): Finding {
  const message = `Expected nesting at most ${LIMITS.nesting} deep, found more. Flatten the structure.`;
  return finding('nesting-too-deep', at, message);
}

/** Reads one inline list or object. Each method returns undefined once `error` is set. */
export class InlineReader {
  error: Finding | undefined;
  #offset: number;
  /** A value may continue on the next line only while an object is open. */
  #openObjects = 0;

  constructor(
    private readonly reader: Reader,
    start: number,
    /** The level of continuation lines. Any line deeper than the key or dash is accepted. */
    private readonly level: Level,
  ) {
    this.#offset = start;
  }

  value(depth: number, closer = -1, key = ''): Value | undefined {
    const { reader } = this;
    const start = this.#offset;
    const first = reader.at(start);
    const isList = first === OPEN_BRACKET && !isStatusMarker(reader.source, start, reader.end);
    if (isList || first === OPEN_BRACE || closer === -1) {
      if (depth > LIMITS.nesting) return this.#fail(nestingTooDeep({ start, end: start + 1 }));
      if (first === OPEN_BRACKET) return this.#list(depth);
      const object = this.#object(depth);
      if (!object || closer !== CLOSE_BRACE) return object;
      const message =
        'Expected a simple value or a list, found an inline object inside another. Write the outer one as a map, one key a line.';
      return this.#fail(finding('nested-inline-object', { start, end: start + 1 }, message));
    }
    const use = key === 'condition' ? 'expression' : 'value';
    if (!isQuote(first)) {
      checkCurlyQuotes(reader, start, (end) =>
        [COMMA, closer, -1].includes(reader.at(reader.skipBlanks(end))),
      );
      this.#offset = this.#bareEnd(closer);
      return this.#offset === start ? this.#expected('a value') : readBare(reader, start, this.#offset, use);
    }
    const close = findClosingQuote(reader, start);
    if (close === -1) return this.#fail(unclosedString(reader, start));
    this.#offset = close + 1;
    return readString(reader, start, close, use, true);
  }

  /** inline_list ::= "[" (value ("," value)* ","?)? "]" */
  #list(depth: number): InlineList | undefined {
    const start = this.#offset;
    const items = this.#sequence(CLOSE_BRACKET, () => this.value(depth + 1, CLOSE_BRACKET));
    return items && { kind: 'InlineList', start, end: this.#offset, items };
  }

  /** inline_object ::= "{" (entry ("," entry)* ","?)? "}" */
  #object(depth: number): MapNode | undefined {
    const start = this.#offset;
    this.#openObjects++;
    const entries = this.#sequence(CLOSE_BRACE, () => this.#entry(depth));
    this.#openObjects--;
    return entries && { kind: 'InlineObject', start, end: this.#offset, entries };
  }

  /** entry ::= key ": " value */
  #entry(depth: number): Property | undefined {
    const { reader } = this;
    const start = this.#offset;
    let colon = start;
    if (isQuote(reader.at(start))) colon = Math.max(start, findClosingQuote(reader, start) + 1);
    else while (colon < reader.end && !endsKey(reader.at(colon))) colon++;
    if (colon === start || reader.at(colon) !== COLON) return this.#expected('`key: value`');
    // Quoted keys come from JSON, which needs no space after the colon.
    if (!isQuote(reader.at(start))) expectSpaceAfter(reader, colon);
    const key = reader.source.slice(start, colon);
    this.#offset = colon + 1;
    const value = this.#skipLayout() ? this.value(depth + 1, CLOSE_BRACE, key) : undefined;
    return value && { kind: 'Property', start, end: value.end, key, value };
  }

  #sequence<T extends Span>(closer: number, readOne: () => T | undefined): T[] | undefined {
    const { reader } = this;
    const opener = { start: this.#offset, end: ++this.#offset };
    const items: T[] = [];
    let missingComma: Finding | undefined;
    while (this.#skipLayout()) {
      if (reader.at(this.#offset) === closer) {
        this.#offset++;
        return missingComma ? this.#fail(missingComma) : items;
      }
      const item = readOne();
      if (item) items.push(item);
      if (!item || !this.#skipLayout()) break;
      const next = reader.at(this.#offset);
      if (next === COMMA) this.#offset++;
      else if (next === CLOSE_BRACE && closer === CLOSE_BRACKET) break;
      else if (next !== closer) {
        const wanted = `\`,\` or \`${String.fromCharCode(closer)}\``;
        if (this.#offset !== reader.start) return this.#expected(wanted);
        // On a new line, the comma may be missing or the object unclosed. Reading on shows which.
        if (missingComma) continue;
        const message = `Expected ${wanted} after this entry, found the end of the line. Separate entries with commas.`;
        const fix = insertFix('Insert a comma', 'safe', item.end, ',');
        missingComma = finding('invalid-inline-entry', item, message, fix);
      }
    }
    return this.#fail(unclosed(opener, closer, items.at(-1)));
  }

  /** Moves to the next token; false when the value has no more lines. */
  #skipLayout(): boolean {
    const { reader } = this;
    while (reader.finishesLine(this.#offset)) {
      this.#offset = reader.end;
      const current = reader.lineStart;
      if (this.#openObjects === 0 || !reader.advance()) return false;
      if (reader.start !== reader.end && !continuesInline(reader, this.level)) {
        reader.returnTo(current);
        return false;
      }
      if (reader.oddIndent !== -1) reader.indentation.checkLine(this.level);
      this.#offset = reader.start;
    }
    this.#offset = reader.skipBlanks(this.#offset);
    return true;
  }

  #bareEnd(closer: number): number {
    const { reader } = this;
    let depth = 0;
    let end = this.#offset;
    for (; end < reader.end && !reader.startsComment(end); end++) {
      const code = reader.at(end);
      if (
        depth === 0 &&
        (code === COMMA || code === closer || (code === CLOSE_BRACE && this.#openObjects > 0))
      )
        break;
      if (code === OPEN_BRACKET || code === OPEN_BRACE) depth++;
      else if (depth > 0 && (code === CLOSE_BRACKET || code === CLOSE_BRACE)) depth--;
    }
    return reader.trimEnd(this.#offset, end);
  }

  #expected(wanted: string): undefined {
    const { source, end } = this.reader;
    const start = this.#offset;
    const message = `Expected ${wanted}, found ${quote(source.slice(start, end))}. Fix the entry, or quote the whole value if it is text.`;
    return this.#fail(finding('invalid-inline-entry', { start, end }, message));
  }

  #fail(error: Finding): undefined {
    this.error ??= error;
    return undefined;
  }
}

/** Whether the line continues an inline value: it is deeper, or it starts with a closing bracket as in JSON. */
export function continuesInline(reader: Reader, level: Level): boolean {
  const first = reader.at(reader.start);
  return reader.indent > level.expected - INDENT || first === CLOSE_BRACE || first === CLOSE_BRACKET;
}

function endsKey(code: number): boolean {
  return code === COLON || code === COMMA || code === OPEN_BRACE || code === CLOSE_BRACE || isBlank(code);
}

function unclosed(opener: Span, closer: number, last: Span | undefined): Finding {
  const isList = closer === CLOSE_BRACKET;
  const message = isList
    ? 'Expected `]` to close this list, found the end of the line. Close it on the same line, or write one `- item` a line.'
    : 'Expected `}` to close this object, found the end of the value. Close it; further lines of it must be indented deeper.';
  const at = { start: opener.start, end: last?.end ?? opener.end };
  return finding(isList ? 'unclosed-list' : 'unclosed-object', at, message);
}
