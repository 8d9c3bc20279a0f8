import { PARTS } from '../../core';
import { LF } from './characters';
import { sectionAround } from './sections';

/**
 * A pattern to look for. `indexOf` passes over text many times faster than a regular expression that starts with one
 * character, so such a pattern is tried only where its `lead` stands.
 */
type Mark = string | RegExp | { lead: string; pattern: RegExp };
type Weights = readonly (readonly [mark: Mark, parts: number])[];

/** The brackets that open a list or an object. A status marker opens neither. */
const BRACKETS: readonly Mark[] = [{ lead: '[', pattern: /\[(?![ x~!?-]\])/y }, '{'];
const EXPRESSIONS: readonly Mark[] = ['${', '!if', '!assert', /condition:|iterate_over:/g];

// Each weight was measured as the heap used by a file that only repeats that pattern.
const ANYWHERE: Weights = [
  // An empty line is free after a CRLF too, and a carriage return is a mistake unless it starts a CRLF.
  ['\r\n\r\n', -PARTS.line],
  ['\r', PARTS.problem],
  ['\r\n', -PARTS.problem],
  // A reference, a directive, a comment, a marker with an id, and a list item that opens a map.
  ['>', 3],
  ['!', 7],
  ['//', 2],
  [{ lead: '@', pattern: /@\w+ /y }, 3],
  [/- +[a-z]\w*:/g, 8],
];
const AFTER_BRACKET: Weights = [...BRACKETS.map((mark) => [mark, 8] as const), [',', 4]];
const IN_EXPRESSION: Weights = [[/[-$+*/<=&|.,()\]]|\b(?:in|contains)\b/g, 4]];

/**
 * Estimates the memory of a text's syntax tree, in parts, from its punctuation. The estimate errs on the high side:
 * a bracket or an expression is taken to reach to the end of its top-level block.
 */
export function countParts(text: string): number {
  const inline = weighFrom(text, BRACKETS, AFTER_BRACKET) + weighFrom(text, EXPRESSIONS, IN_EXPRESSION);
  return countLines(text) * PARTS.line + weigh(text, ANYWHERE) + inline;
}

/** Counts the line feeds that do not directly follow another. */
function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
    if (at === 0 || text.charCodeAt(at - 1) !== LF) lines++;
  }
  return lines;
}

/** Weighs the text from the first of the `openers` in each top-level block to the end of that block. */
function weighFrom(text: string, openers: readonly Mark[], weights: Weights): number {
  let parts = 0;
  // An opener's next place is kept until it is passed, so that the text is searched only once for each.
  const places = openers.map((mark) => ({ mark, at: find(text, mark, 0) }));
  for (;;) {
    let start = text.length;
    for (const { at } of places) if (at !== -1 && at < start) start = at;
    if (start === text.length) return parts;
    const { end } = sectionAround(text, { start, end: start });
    parts += weigh(text.slice(start, end), weights);
    for (const place of places) if (place.at !== -1 && place.at < end) place.at = find(text, place.mark, end);
  }
}

function weigh(text: string, weights: Weights): number {
  let parts = 0;
  for (const [mark, weight] of weights) {
    for (let at = find(text, mark, 0); at !== -1; at = find(text, mark, at + 1)) parts += weight;
  }
  return parts;
}

function find(text: string, mark: Mark, from: number): number {
  if (typeof mark === 'string') return text.indexOf(mark, from);
  if (mark instanceof RegExp) {
    mark.lastIndex = from;
    return mark.exec(text)?.index ?? -1;
  }
  const { lead, pattern } = mark;
  for (let at = text.indexOf(lead, from); at !== -1; at = text.indexOf(lead, at + 1)) {
    pattern.lastIndex = at;
    if (pattern.test(text)) return at;
  }
  return -1;
}
