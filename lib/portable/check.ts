import type { Model } from '../alp/model';
import { buildUnparsedTest } from '../alp/syntax/unparsed';
import { type Finding, isError, PARTS, spend } from '../core';
import { findGaps } from './find-gaps';
import type { Gap } from './gap';
import { judgeFile } from './verdict';

/** Gives the `portable-` findings of a loaded file. `others` are the file's other findings. */
export function checkPortable(model: Model, path: string, others: readonly Finding[]): Finding[] {
  const file = model.files.get(path);
  if (!file || file.isUnread || judgeFile(file) === 'accepts') return [];
  // One mistake gives one error, and a block that does not parse is only a guess.
  const errors = others.filter(({ code, isLatent }) => !isLatent && isError(code, 'default'));
  const places = new Set(errors.map(({ start }) => start));
  const isUnparsed = buildUnparsedTest(file.tree, errors);
  return findGaps(file)
    .filter(({ start }) => !places.has(start) && !isUnparsed(start))
    .map((found) => toFinding(model, found));
}

function toFinding(model: Model, { code, start, end, problem, remedy }: Gap): Finding {
  const complete = (found: Finding): Finding => {
    spend(PARTS.problem);
    const fix = remedy?.(model) ?? 'There is no portable form that means the same.';
    if (typeof fix === 'string') return { ...found, message: `${problem} ${fix}` };
    const caution = fix.safe
      ? ''
      : ' That is not done by Fix all, as an expression or other text may depend on it.';
    return { ...found, message: `${problem} ${fix.title}.${caution}`, fixes: [fix] };
  };
  return { code, start, end, message: problem, complete };
}
