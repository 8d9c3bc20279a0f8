import {
  applyTextEdits,
  BOM,
  type Diagnostic,
  isParseError,
  LineIndex,
  type Span,
  type TextEdit,
  toDiagnostics,
  tooManyPartsFinding,
  toTextEdit,
  withinBudget,
} from '../../core';
import { CORE_TYPES } from '../schema/core-types';
import { isBlank } from '../syntax/characters';
import { parseFile } from '../syntax/parse';
import { type Document, isScalar, keySpan, nameSpan } from '../syntax/tree';
import { type AnyNode, getChildNodes } from '../syntax/walk';
import { type Survey, surveyFile } from './survey';

export interface FormatResult {
  /** The formatted text, or the given text when there are `errors`. */
  text: string;
  /** The changes, each as narrow as it can be, in source order. */
  edits: TextEdit[];
  /** The syntax errors for which the text was left alone. */
  errors: Diagnostic[];
}

/** Tidies the whitespace of one file, and changes nothing else. A file with syntax errors comes back as it is. */
export function format(text: string): string {
  return tryFormat(text).text;
}

/** Like `format`, but also returns the edits, or the errors that prevented them. Both carry `file` as their path. */
export function tryFormat(text: string, file = ''): FormatResult {
  const refuse = (): FormatResult => ({
    text,
    edits: [],
    errors: toDiagnostics(file, [tooManyPartsFinding()], 'default', () => new LineIndex('')),
  });
  return withinBudget(() => formatFile(text, file), refuse);
}

function formatFile(text: string, file: string): FormatResult {
  const parsed = parseFile(text);
  const survey = surveyFile(parsed);
  const lines = new LineIndex(text);
  const errors = toDiagnostics(
    file,
    survey.findings.filter(({ code }) => isParseError(code)),
    'default',
    () => lines,
  );
  if (errors.length > 0) return { text, edits: [], errors };

  const { gaps, texts } = findGapsAndTexts(parsed.tree, survey);
  const edits = [...gaps, ...tidyLines(lines, texts)]
    .sort((a, b) => a.start - b.start)
    .map((edit) => toTextEdit(file, lines, edit));
  return { text: applyTextEdits(text, edits), edits, errors };
}

/** Finds the edits that leave one space after each colon and no tab between tokens, and the spans of multi-line text, in source order. */
function findGapsAndTexts(
  tree: Document,
  { typedAsText, known }: Survey,
): { gaps: TextEdit<Span>[]; texts: Span[] } {
  const { source } = tree;
  const gaps: TextEdit<Span>[] = [];
  const texts: Span[] = [];
  const isOneLine = ({ start, end }: Span): boolean => !source.slice(start, end).includes('\n');

  // ALP's official parser rejects a tab anywhere.
  function replaceTabsBefore({ start: end }: Span): void {
    let start = end;
    while (isBlank(source.charCodeAt(start - 1)) && !(start === 1 && source.startsWith(BOM))) start--;
    const typed = source.slice(start, end);
    if (!typed.includes('\t')) return;
    const startsLine = /^\uFEFF?$|\n/.test(source.charAt(start - 1));
    if (!startsLine) gaps.push({ start, end, text: ' ' });
    // Near multi-line text, the width of a tab can decide whether a line is a comment or text.
    else if (texts.length === 0) gaps.push({ start, end, text: typed.replaceAll('\t', '  ') });
  }

  function spaceAfter(name: Span, value: Span | null): void {
    if (!value || source.charAt(name.end) !== ':') return;
    const gap = { start: name.end + 1, end: value.start };
    const typed = source.slice(gap.start, gap.end);
    if (typed === ' ' || !isOneLine(gap)) return;
    gaps.push(typed.startsWith(' ') ? { ...gap, start: gap.start + 1, text: '' } : { ...gap, text: ' ' });
  }

  function visit(node: AnyNode, isKnown: boolean): void {
    if (node.kind === 'Multiline') texts.push(node);
    if (isScalar(node)) return;
    if (node.kind === 'Block' && node.inlineId) replaceTabsBefore(node.inlineId);
    if (node.kind === 'ListItem' && node.value && isOneLine(node)) replaceTabsBefore(node.value);
    // `- login:   works` and `name: [a,  b]` may be text, in which every space counts.
    const ambiguous = node.kind === 'ListItem' && node.value?.kind === 'Map' ? node.value : node;
    const mayBeText = ambiguous !== node || node.kind === 'InlineList';
    if (typedAsText.has(node.start) || (!isKnown && mayBeText && isOneLine(ambiguous))) return;
    if (node.kind === 'Property') spaceAfter(keySpan(node), node.value);
    if (node.kind === 'Directive') spaceAfter(nameSpan(node), node.value);
    if (node.kind === 'Directive' && node.value && source.charAt(nameSpan(node).end) !== ':')
      replaceTabsBefore(node.value);
    const holdsFields = node.kind === 'Block' && !CORE_TYPES.get(node.type)?.items;
    for (const child of getChildNodes(node)) visit(child, holdsFields ? known.has(node) : isKnown);
  }

  visit(tree, false);
  for (const comment of tree.trivia) if (comment.kind === 'Comment') replaceTabsBefore(comment);
  return { gaps, texts };
}

/** Removes trailing whitespace and collapses runs of blank lines. Blank lines inside multi-line text are kept. */
function tidyLines(lines: LineIndex, texts: readonly Span[]): TextEdit<Span>[] {
  const { text } = lines;
  const edits: TextEdit<Span>[] = [];
  const remove = (start: number, end: number): void => {
    if (start < end) edits.push({ start, end, text: '' });
  };
  let blanks: Span[] = [];
  let isFirst = true;
  let nextText = 0;
  for (let line = 1; line <= lines.lineCount; line++) {
    const span = lines.lineSpan(line);
    let end = span.end;
    while (end > span.start && isBlank(text.charCodeAt(end - 1))) end--;
    if (end === span.start) {
      blanks.push(span);
      continue;
    }
    while ((texts[nextText]?.end ?? Infinity) <= span.start) nextText++;
    const isText = (texts[nextText]?.start ?? Infinity) < span.start;
    // At the very start, a zero-width space would turn into a byte order mark.
    const kept = isText ? blanks.length : isFirst && !text.startsWith(BOM, span.start) ? 0 : 1;
    for (const blank of blanks.slice(0, kept)) remove(blank.start, blank.end);
    remove(blanks[kept]?.start ?? span.start, span.start);
    if (line === lines.lineCount) edits.push({ start: end, end: span.end, text: '\n' });
    else remove(end, span.end);
    blanks = [];
    isFirst = false;
  }
  remove(blanks[0]?.start ?? text.length, text.length);
  return edits;
}
