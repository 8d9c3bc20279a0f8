import { type Highlighter, Scanner, type TokenKind } from './line-scanner';

const QUOTED = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/y;
const KEY = /(?:[\w$][\w.$/-]*|"[^"]*")(?=:(?:\s|$))/y;
const ITEM_KEY = /[a-z][a-z0-9_]*(?=:(?:\s|$))/y;
const LITERAL = /^(?:true|false|null|-?\d+(?:\.\d+)?[smhdw]?|\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?)$/;
const SPACE = /\s+/y;

/**
 * Colours one line of ALP. It looks at no other line and checks nothing, so it is cheap enough to run
 * while typing and steady on broken text; the parser has the last word on what a line means.
 * The state is the indentation of the multi-line text that the line is in, or 0.
 */
export const highlightAlp: Highlighter = (line, state) => {
  const textIndent = Number(state);
  const scan = new AlpScanner(line);
  scan.take(SPACE, 'text');
  if (textIndent > 0 && (scan.at >= textIndent || scan.done)) {
    scan.textUntil(line.length, 'string');
    return { tokens: scan.tokens, state };
  }

  let owner = scan.at;
  if (scan.take(/\/\/.*/sy, 'comment') || scan.take(/---(?=\s|$)/y, 'punctuation')) {
    // Only a comment can follow.
  } else if (scan.take(/@[\w-]*/y, 'marker')) {
    if (scan.take(SPACE, 'text')) scan.take(/[\w-]+/y, 'id');
  } else if (scan.take(/![\w-]*/y, 'directive')) {
    scan.take(/:/y, 'punctuation');
  } else {
    let isItem = false;
    for (let dash = scan.at; scan.take(/-(?:\s+|$)/y, 'punctuation'); dash = scan.at) {
      owner = dash;
      isItem = true;
    }
    const keyStart = scan.at;
    if (scan.take(isItem ? ITEM_KEY : KEY, 'key')) {
      scan.take(/:/y, 'punctuation');
      owner = keyStart;
    }
  }
  scan.take(SPACE, 'text');
  const opensText = scan.take(/\|(?=\s*$|\s+\/\/)/y, 'punctuation');
  scanValue(scan);
  return { tokens: scan.tokens, state: String(opensText ? owner + 2 : 0) };
};

function scanValue(scan: AlpScanner): void {
  const hasStatus = scan.take(/\[[ ~x!?-]\](?=\s|$)/y, 'status');
  if (hasStatus || scan.take(/->\s*[\w:-]*/y, 'reference') || scan.quoted()) {
    scan.textUntil(scan.commentStart(), 'text');
  } else if (/[[{]/.test(scan.line.charAt(scan.at))) {
    scanInlineCollection(scan);
  } else {
    const end = scan.commentStart();
    scan.textUntil(end, LITERAL.test(scan.line.slice(scan.at, end).trim()) ? 'literal' : 'text');
  }
  scan.take(/.+/sy, 'comment');
}

function scanInlineCollection(scan: AlpScanner): void {
  while (!scan.done && !scan.atComment()) {
    const matched =
      scan.take(SPACE, 'text') ||
      scan.take(/[[\]{},:]/y, 'punctuation') ||
      scan.take(KEY, 'key') ||
      scan.quoted() ||
      scan.take(/->\s*[\w:-]*/y, 'reference');
    if (matched) continue;
    const word = scan.peek(/(?:\$\{[^}]*\}?|[^\s[\]{},])+/y) ?? '';
    scan.textUntil(scan.at + word.length, LITERAL.test(word) ? 'literal' : 'text');
  }
}

class AlpScanner extends Scanner {
  quoted(): boolean {
    const match = this.peek(QUOTED);
    if (match) this.textUntil(this.at + match.length, 'string');
    return Boolean(match);
  }

  /** Emits tokens up to `end`, colouring each `${ }` as an expression. */
  textUntil(end: number, kind: TokenKind): void {
    const from = this.at;
    for (const match of this.line.slice(from, end).matchAll(/(?<!\\)\$\{[^}]*\}?/g)) {
      this.emit(from + match.index, kind);
      this.emit(this.at + match[0].length, 'expression');
    }
    this.emit(end, kind);
  }

  atComment(): boolean {
    return this.peek(/(?<=\s)\/\//y) !== undefined;
  }

  /** As for the parser, balanced quotes hide a `//`, and a quote straight after a letter is an apostrophe. */
  commentStart(): number {
    const marks = /(?<![A-Za-z])(?:"[^"]*"|'[^']*')|(?<=\s)\/\//g;
    marks.lastIndex = this.at;
    for (const match of this.line.matchAll(marks)) if (match[0] === '//') return match.index;
    return this.line.length;
  }
}
