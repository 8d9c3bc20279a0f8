import { type Finding, LIMITS, LineIndex, type Span } from '../../core';
import { type Lookalike, ODD_BLANK, replaceLookalikes, reportLookalikes, toPlainBlank } from './lookalikes';
import { yamlText } from './write';

// YAML's own parser cannot help here, since these characters change what it takes for structure. So each line is read
// as it looks. Text keeps its characters: within quotes, a block, a comment, or between the words of a value.

const BLANK = String.raw`(?:[ \t]|${ODD_BLANK})`;
const ODD_RUN = new RegExp(`${ODD_BLANK}+`, 'gu');
const sticky = (source: string): RegExp => new RegExp(source, 'uy');
const BLANKS = sticky(`${BLANK}*`);
const IS_BLANK = sticky(BLANK);
const DASH = sticky(String.raw`[\p{Pd}−•](?=${BLANK}|$)`);
const KEY = sticky(String.raw`(?:"[^"]*"|'[^']*'|(?:[\p{L}\p{N}_.-]|${BLANK})+)(?::(?=${BLANK}|$)|：)`);
const QUOTED = /"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?/sy;
const CURLY = /^(?:[“”„][^“”„"]*[“”"]|‘[^‘]*’)$/;
const CURLY_ITEM = /[“”„][^“”„"\r\n]*[“”"]|[^,，[\]{}\r\n]+/y;
const COMMENT = /[ \t]#/;
/** One word of an id, a date or a listed value, in which no other dash or invisible character can be meant. */
const WORD = new RegExp(String.raw`^(?:[\w.:+/-]|[\u2010-\u2013−]|(?=\p{Cf})${ODD_BLANK})+$`, 'u');
const ID_OR_DATE = /^(?:[A-Z]+[\u2010-\u2013−]\d|\d{4}[\u2010-\u2013−]\d\d\D\d\d)/;
const MAY_HAVE_ANY = /[^\t\r\n -~]/;

/**
 * Looks for characters that only look like YAML's. If they cause `problem`, they are reported in its place, and where
 * the YAML is valid, as a warning. `findProblem` reads other YAML in the way that gave `problem`.
 */
export function checkLookalikes(
  lines: LineIndex,
  span: Span,
  problem: Finding | undefined,
  findProblem: (lines: LineIndex, span: Span) => Finding | undefined,
): Finding | undefined {
  const source = lines.text.slice(span.start, span.end);
  if (source.length > LIMITS.yamlSize || !MAY_HAVE_ANY.test(source)) return problem;
  const all = new Scanner(lines, span).scan();
  const [first] = all;
  if (!first) return problem;
  const corrected = new LineIndex(replaceLookalikes(lines.text, span, all));
  const left = findProblem(corrected, { start: 0, end: corrected.text.length });
  if (!problem) return left ? undefined : reportLookalikes('aegis-lookalike-character', first, all, true);

  const { line } = lines.position(problem.start);
  const lineLeft = left && corrected.position(left.start).line + lines.position(span.start).line - 1;
  if (lineLeft !== undefined && lineLeft <= line) return problem;
  const cause = all.find(({ start }) => lines.position(start).line >= line) ?? all.at(-1) ?? first;
  return reportLookalikes('aegis-invalid-yaml', cause, all, !left);
}

class Scanner {
  readonly #found: Lookalike[] = [];
  readonly #text: string;
  #at: number;

  constructor(
    private readonly lines: LineIndex,
    span: Span,
  ) {
    this.#text = lines.text.slice(0, span.end);
    this.#at = span.start;
  }

  scan(): Lookalike[] {
    /** Lines indented more than this continue a text. */
    let textIndent = Infinity;
    while (this.#at < this.#text.length) {
      const { start, end } = this.#getLine();
      const indent = this.#text.slice(start, end).search(/[^ ]/);
      if (indent !== -1 && indent <= textIndent) textIndent = this.#scanLine(start, end);
      this.#at = this.lines.lineSpan(this.lines.position(this.#at).line + 1).start;
    }
    return this.#found;
  }

