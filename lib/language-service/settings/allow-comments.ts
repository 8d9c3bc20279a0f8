import { findAllowScope, listAllowComments } from '../../alp/syntax/allow-comments';
import { getSourceFile, listDiagnostics, type Snapshot } from '../../analysis';
import { type Position, touches } from '../../core';
import { canAllow, listAdjustableCodes } from '../../settings';
import type { CompletionList, Hover } from '../types';
import { codeItem, hoverCode } from './codes';

function findCommentAt(snapshot: Snapshot, file: string, at: Position) {
  const source = getSourceFile(snapshot, file);
  if (!source) return undefined;
  const offset = source.lines.offset(at);
  const comment = listAllowComments(source.tree).find(({ list }) => touches(list, offset));
  return comment && { ...source, offset, comment, word: comment.words.find((word) => touches(word, offset)) };
}

/** Offers the codes for an `// allow:` comment, first those of the problems that it would silence. */
export function completeAllowComment(
  snapshot: Snapshot,
  file: string,
  at: Position,
): CompletionList | undefined {
  const found = findCommentAt(snapshot, file, at);
  if (!found) return undefined;
  const { tree, lines, offset, comment, word } = found;
  const scope = findAllowScope(tree, lines, comment);
  const present = listDiagnostics(snapshot, file).filter((problem) => touches(scope, lines.offset(problem)));
  const listed = new Set(comment.words.filter((other) => other !== word).map(({ text }) => text));
  const codes = [...new Set([...present.map(({ code }) => code), ...listAdjustableCodes()])].filter(
    (code) => canAllow(code) && !listed.has(code) && !code.startsWith('aegis-'),
  );
  const space = !word && /[:,]/.test(lines.text.charAt(offset - 1)) ? ' ' : '';
  const items = codes.map((code) => ({ ...codeItem(code), insertText: space + code }));
  return { items, range: lines.range(word ?? { start: offset, end: offset }), isIncomplete: false };
}

export function hoverAllowComment(
  snapshot: Snapshot,
  file: string,
  at: Position,
  site: string,
): Hover | undefined {
  const found = findCommentAt(snapshot, file, at);
  return found?.word && hoverCode(found.word.text, found.lines.range(found.word), site);
}
