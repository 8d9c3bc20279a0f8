import { LIMITS, type LineIndex, type Position } from '../../core';
import { highlightMarkdown, IN_FRONT_MATTER, IN_TEXT, isPastFrontMatter } from '../../highlight';
import { getLineText } from '../lines';

// Front matter is seldom valid YAML while it is being typed, so this reads lines and not the tree.

export type Place = { typed: string; after: string } & (
  | { kind: 'key'; present: string[] }
  | {
      kind: 'value';
      key: string;
      /** The value is inside brackets or after a dash. */
      isItem: boolean;
      /** The value's opening quote, if any. */
      quote: string;
      /** The field's other values. */
      siblings: string[];
    }
);

interface Line {
  number: number;
  text: string;
  /** The top-level key that starts the line. */
  key: string | undefined;
  isInText: boolean;
}

export function findFrontMatterPlace(lines: LineIndex, { line, column }: Position): Place | undefined {
  const all = frontMatterLines(lines);
  const index = all.findIndex(({ number }) => number === line);
  const own = all[index];
  if (!own) return undefined;
  const [before, after] = [own.text.slice(0, column - 1), own.text.slice(column - 1)];
  if (/^(?:\w[\w-]*)?$/.test(before)) {
    const present = all.flatMap((other) => (other === own ? [] : (other.key ?? [])));
    return { kind: 'key', typed: before, after, present };
  }

  const first = all.findLastIndex(({ key }, at) => at <= index && key !== undefined);
  const key = all[first]?.key;
  if (key === undefined || own.isInText) return undefined;
  const next = all.findIndex((other, at) => at > index && other.key !== undefined);
  const joined = (from: number, to?: number) => all.slice(from, to).map(({ text }) => text);
  const head = [...joined(first, index), before].join('\n').slice(key.length + 1);
  const tail = [after, ...joined(index + 1, next === -1 ? undefined : next)].join('\n');

  const isInBrackets = /^\s+\[[^\]]*$/.test(head);
  const lead = isInBrackets ? /^(?:.*[[,])?\s*/ : first === index ? /^[^:]*: +/ : /^ *- +/;
  const start = lead.exec(before)?.[0].length;
  if (start === undefined) return undefined;
  const [, quote = '', typed] = /^(["']?)([^"'#:[\]{},]*)$/.exec(before.slice(start)) ?? [];
  if (typed === undefined) return undefined;
  const siblings = `${head.slice(0, head.length - typed.length)}\n${tail.replace(/^[^,\]\n]*/, '')}`
    .split(/[[\],\n]/)
    .map((piece) => piece.trim().replace(/^(?:- +)?["']?|["']$/g, ''));
  return { kind: 'value', key, typed, after, quote, siblings, isItem: isInBrackets || first !== index };
}

function frontMatterLines(lines: LineIndex): Line[] {
  const found: Line[] = [];
  let state = '';
  for (let number = 1; number <= lines.lineCount && !isPastFrontMatter(state); number++) {
    // The checker reads no more YAML than this either.
    if (lines.lineSpan(number).end > LIMITS.yamlSize) break;
    const text = getLineText(lines, number);
    const before = state;
    state = highlightMarkdown(text, state).state;
    if (!before.startsWith(IN_FRONT_MATTER) || !state.startsWith(IN_FRONT_MATTER)) continue;
    const key = /^[\w-]+(?=:)/.exec(text)?.[0];
    found.push({ number, text, key, isInText: !key && before.startsWith(IN_FRONT_MATTER + IN_TEXT) });
  }
  return found;
}
