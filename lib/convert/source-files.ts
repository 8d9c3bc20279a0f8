import type { Format } from '../aegis/layout';
import type { AegisFile, AegisRecord } from '../aegis/model';
import { getMarkdownChildren, type MarkdownNode } from '../aegis/syntax/tree';
import { baseName, decodeUtf8 } from '../core';
import { toLines, UNWRITABLE } from './alp-text';

const FORMAT_NAMES: Partial<Record<Format, string>> = {
  markdown: 'notes, plans and templates',
  diagram: 'diagrams',
  yaml: 'YAML files',
  json: 'JSON files',
};

/** Says why a file is not converted, if it is not. */
export function explainLeftOut({ record, role, syntax, lines }: AegisFile): string | undefined {
  if (!record)
    return `Only records are converted, so ${FORMAT_NAMES[role.format] ?? 'other files'} stay where they are.`;
  if (!syntax) return 'The record is binary, in UTF-16 or too large, so it cannot be read.';
  return toLines(lines.text).length === 0 ? 'The record is empty.' : undefined;
}

/** Such a file only makes Git keep an empty folder. */
export function isFolderKeeper(path: string): boolean {
  return /^\.(git)?keep$/.test(baseName(path));
}

/** Lists what happens to a record's text because of how the file is written. */
export function listTextChanges({ content }: AegisFile, { syntax, lines }: AegisRecord): string[] {
  const changes: [boolean, string][] = [
    [
      typeof content !== 'string' && decodeUtf8(content) === undefined,
      'The file is not UTF-8, so each byte that cannot be read became U+FFFD.',
    ],
    [
      [lines.text, ...listScalars(syntax.frontMatter)].some((text) => text.search(UNWRITABLE) !== -1),
      'ALP cannot hold control characters, so each became U+FFFD.',
    ],
    [
      /\S {2}[\r\n]/.test(lines.text),
      'ALP keeps no spaces at the end of a line, so two of them no longer mark a line break in Markdown.',
    ],
  ];
  return changes.flatMap(([applies, message]) => (applies ? message : []));
}

/** An escape in YAML can give a character that the file itself does not hold. */
function listScalars(node: MarkdownNode | undefined): string[] {
  if (!node) return [];
  return node.kind === 'Scalar' ? [node.value ?? ''] : getMarkdownChildren(node).flatMap(listScalars);
}
