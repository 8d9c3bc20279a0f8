import { type Finding, finding, insertFix, LineIndex, replaceFix, type Span, type SpanFix } from '../../core';
import { describeCharacter, ODD_BLANK } from './lookalikes';
import { DELIMITER, HEADING, outline } from './outline';
import type { Field, FrontMatter, MarkdownFile } from './tree';
import { readYaml } from './yaml';
import { checkLookalikes } from './yaml-lookalikes';

export interface ParsedMarkdown {
  tree: MarkdownFile;
  /** Problems in the front matter. Missing front matter is left for the caller to report. */
  findings: Finding[];
}

const YAML_LINE = /^([\w-]+:(\s|$)|\s+\S|- )/;
/** A line that only looks like `---`: a word processor makes a long dash of it, or an odd blank stands beside it. */
const LIKE_DELIMITER = new RegExp(
  String.raw`^${ODD_BLANK}*(?:---|-{0,2}[–—][-–—]{0,2})(?:[ \t]|${ODD_BLANK})*$`,
  'u',
);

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
  if (!DELIMITER.test(getLineText(open))) {
    const isMeant =
      LIKE_DELIMITER.test(getLineText(open)) && YAML_LINE.test(getLineText(firstFrom(open + 1, isFilled)));
    return { tree: file(1), findings: isMeant ? [falseDelimiter(lines, open)] : [] };
  }

  const opening = lines.lineSpan(open);
  const close = firstFrom(open + 1, (line) => LIKE_DELIMITER.test(line));
  if (close > lineCount) {
    const { end } = lines.lineSpan(firstFrom(open + 1, (line) => !YAML_LINE.test(line)) - 1);
    const message =
      'Expected a `---` line to close the front matter that opens here, found the end of the file. Add it after the last field.';
    const fix = insertFix('Close the front matter', 'guess', end, '\n---');
    return { tree: file(1), findings: [finding('aegis-unclosed-front-matter', opening, message, fix)] };
  }

  if (!DELIMITER.test(getLineText(close))) return { tree: file(1), findings: [falseDelimiter(lines, close)] };

  const closing = lines.lineSpan(close);
  const inner = { start: lines.lineSpan(open + 1).start, end: closing.start };
  const span = { start: opening.start, end: closing.end };
  const { fields, problem } = readFields(lines, inner, opening);
  const frontMatter: FrontMatter = { kind: 'FrontMatter', ...span, inner, fields };
  const found = checkLookalikes(
    lines,
    inner,
    problem,
    (other, whole) => readFields(other, whole, whole).problem,
  );
  const findings = found ? [found] : [];
  if (open > 1 && frontMatter.fields)
    findings.push(notAtTop(lines, frontMatter, hasHeading ? lines.lineSpan(first) : undefined));
  return { tree: file(close + 1, frontMatter), findings };
}

function isFilled(line: string): boolean {
  return line.trim() !== '';
}

function falseDelimiter(lines: LineIndex, line: number): Finding {
  const at = lines.lineSpan(line);
  const [character = ''] = lines.text.slice(at.start, at.end).replace(/[- \t]/g, '');
  const message = `Expected three hyphens alone on this line of the front matter, found ${describeCharacter(character)}. Type \`---\` again.`;
  return finding('aegis-invalid-yaml', at, message, replaceFix('Write `---`', 'guess', at, '---'));
}

function readFields(lines: LineIndex, inner: Span, opening: Span): { fields?: Field[]; problem?: Finding } {
  const yaml = readYaml(lines, inner);
  if (yaml.problem) return yaml;
  const [root, second] = yaml.documents;
  if (root?.kind === 'Map' && !second) return { fields: root.fields };
  const isEmpty = root?.kind === 'Scalar' && root.value === null;
  const kind = root?.kind === 'List' ? 'a list' : 'text';
  const found = second ? 'two YAML documents' : isEmpty ? 'nothing' : kind;
  const message = `Expected front matter of \`key: value\` lines, found ${found}. Write one field a line, with a space after each colon.`;
  const at = isEmpty || second || !root ? opening : root;
  return { problem: finding('aegis-front-matter-not-map', at, message, buildFieldsFix(lines, inner)) };
}

const FIELD_START = /^(?:- +)?([\w-]+): ?/gm;

/** Builds a fix that rewrites `key:value` and `- key: value` lines as fields, or adds a field to empty front matter. */
function buildFieldsFix({ text }: LineIndex, inner: Span): SpanFix | undefined {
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
