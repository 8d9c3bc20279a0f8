import { isCachedCopy } from '../../alp/project/project';
import { findLineNode, listAllowComments } from '../../alp/syntax/allow-comments';
import { buildUnparsedTest } from '../../alp/syntax/unparsed';
import type { Snapshot } from '../../analysis';
import {
  type Diagnostic,
  type Fix,
  isCode,
  isParseError,
  memoized,
  partitionPoint,
  quote,
  toTextEdit,
} from '../../core';
import { canAllow } from '../../settings';

const getParseErrors = memoized((all: Diagnostic[]) => all.filter(({ code }) => isParseError(code)));

/** Builds the fix that silences a problem. Its comment has a line of its own, as ALP's official parser needs. */
export function buildAllowFix({ analysis, settings }: Snapshot, problem: Diagnostic): Fix | undefined {
  const { file, code } = problem;
  const source = analysis.model.files.get(file);
  if (!source || source.isUnread || settings.ignoreSettings || !canAllow(code) || isCachedCopy(file))
    return undefined;
  const { tree, lines } = source;
  const offset = lines.offset(problem);
  // Where the syntax tree is a guess, so are the problem and the comment's place.
  const errors = getParseErrors(analysis.diagnostics).filter((error) => error.file === file);
  const spans = errors.map((error) => ({ code: error.code, start: lines.offset(error) }));
  if (buildUnparsedTest(tree, spans)(offset)) return undefined;
  const node = findLineNode(tree, lines, offset);
  const line = node ? lines.position(node.start).line : problem.line;
  const { start, end } = lines.lineSpan(line);

  const comments = listAllowComments(tree);
  const above = comments[partitionPoint(comments.length, (at) => (comments[at]?.start ?? 0) < start) - 1];
  const last =
    above?.isAlone && lines.position(above.start).line === line - 1 ? above.words.at(-1) : undefined;
  const [indent = ''] = /^[ \t]*/.exec(lines.text.slice(start, end)) ?? [];
  const edit =
    last && isCode(last.text)
      ? { start: last.end, end: last.end, text: `, ${code}` }
      : { start, end: start, text: `${indent}// allow: ${code}\n` };
  const title = `Allow ${quote(code)} ${node?.kind === 'Block' ? 'in this block' : 'here'}`;
  return { title, safe: false, edits: [toTextEdit(file, lines, edit)] };
}

export function isAllowFix({ title }: { title: string }): boolean {
  return title.startsWith('Allow `');
}
