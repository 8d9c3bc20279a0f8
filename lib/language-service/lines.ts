import type { LineIndex } from '../core/text/line-index';

// Completion goes by lines and indentation, since the line being typed is seldom one that the parser can place.

/** One level that a line opens: `- name: x` has an item, then a key. */
export interface Step {
  kind: 'block' | 'directive' | 'item' | 'key';
  name: string;
  indent: number;
  line: number;
}

export interface Line {
  steps: Step[];
  /** What follows the steps, and where it starts in the line. */
  rest: string;
  restAt: number;
}

// A dash that ends a line after another one is the start of an arrow.
const DASH = /-(?: +|(?<!- +-)$)/y;
const HEAD = /([@!])([\w-]*)(?::? +|:?$)|([\w.-]+):(?: +|$)/y;

export function textOf(lines: LineIndex, line: number): string {
  const { start, end } = lines.lineSpan(line);
  return lines.text.slice(start, end);
}

export function readLine(text: string, line: number): Line {
  const steps: Step[] = [];
  let at = text.length - text.trimStart().length;
  for (DASH.lastIndex = at; DASH.test(text); at = DASH.lastIndex)
    steps.push({ kind: 'item', name: '', indent: at, line });
  HEAD.lastIndex = at;
  const [head, sigil, name, key] = HEAD.exec(text) ?? [];
  if (head !== undefined && (key !== undefined || steps.length === 0)) {
    const kind = sigil === '@' ? 'block' : sigil === '!' ? 'directive' : 'key';
    steps.push({ kind, name: key ?? name ?? '', indent: at, line });
    at += head.length;
  }
  return { steps, rest: text.slice(at), restAt: at };
}

/** The steps of earlier lines that enclose the given indentation, outermost first. */
export function stepsAround(lines: LineIndex, line: number, indent: number): Step[] {
  const around: Step[] = [];
  let limit = indent;
  for (let at = line - 1; at >= 1 && limit > 0; at--) {
    const text = textOf(lines, at);
    if (text.startsWith('---')) break;
    for (const step of readLine(text, at).steps.reverse()) {
      if (step.indent >= limit || step.kind === 'directive') continue;
      around.push(step);
      limit = step.indent;
    }
  }
  return around.reverse();
}

/** The keys and `!directives` directly under a step, or at column 0 under none, each with what follows it. */
export function namesUnder(lines: LineIndex, parent: Step | undefined, except: number): Map<string, string> {
  const names = new Map<string, string>();
  const outer = parent?.indent ?? -2;
  const first = parent?.line ?? 1;
  for (let line = first; line <= lines.lineCount; line++) {
    const { steps, rest } = readLine(textOf(lines, line), line);
    const [opener] = steps;
    if (line > first && opener && opener.indent <= outer && opener.kind !== 'directive') break;
    const step = steps.at(-1);
    if (!step || line === except) continue;
    if (step.kind === 'block' && line === parent?.line && /^[^/]/.test(rest)) names.set('id', rest);
    if (step.indent === outer + 2 && step.kind === 'key') names.set(step.name, rest);
    if (step.indent === outer + 2 && step.kind === 'directive') names.set(`!${step.name}`, rest);
  }
  return names;
}
