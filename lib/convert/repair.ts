import { checkAegis } from '../aegis/check';
import type { AegisRecord, AegisTree } from '../aegis/model';
import { buildRecord, getRecordSource } from '../aegis/record';
import { wholeTexts } from '../aegis/rules/whole-texts';
import { parseMarkdown } from '../aegis/syntax/parse';
import { applyTextEdits, type Finding, LineIndex, quote, type Span, type SpanFix } from '../core';

/** How a record's front matter was read despite its mistakes. */
export interface Repair {
  text: string;
  notes: string[];
  /** The lines that were taken out, so that the others can be read. */
  unread: string[];
}

/** Each mistake costs another reading of the file. */
const MAX_MISTAKES = 20;
const REPAIRABLE = new Set<Finding['code']>([
  'aegis-invalid-yaml',
  'aegis-lookalike-character',
  'aegis-unclosed-front-matter',
  'aegis-front-matter-not-map',
]);

/** Reads a tree as its writers meant it, so that references find the repaired records too. No file is changed. */
export function repairTree(tree: AegisTree): { tree: AegisTree; repairs: Map<string, Repair> } {
  const repairs = new Map(tree.records.map((record) => [record.path, repairRecord(tree.folder, record)]));
  const files = Object.fromEntries(
    Array.from(tree.files, ([path, { content, lines }]) => {
      const text = repairs.get(path)?.text ?? lines.text;
      return [path, text === lines.text ? content : text];
    }),
  );
  return { tree: checkAegis({ files }, [tree]).trees[0] ?? tree, repairs };
}

/** Applies the checker's own fixes, and takes out each field that has none. */
function repairRecord(folder: string, record: AegisRecord): Repair {
  let { lines } = record;
  const [notes, unread]: [string[], string[]] = [[], []];
  let cause: string | undefined;
  // A mistake above a guessed `---` suggests that the guess took in some of the text.
  let isEndGuessed = false;
  for (let round = 0; round <= MAX_MISTAKES && record.syntax.end > 0; round++) {
    const { tree, findings } = parseMarkdown(lines);
    const { frontMatter } = tree;
    const mistake = findings.find(({ code }) => code !== 'aegis-heading-first');
    if (!mistake) {
      const cuts = wholeTexts(buildRecord(folder, record.path, record.kind, lines, tree));
      for (const cut of cuts)
        notes.push(
          `YAML takes a \`#\` for the start of a comment, but ${quote(lines.text.slice(cut.start, cut.end))} is kept whole.`,
        );
      const edits = cuts.flatMap(({ fixes }) => fixes?.[0]?.edits ?? []);
      return { text: rewrite(lines, edits), notes, unread };
    }

    const { line } = lines.position(mistake.start);
    const place = `Line ${line}: ${mistake.message}`;
    cause ??= place;
    const isBlank = frontMatter && !lines.text.slice(frontMatter.inner.start, frontMatter.inner.end).trim();
    if (!REPAIRABLE.has(mistake.code) || isBlank || isEndGuessed) break;
    isEndGuessed = mistake.code === 'aegis-unclosed-front-matter';
    const [fix] = mistake.fixes ?? [];
    if (fix) {
      const { start, end } = lines.lineSpan(line);
      notes.push(
        `${place} ${quote(lines.text.slice(start, end))} is read as if the fix “${fix.title}” were applied.`,
      );
      lines = new LineIndex(rewrite(lines, fix.edits));
    } else if (frontMatter && mistake.code === 'aegis-invalid-yaml' && !holdsProse(record)) {
      const span = findField(lines, mistake.start, frontMatter.inner);
      notes.push(`${place} That field is kept as a comment, and the others are read.`);
      unread.push(lines.text.slice(span.start, span.end));
      lines = new LineIndex(rewrite(lines, [{ ...span, text: '' }]));
    } else break;
  }
  const failure = `The front matter cannot be read, so it stays in the text as it is. ${cause}`;
  return { text: record.lines.text, notes: cause ? [failure] : [], unread: [] };
}

/** Front matter that lacks its `---` runs on to a rule in the text, whose paragraphs must not become comments. */
function holdsProse(record: AegisRecord): boolean {
  const inner = record.syntax.frontMatter?.inner;
  return !!inner && /^##|\n[ \t\r]*\n(?![\w-]+:\s|# |\s|$)/m.test(getRecordSource(record, inner));
}

/** Removed lines are left blank, so that later notes give the line numbers of the file. */
function rewrite({ text }: LineIndex, edits: SpanFix['edits']): string {
  const padded = edits.flatMap((edit) => {
    if (!('start' in edit)) return [];
    return { ...edit, text: edit.text || text.slice(edit.start, edit.end).replace(/[^\n]/g, '') };
  });
  return applyTextEdits(text, padded);
}

/** Finds the unindented line at or above an offset, with the lines that continue it. */
function findField(lines: LineIndex, offset: number, within: Span): Span {
  const continues = (line: number): boolean => {
    const { start } = lines.lineSpan(line);
    return start > within.start && start < within.end && /[\s-]/.test(lines.text.charAt(start));
  };
  let first = lines.position(offset).line;
  let last = first;
  while (continues(first)) first--;
  while (continues(last + 1)) last++;
  return { start: lines.lineSpan(first).start, end: lines.lineSpan(last).end };
}