  /** line ::= blanks (dash blanks)* (key blanks)? value?  Gives the indent of the entry, if its value is text. */
  #scanLine(start: number, end: number): number {
    const line = this.#text.slice(0, end);
    let entry = start;
    let isItem = false;
    this.#skipBlanks();
    for (let dash = this.#match(DASH, line); dash; dash = this.#match(DASH, line)) {
      entry = this.#at;
      isItem = true;
      this.#take(dash, '-');
      this.#skipBlanks();
    }
    const key = this.#match(KEY, line);
    // A sentence may have a full-width colon, or as in French, a no-break space before its colon.
    const isProse = key.endsWith('：') ? isItem || !/^[\w-]+：/.test(key) : isItem && /\s/.test(key);
    if (key && !isProse) {
      entry = this.#at;
      const name = key.slice(0, -1);
      if (!/^["']/.test(name)) this.#addBlanks(entry, name);
      this.#at += name.length;
      this.#take(key.slice(-1), key.endsWith(':') || this.#text[this.#at + 1] === ' ' ? ':' : ': ');
      this.#skipBlanks();
    }
    const first = line.charAt(this.#at);
    if (first === '' || first === '#') return Infinity;
    if (first === '[' || first === '{') this.#scanFlow();
    else if (first === '"' || first === "'") this.#at += this.#match(QUOTED).length;
    else {
      const rest = line.slice(this.#at).split(COMMENT, 1)[0] ?? '';
      this.#scanPlain(rest);
      return /^[&!]\S*\s*$/.test(rest) ? Infinity : entry - start;
    }
    this.#skipBlanks();
    return Infinity;
  }

  #scanFlow(): void {
    let depth = 0;
    do {
      this.#skipBlanks();
      const next = this.#text.charAt(this.#at);
      if (next === '') return;
      if ('[{'.includes(next)) depth++;
      if (']}'.includes(next)) depth--;
      if ('[{]},\r\n'.includes(next)) this.#at++;
      else if (next === '，') this.#take(next, this.#isBetweenWords() ? ',' : next);
      else if (next === '#') this.#at = this.#getLine().end;
      else if (next === '"' || next === "'") this.#at += this.#match(QUOTED).length;
      else {
        const item = this.#match(CURLY_ITEM);
        // In `{key: "text"}`, the quotes must be seen as opening a value.
        const key = /^[\w-]+: /.exec(item)?.[0];
        if (key) this.#at += key.length;
        else this.#scanPlain(item);
      }
    } while (depth > 0);
  }

  /** A full-width comma is ordinary in Chinese and Japanese text, but not between two ids. */
  #isBetweenWords(): boolean {
    return /^[\w"']， ?[\w"']/.test(this.#text.slice(this.#at - 1, this.#at + 3));
  }

  #scanPlain(typed: string): void {
    const start = this.#at;
    let length = typed.length;
    for (IS_BLANK.lastIndex = length - 1; length > 0 && IS_BLANK.test(typed); IS_BLANK.lastIndex = length - 1)
      length--;
    const value = typed.slice(0, length);
    if (CURLY.test(value)) this.#take(value, yamlText(value.slice(1, -1), '"'));
    else if (WORD.test(value)) {
      const odd = ID_OR_DATE.test(value) ? /[^!-~]/gu : /\p{Cf}/gu;
      for (const { 0: character, index } of value.matchAll(odd)) {
        this.#at = start + index;
        this.#take(character, /\p{Cf}/u.test(character) ? '' : '-');
      }
    }
    this.#addBlanks(start + length, typed.slice(length));
    this.#at = start + typed.length;
  }

  #skipBlanks(): void {
    const blanks = this.#match(BLANKS);
    this.#addBlanks(this.#at, blanks);
    this.#at += blanks.length;
  }

  #addBlanks(offset: number, typed: string): void {
    for (const { 0: run, index } of typed.matchAll(ODD_RUN)) {
      const [character = ''] = run;
      const start = offset + index;
      this.#found.push({
        start,
        end: start + run.length,
        character,
        text: Array.from(run, toPlainBlank).join(''),
      });
    }
  }

  /** Moves past `typed`, and notes it if other text was meant. */
  #take(typed: string, text: string): void {
    const [character = ''] = typed;
    if (typed !== text) this.#found.push({ start: this.#at, end: this.#at + typed.length, character, text });
    this.#at += typed.length;
  }

  #match(pattern: RegExp, text = this.#text): string {
    pattern.lastIndex = this.#at;
    return pattern.exec(text)?.[0] ?? '';
  }

  #getLine(): Span {
    return this.lines.lineSpan(this.lines.position(this.#at).line);
  }
}
