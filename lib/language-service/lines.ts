import type { LineIndex } from '../core';

// Completion reads lines and indentation, because the line being typed seldom parses.

/** One level that a line opens: `- name: x` has an item, then a key. */
export interface LineLevel {
  kind: 'block' | 'directive' | 'item' | 'key';
  name: string;
  indent: number;
  line: number;
}

export interface Line {
  levels: LineLevel[];
  /** The text after the levels, and its offset in the line. */
  rest: string;
  restAt: number;
}

// A dash that ends a line after another one is the start of an arrow.
const DASH = /-(?: +|(?<!- +-)$)/y;
const HEAD = /([@!])([\w-]*)(?::? +|:?$)|([\w.-]+):(?: +|$)/y;

export function getLineText(lines: LineIndex, line: number): string {
  const { start, end } = lines.lineSpan(line);
  return lines.text.slice(start, end);
}

export function readLine(text: string, line: number): Line {
  const levels: LineLevel[] = [];
  let at = text.length - text.trimStart().length;
  for (DASH.lastIndex = at; DASH.test(text); at = DASH.lastIndex)
    levels.push({ kind: 'item', name: '', indent: at, line });
  HEAD.lastIndex = at;
  const [head, sigil, name, key] = HEAD.exec(text) ?? [];
  if (head !== undefined && (key !== undefined || levels.length === 0)) {
    const kind = sigil === '@' ? 'block' : sigil === '!' ? 'directive' : 'key';
    levels.push({ kind, name: key ?? name ?? '', indent: at, line });
    at += head.length;
  }
  return { levels, rest: text.slice(at), restAt: at };
}

/** Finds the levels on earlier lines that enclose the given indentation, outermost first. */
export function findEnclosingLevels(lines: LineIndex, line: number, indent: number): LineLevel[] {
  const around: LineLevel[] = [];
  let limit = indent;
  for (let at = line - 1; at >= 1 && limit > 0; at--) {
    const text = getLineText(lines, at);
    if (text.startsWith('---')) break;
    for (const level of readLine(text, at).levels.reverse()) {
      if (level.indent >= limit || level.kind === 'directive') continue;
      around.push(level);
      limit = level.indent;
    }
  }
  return around.reverse();
}

/** Maps the keys and `!directives` directly under `parent`, or at the top level without one, to their values. */
export function findNamesUnder(
  lines: LineIndex,
  parent: LineLevel | undefined,
  except: number,
): Map<string, string> {
  const names = new Map<string, string>();
  const outer = parent?.indent ?? -2;
  const first = parent?.line ?? 1;
  for (let line = first; line <= lines.lineCount; line++) {
    const { levels, rest } = readLine(getLineText(lines, line), line);
    const [opener] = levels;
    if (line > first && opener && opener.indent <= outer && opener.kind !== 'directive') break;
    const level = levels.at(-1);
    if (!level || line === except) continue;
    if (level.kind === 'block' && line === parent?.line && /^[^/]/.test(rest)) names.set('id', rest);
    if (level.indent === outer + 2 && level.kind === 'key') names.set(level.name, rest);
    if (level.indent === outer + 2 && level.kind === 'directive') names.set(`!${level.name}`, rest);
  }
  return names;
}
