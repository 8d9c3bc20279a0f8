import { isCachedCopy } from '../alp/project/project';
import { cached, count, type Diagnostic, decodeUtf8, getOwn } from '../core';
import { findAutomaticFix } from '../language-service/fixes';
import type { Fixed } from './fix-files';
import { EXIT_USAGE, fail, note } from './main';
import { countByCode } from './problem-report';

/** Tells what one run of `--fix` changed, and why it left each of the other problems. */
export class FixReport {
  #problems = 0;
  #files = 0;
  readonly #leftByReason = new Map<string, Diagnostic[]>();
  readonly #failures = new Set<string>();

  /** `left` are the problems that remain in the target, and `shown` those of them that the user sees. */
  add(fixed: Fixed, left: readonly Diagnostic[], shown: readonly Diagnostic[]): void {
    this.#problems += fixed.problems;
    this.#files += fixed.files;
    const obstacles = new Map<string, { reason?: string }>();
    const getObstacle = (file: string) =>
      cached(obstacles, file, () => ({ reason: findObstacle(fixed, file) })).reason;
    for (const problem of shown)
      cached(this.#leftByReason, explainLeft(problem, getObstacle), () => []).push(problem);
    for (const { file } of left.flatMap((problem) => findAutomaticFix(problem)?.edits ?? [])) {
      const reason = fixed.unwritable.get(file);
      if (reason) this.#failures.add(`error: ${fixed.target.show(file)} could not be written: ${reason}.`);
    }
  }

  finish(quiet = false): void {
    for (const failure of this.#failures) note(failure);
    if (this.#failures.size > 0) fail(EXIT_USAGE);
    if (!quiet || this.#files > 0)
      note(`Fixed ${count(this.#problems, 'problem')} in ${count(this.#files, 'file')}.`);
    for (const [reason, problems] of [...this.#leftByReason].sort(([, a], [, b]) => b.length - a.length)) {
      note(`Left ${count(problems.length, 'problem')} ${reason}`);
      note(
        `  ${countByCode(problems)
          .map(({ code, amount }) => `${code} (${amount})`)
          .join(', ')}`,
      );
    }
  }
}

/** Gives the words that follow "Left 2 problems". */
function explainLeft(problem: Diagnostic, getObstacle: (file: string) => string | undefined): string {
  const { file, fixes = [] } = problem;
  if (fixes.length === 0) return 'with no automatic fix.';
  if (isCachedCopy(file)) return 'in a cached copy of another project. Fix the original.';
  if (!fixes.some(({ safe }) => safe))
    return 'whose fix is a guess, and could change the meaning. Choose it in an editor.';
  const fix = findAutomaticFix(problem);
  if (!fix) return 'whose fix creates, moves or deletes a file. Choose it in an editor.';
  for (const edit of fix.edits) {
    const obstacle = getObstacle(edit.file);
    if (obstacle) return `whose fix changes a file ${obstacle}`;
  }
  return 'whose fix is still to be applied: a file changed meanwhile, or there were too many. Run --fix again.';
}

/** Says why a file was not rewritten, in words that follow "a file". */
function findObstacle({ target, unwritable }: Fixed, file: string): string | undefined {
  if (unwritable.has(file)) return 'that could not be written.';
  if (target.isIgnored?.(file)) return 'that .alpignore hides.';
  if (!target.covers(file) || !target.mayRewrite(file))
    return target.root === undefined
      ? 'that is not an .alp file, or links to another kind of file.'
      : 'outside the paths given. Run --fix on the whole project or workspace.';
  const bytes = getOwn(target.files, file);
  if (!bytes) return 'that was not read.';
  return decodeUtf8(bytes) === undefined ? 'that is not UTF-8. Save it as UTF-8 first.' : undefined;
}
