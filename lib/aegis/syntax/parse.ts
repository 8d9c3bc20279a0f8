import { type Finding, finding, insertFix, LineIndex, type Span, type SpanFix } from '../../core';
import { DELIMITER, HEADING, outline } from './outline';
import type { FrontMatter, MarkdownFile } from './tree';
import { readYaml } from './yaml';

export interface ParsedMarkdown {
  tree: MarkdownFile;
  /** Problems in the front matter. Missing front matter is left for the caller to report. */
  findings: Finding[];
}

const YAML_LINE = /^([\w-]+:(\s|$)|\s+\S|- )/;

/** markdown ::= (blank* heading? blank* '---' yaml '---')? body */
export function parseMarkdown(lines: LineIndex): ParsedMarkdown {
  const { text, lineCount } = lines;
  const getLineText = (line: number): string => {
    const { start, end } = lines.lineSpan(line);
    return text.slice(start, end);
  };
  const firstFrom = (from: number, isWanted: (text: string) => boolean): number => {
    let line = from;
    while (line <= lineCount && !isWanted(getLineText(line))) line++;
    return line;
  };
  const file = (bodyLine: number, frontMatter?: FrontMatter): MarkdownFile => ({
    kind: 'Markdown',
    start: 0,
    end: text.length,
    frontMatter,
    body: { start: lines.lineSpan(bodyLine).start, end: text.length },
    children: outline(lines, (line) => line < bodyLine && line >= open),
  });

  const first = firstFrom(1, isFilled);
  const hasHeading = HEADING.test(getLineText(first));
  const open = hasHeading ? firstFrom(first + 1, isFilled) : first;
  if (!DELIMITER.test(getLineText(open))) return { tree: file(1), findings: [] };

  const opening = lines.lineSpan(open);
  const close = firstFrom(open + 1, (line) => DELIMITER.test(line));
  if (close > lineCount) {
    const { end } = lines.lineSpan(firstFrom(open + 1, (line) => !YAML_LINE.test(line)) - 1);
    const message =
      'Expected a `---` line to close the front matter that opens here, found the end of the file. Add it after the last field.';
    const fix = insertFix('Close the front matter', 'guess', end, '\n---');
    return { tree: file(1), findings: [finding('aegis-unclosed-front-matter', opening, message, fix)] };
  }

  const closing = lines.lineSpan(close);
  const inner = { start: lines.lineSpan(open + 1).start, end: closing.start };
  const span = { start: opening.start, end: closing.end };
  const frontMatter: FrontMatter = { kind: 'FrontMatter', ...span, inner, fields: undefined };
  const findings = readFields(lines, frontMatter, opening);
  if (open > 1 && frontMatter.fields)
    findings.push(notAtTop(lines, frontMatter, hasHeading ? lines.lineSpan(first) : undefined));
  return { tree: file(close + 1, frontMatter), findings };
}

function isFilled(line: string): boolean {
  return line.trim() !== '';
}

function readFields(lines: LineIndex, frontMatter: FrontMatter, opening: Span): Finding[] {
  const yaml = readYaml(lines, frontMatter.inner);
  if (yaml.problem) return [yaml.problem];
  const [root, second] = yaml.documents;
  if (root?.kind === 'Map' && !second) {
    frontMatter.fields = root.fields;
    return [];
  }
  const isEmpty = root?.kind === 'Scalar' && root.value === null;
  const kind = root?.kind === 'List' ? 'a list' : 'text';
  const found = second ? 'two YAML documents' : isEmpty ? 'nothing' : kind;
  const message = `Expected front matter of \`key: value\` lines, found ${found}. Write one field a line, with a space after each colon.`;
  const at = isEmpty || second || !root ? opening : root;
  return [finding('aegis-front-matter-not-map', at, message, buildFieldsFix(lines, frontMatter))];
}

const FIELD_START = /^(?:- +)?([\w-]+): ?/gm;

/** Builds a fix that rewrites `key:value` and `- key: value` lines as fields, or adds a field to empty front matter. */
function buildFieldsFix({ text }: LineIndex, { inner }: FrontMatter): SpanFix | undefined {
  const typed = text.slice(inner.start, inner.end);
  if (typed.trim() === '') return insertFix('Add a first field', 'guess', inner.start, 'references: []\n');
  const corrected = typed.replace(FIELD_START, '$1: ');
  if (readYaml(new LineIndex(corrected), { start: 0, end: corrected.length }).problem) return undefined;
  const edits = Array.from(typed.matchAll(FIELD_START), ({ 0: start, 1: key, index }) => ({
    start: inner.start + index,
    end: inner.start + index + start.length,
    text: `${key}: `,
  })).filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  return edits.length > 0 ? { title: 'Write each field as `key: value`', safe: false, edits } : undefined;
}

function notAtTop(lines: LineIndex, frontMatter: FrontMatter, heading: Span | undefined): Finding {
  const above = { start: lines.lineSpan(1).start, end: frontMatter.start };
  const edits = [{ ...above, text: '' }];
  const { end } = frontMatter;
  if (heading) edits.push({ start: end, end, text: `\n\n${lines.text.slice(heading.start, heading.end)}` });
  const message = `Expected the front matter on the first line, found ${heading ? 'a heading' : 'blank lines'} above it. It is read here as usual, but most Markdown tools will take it for text.`;
  const fix = { title: 'Move the front matter to the top', safe: true, edits };
  return finding('aegis-heading-first', heading ?? lines.lineSpan(1), message, fix);
}
