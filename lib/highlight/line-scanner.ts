export type TokenKind =
  | 'text'
  | 'comment'
  | 'marker'
  | 'id'
  | 'directive'
  | 'key'
  | 'punctuation'
  | 'string'
  | 'literal'
  | 'status'
  | 'reference'
  | 'expression'
  | 'strong';

/** A token runs to the start of the next one, or to the end of the line. */
export interface Token {
  start: number;
  kind: TokenKind;
}

/** Colours one line. `state` is what the line before it gave, and is empty at the top of a file. */
export type Highlighter = (line: string, state: string) => { tokens: Token[]; state: string };

export class Scanner {
  readonly tokens: Token[] = [];
  at = 0;

  constructor(readonly line: string) {}

  get done(): boolean {
    return this.at >= this.line.length;
  }

  peek(sticky: RegExp): string | undefined {
    sticky.lastIndex = this.at;
    return sticky.exec(this.line)?.[0];
  }

  take(sticky: RegExp, kind: TokenKind): boolean {
    const match = this.peek(sticky);
    if (match) this.emit(this.at + match.length, kind);
    return Boolean(match);
  }

  protected emit(end: number, kind: TokenKind): void {
    if (end > this.at && this.tokens.at(-1)?.kind !== kind) this.tokens.push({ start: this.at, kind });
    this.at = end;
  }
}
