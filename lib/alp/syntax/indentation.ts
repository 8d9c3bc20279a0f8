import type { Code } from '../../core/catalogue';
import type { DraftFix } from '../../core/diagnostics';
import { codePointName, count } from '../../core/wording';
import { TAB } from './characters';
import type { Reader } from './reader';

export const INDENT = 2;

/** Where the children of a line belong. */
export interface Level {
  /** Two deeper than the parent as it was typed. */
  expected: number;
  /** Where they would be had every ancestor been indented correctly. */
  canonical: number;
  /** The parent as a message shows it; empty outside any block. */
  parent(): string;
}

export const TOP_LEVEL: Level = { expected: 0, canonical: 0, parent: () => '' };

// Each diagnostic carries a copy of its fix, so without a bound their size would be quadratic.
const MOST_SHARING_A_FIX = 20;

/**
 * Reports a run of equally misplaced lines once. Runs that touch share one fix, which moves all their lines:
 * moving one run alone could give a line of the next another parent.
 */
export class Indentation {
  #fault: string | undefined;
  #fix: DraftFix | undefined;
  #sharing = 0;
  /** Where the outermost line of the open fix belongs. */
  #margin = Infinity;

  constructor(private readonly reader: Reader) {}

  /** Judges the current line, whose indentation ends at `contentStart`. */
  check(level: Level, indent: number, oddIndent: number, contentStart: number): void {
    if (oddIndent === -1 && indent === level.canonical) {
      this.endRun(indent);
      return;
    }
    const { lineStart } = this.reader;
    if (oddIndent !== -1) this.#reportCharacter(oddIndent);
    else if (indent !== level.expected) this.#reportWidth(level, indent, contentStart);
    this.#margin = Math.min(this.#margin, level.canonical);
    this.#fix?.edits.push({ start: lineStart, end: contentStart, text: ' '.repeat(level.canonical) });
  }

  /** A line was rightly at `indent`. Under a misplaced line that is by chance, and the fix stays open. */
  endRun(indent: number): void {
    this.#fault = undefined;
    if (indent <= this.#margin) this.#margin = Infinity;
  }

  checkLine(level: Level): void {
    this.check(level, this.reader.indent, this.reader.oddIndent, this.reader.start);
  }

  #reportCharacter(start: number): void {
    const character = this.reader.source.charAt(start);
    if (this.#fault === character) return;
    const isTab = character.charCodeAt(0) === TAB;
    const found = isTab
      ? 'a tab'
      : `${character === '\u00A0' ? 'a no-break space' : 'an invisible character'} (${codePointName(character)})`;
    const message = `Expected spaces in the indentation, found ${found}. Indent with two spaces a level.`;
    this.#open(character, isTab ? 'tab-indentation' : 'invalid-indent-character', start, start + 1, message);
  }

  #reportWidth(level: Level, indent: number, contentStart: number): void {
    const isOutside = level === TOP_LEVEL;
    const fault = `${isOutside} ${indent - level.expected}`;
    if (this.#fault === fault) return;
    const { lineStart, end } = this.reader;
    const message = isOutside
      ? `Expected this line at the left margin, where separators, top-level markers and file directives stand, found ${count(indent, 'space')}. Remove the indentation.`
      : `Expected ${count(level.expected, 'space')} of indentation under ${level.parent()}, found ${indent}. Indent each level by exactly two spaces.`;
    const code = isOutside ? 'indented-outside-block' : 'wrong-indentation';
    this.#open(fault, code, lineStart, indent === 0 ? end : contentStart, message);
  }

  #open(fault: string, code: Code, start: number, end: number, message: string): void {
    if (this.#margin === Infinity) {
      this.#fix = { title: 'Indent with two spaces a level', safe: true, edits: [] };
      this.#sharing = 0;
    }
    this.#fault = fault;
    this.reader.report(
      code,
      { start, end },
      message,
      this.#sharing++ < MOST_SHARING_A_FIX ? this.#fix : undefined,
    );
  }
}
