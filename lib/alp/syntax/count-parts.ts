import { PARTS } from '../../core';
import { sectionAround } from './sections';

type Weights = readonly (readonly [mark: string | RegExp, parts: number])[];

/** Matches a bracket that opens a list or an object, but not a status marker. */
const BRACKET = /\[(?![ x~!?-]\])|\{/g;
const EXPRESSION = /\$\{|!if|!assert|condition:|iterate_over:/g;

// Each weight was measured as the heap used by a file that only repeats that pattern.
const ANYWHERE: Weights = [
  // A line counts unless it is empty, and a carriage return is a mistake unless it starts a CRLF.
  ['\n', PARTS.line],
  ['\n\n', -PARTS.line],
  ['\r\n\r\n', -PARTS.line],
  ['\r', PARTS.problem],
  ['\r\n', -PARTS.problem],
  // A reference, a directive, a comment, a marker with an id, and a list item that opens a map.
  ['>', 3],
  ['!', 7],
  ['//', 2],
  [/@\w+ /g, 3],
  [/- +[a-z]\w*:/g, 8],
];
const AFTER_BRACKET: Weights = [
  [BRACKET, 8],
  [',', 4],
];
const IN_EXPRESSION: Weights = [[/[-$+*/<=&|.,()\]]|\b(?:in|contains)\b/g, 4]];

/**
 * Estimates the memory of a text's syntax tree, in parts, from its punctuation. The estimate errs on the high side:
 * a bracket or an expression is taken to reach to the end of its top-level block.
 */
export function countParts(text: string): number {
  const inline = weighFrom(text, BRACKET, AFTER_BRACKET) + weighFrom(text, EXPRESSION, IN_EXPRESSION);
  return weigh(text, ANYWHERE) + inline;
}

/** Weighs the text from each match of `opener` to the end of its top-level block. */
function weighFrom(text: string, opener: RegExp, weights: Weights): number {
  let parts = 0;
  for (let start = find(text, opener, 0); start !== -1; ) {
    const { end } = sectionAround(text, { start, end: start });
    parts += weigh(text.slice(start, end), weights);
    start = find(text, opener, end);
  }
  return parts;
}

function weigh(text: string, weights: Weights): number {
  let parts = 0;
  for (const [mark, weight] of weights) {
    for (let at = find(text, mark, 0); at !== -1; at = find(text, mark, at + 1)) parts += weight;
  }
  return parts;
}

function find(text: string, mark: string | RegExp, from: number): number {
  if (typeof mark === 'string') return text.indexOf(mark, from);
  mark.lastIndex = from;
  return mark.exec(text)?.index ?? -1;
}
