import type { Model, SourceFile } from '../alp/model';
import { type AllowComment, findAllowScope, listAllowComments } from '../alp/syntax/allow-comments';
import { buildUnparsedTest } from '../alp/syntax/unparsed';
import {
  type Code,
  cached,
  changeFix,
  didYouMean,
  type Finding,
  finding,
  isAdjustable,
  isCode,
  isPortableCode,
  memoized,
  nearest,
  partitionPoint,
  quote,
  replaceFix,
  type SpanFix,
} from '../core';
import { listAdjustableCodes } from './keys';

export function canAllow(code: Code): boolean {
  return isAdjustable(code) && code !== 'unused-allow';
}

/** Drops the findings that a file's `// allow:` comments silence, and adds one for each code there that silences none. */
export function applyAllowComments(
  model: Model,
  file: SourceFile,
  findings: readonly Finding[],
  isPortableChecked: boolean,
): readonly Finding[] {
  const byCode = new Map<string, Finding[]>();
  for (const found of findings.toSorted((a, b) => a.start - b.start))
    if (!found.isLatent && canAllow(found.code)) cached(byCode, found.code, () => []).push(found);
  // The checks see too little of text that does not parse, or that `!if` removes, to say that it has no problem.
  const isUnparsed = buildUnparsedTest(file.tree, findings);
  const removed = groupRemoved(model).get(file.path) ?? [];

  const silenced = new Set<Finding>();
  /** For each code, how many of its findings are behind us. Scopes start in order, so none is visited twice. */
  const passed = new Map<string, number>();
  const unused = listAllowComments(file.tree).flatMap((comment) => {
    const scope = findAllowScope(file.tree, file.lines, comment);
    const next = removed[partitionPoint(removed.length, (at) => (removed[at]?.end ?? 0) < comment.start)];
    const isChecked = (code: Code): boolean =>
      !isUnparsed(scope.end) &&
      (next?.start ?? Infinity) > scope.end &&
      (isPortableChecked || !isPortableCode(code));
    const idle = comment.words.filter(({ text }) => {
      const sorted = byCode.get(text) ?? [];
      const [from, to] = [countBefore(sorted, scope.start), countBefore(sorted, scope.end + 1)];
      const done = passed.get(text) ?? 0;
      for (const found of sorted.slice(Math.max(from, done), to)) silenced.add(found);
      passed.set(text, Math.max(done, to));
      return from === to && !(isCode(text) && canAllow(text) && !isChecked(text));
    });
    return reportUnused(file, comment, idle);
  });
  // A silenced mistake still makes the fixes in its ambiguous text unsafe.
  const kept = findings.flatMap((found): Finding[] =>
    !silenced.has(found) ? [found] : found.ambiguous ? [{ ...found, isLatent: true }] : [],
  );
  return [...kept, ...unused];
}

const groupRemoved = memoized(({ removed }: Model) => {
  const byFile = new Map<string, Model['removed'][number][]>();
  for (const block of removed) cached(byFile, block.file, () => []).push(block);
  return byFile;
});

function countBefore(sorted: readonly Finding[], offset: number): number {
  return partitionPoint(sorted.length, (at) => (sorted[at]?.start ?? 0) < offset);
}

function reportUnused(file: SourceFile, comment: AllowComment, idle: AllowComment['words']): Finding[] {
  const { words } = comment;
  if (
    words.length === 0 ||
    (words.length > 1 && !words.some(({ text }) => isCode(text) || text.includes('-')))
  ) {
    const message =
      'Expected codes after `allow:`, as in `// allow: unknown-field`. If this is prose, reword its start.';
    return [finding('unused-allow', comment, message)];
  }
  return idle.map((word) => ({
    ...finding('unused-allow', word, ''),
    complete(found) {
      const { text } = word;
      const removal = buildRemoval(file, comment, word);
      if (isCode(text)) {
        const message = canAllow(text)
          ? `There is no ${quote(text)} here to silence. Remove the code, or move the comment to the line above the problem.`
          : `${quote(text)} cannot be silenced. Fix the problem, and remove the code.`;
        return { ...found, message, fixes: [removal] };
      }
      const meant = nearest(text, listAdjustableCodes().filter(canAllow));
      const otherwise =
        text.includes('-') || word === words[0]
          ? 'Each problem shows its code.'
          : 'To give a reason, write `--` before it.';
      const advice = didYouMean(meant, otherwise);
      const fixes = meant ? [changeFix(word, meant), removal] : [removal];
      return { ...found, message: `Expected the code of a problem, found ${quote(text)}. ${advice}`, fixes };
    },
  }));
}

/** This is a guess, since another `env` or time may bring the problem back. */
function buildRemoval(
  { lines }: SourceFile,
  comment: AllowComment,
  word: AllowComment['words'][number],
): SpanFix {
  const index = comment.words.indexOf(word);
  const [before, after] = [comment.words[index - 1], comment.words[index + 1]];
  const title = `Remove ${quote(word.text)}`;
  if (after) return replaceFix(title, 'guess', { start: word.start, end: after.start }, '');
  if (before) return replaceFix(title, 'guess', { start: before.end, end: word.end }, '');
  const { line } = lines.position(comment.start);
  const own = lines.lineSpan(line);
  const start = own.start + lines.text.slice(own.start, comment.start).trimEnd().length;
  const end = comment.isAlone ? lines.lineSpan(line + 1).start : own.end;
  return replaceFix('Remove the comment', 'guess', { start, end }, '');
}
