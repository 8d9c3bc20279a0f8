import {
  type Code,
  codePointName,
  count,
  type Finding,
  finding,
  type Span,
  type SpanFix,
  type TextEdit,
} from '../../core';
import { isZeroWidth, TAB } from './characters';
import { sectionAround } from './sections';

export const INDENT = 2;

/** The indentation that the children of a line should have. */
export interface Level {
  /** Two spaces more than the parent has, as typed. */
  expected: number;
  /** The indentation if every ancestor were indented correctly. */
  canonical: number;
  /** The parent as a message shows it; empty outside any block. */
  parent(): string;
}

export const TOP_LEVEL: Level = { expected: 0, canonical: 0, parent: () => '' };

/** The part of `Reader` that indentation checks use. The fields are documented there. */
export interface LineCursor extends Span {
  source: string;
  lineStart: number;
  indent: number;
  oddIndent: number;
  findings: Finding[];
}

/** How the indentation of one section is to be read. */
export interface IndentReading {
  tabWidth: number;
  /** False when an equally likely reading of the section gives different objects. */
  isCertain: boolean;
}

// Each diagnostic carries a copy of its fix, so without a bound their size would be quadratic.
const MAX_FINDINGS_PER_FIX = 20;

interface Section extends Span, IndentReading {
  fix: Omit<SpanFix, 'edits'> & { edits: TextEdit<Span>[] };
  reports: number;
}

/**
 * Reports a run of equally misplaced lines once. The runs of a section share one fix, which moves all their lines:
 * moving one run alone could give a line of the next another parent.
 */
export class Indentation {
  #runKey: string | undefined;
  #section: Section | undefined;
  readonly #uncertain: Section[] = [];

  /** `inferReading` is asked once for each section that has a tab or a misplaced line. */
  constructor(
    private readonly reader: LineCursor,
    private readonly inferReading: (section: string) => IndentReading,
  ) {}

  /** The edits that fix the last section. It is empty when that section has no indentation error. */
  get edits(): readonly TextEdit<Span>[] {
    return this.#section?.reports ? this.#section.fix.edits : [];
  }

  /** The width of the current line's indentation once the blank `code` is added to `width`. */
  widen(width: number, code: number): number {
    if (code !== TAB) return isZeroWidth(code) ? width : width + 1;
    const { tabWidth } = this.#currentSection();
    return width + tabWidth - (width % tabWidth);
  }

  /** Checks the current line, whose indentation ends at `contentStart`. The fix keeps `surplus` spaces as text. */
  check(level: Level, indent: number, oddIndent: number, contentStart: number, surplus = 0): void {
    if (oddIndent === -1 && indent === level.canonical) {
      this.endRun();
      return;
    }
    if (oddIndent !== -1) this.#reportCharacter(oddIndent);
    else if (indent !== level.expected) this.#reportWidth(level, indent, contentStart);
    this.#move(contentStart, level.canonical + surplus);
  }

  /** Moves a comment with the fix but reports nothing. Left behind, it could become part of the text above it. */
  addComment({ canonical }: Level): void {
    const { indent, oddIndent, start } = this.reader;
    if (indent > 0 && (oddIndent !== -1 || indent !== canonical)) this.#move(start, canonical);
  }

  /** Ends the run of misindented lines, so that the next one is reported again. */
  endRun(): void {
    this.#runKey = undefined;
  }

  checkLine(level: Level): void {
    this.check(level, this.reader.indent, this.reader.oddIndent, this.reader.start);
  }

  /**
   * A section can be ambiguous without an error, when a comment after a tab could also be a line of text. Fixing the
   * other sections would hide that, so the whole file is then marked as ambiguous.
   */
  get isFileAmbiguous(): boolean {
    return this.#uncertain.some(({ reports }) => reports === 0);
  }

  finish(): void {
    if (!this.isFileAmbiguous) return;
    const { findings, source } = this.reader;
    for (const found of findings) {
      if (found.ambiguous || found.code === 'tab-indentation' || found.code === 'hash-comment')
        found.ambiguous = { start: 0, end: source.length };
    }
  }

  #reportCharacter(start: number): void {
    const character = this.reader.source.charAt(start);
    if (this.#runKey === character) return;
    const isTab = character.charCodeAt(0) === TAB;
    const found = isTab
      ? 'a tab'
      : `${character === '\u00A0' ? 'a no-break space' : 'an invisible character'} (${codePointName(character)})`;
    const message = `Expected spaces in the indentation, found ${found}. Indent with two spaces a level.`;
    this.#open(character, isTab ? 'tab-indentation' : 'invalid-indent-character', start, start + 1, message);
  }

  #reportWidth(level: Level, indent: number, contentStart: number): void {
    const isOutside = level === TOP_LEVEL;
    const runKey = `${isOutside} ${indent - level.expected}`;
    if (this.#runKey === runKey) return;
    const { lineStart, end } = this.reader;
    const message = isOutside
      ? `Expected this line at the left margin, where separators, top-level markers and file directives stand, found ${count(indent, 'space')}. Remove the indentation.`
      : `Expected ${count(level.expected, 'space')} of indentation under ${level.parent()}, found ${indent}. Indent each level by exactly two spaces.`;
    const code = isOutside ? 'indented-outside-block' : 'wrong-indentation';
    this.#open(runKey, code, lineStart, indent === 0 ? end : contentStart, message);
  }

  #open(runKey: string, code: Code, start: number, end: number, message: string): void {
    const section = this.#currentSection();
    const fix = section.reports++ < MAX_FINDINGS_PER_FIX ? section.fix : undefined;
    const found = finding(code, { start, end }, message, fix);
    if (!section.isCertain) found.ambiguous = { start: section.start, end: section.end };
    this.#runKey = runKey;
    this.reader.findings.push(found);
  }

  #move(contentStart: number, width: number): void {
    const { lineStart } = this.reader;
    const { edits } = this.#currentSection().fix;
    // The lines after an unclosed `{` are read a second time.
    while ((edits.at(-1)?.start ?? -1) >= lineStart) edits.pop();
    edits.push({ start: lineStart, end: contentStart, text: ' '.repeat(width) });
  }

  #currentSection(): Section {
    const { source, lineStart } = this.reader;
    if (this.#section && lineStart < this.#section.end) return this.#section;
    const span = sectionAround(source, { start: lineStart, end: lineStart });
    const reading = this.inferReading(source.slice(span.start, span.end));
    const fix = { title: 'Indent with two spaces a level', safe: true, edits: [] };
    this.#section = { ...span, ...reading, fix, reports: 0 };
    if (!reading.isCertain) this.#uncertain.push(this.#section);
    return this.#section;
  }
}
