import { analyze } from '../../lib/analysis/analyze';
import { type CheckedBlock, type CodeBlock, checkExamples } from '../../lib/examples';

/** Checks the examples of one of this site's pages, each as a whole tree. A mistake in their options stops the build. */
export function checkFences(fences: readonly CodeBlock[]): (CheckedBlock | undefined)[] {
  const blocks = checkExamples(fences, { analyze, defaults: { complete: true }, rejectUnknownWords: true });
  const fault = blocks
    .flatMap((block) => block?.problems ?? [])
    .find(({ code }) => code === 'invalid-example-option');
  if (fault) throw new Error(fault.message);
  return blocks;
}
