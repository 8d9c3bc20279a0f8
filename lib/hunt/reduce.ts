import { parseFile } from '../alp/syntax/parse';
import {
  type Comparer,
  compareOutcome,
  createDisagreementShrinker,
  listErrors,
  type Repro,
} from '../compliance';
import type { Code, Diagnostic } from '../core';
import { SIMPLIFICATIONS } from './simplifications';
import { findTraits, includesAll, QUOTES } from './traits';

/** The name of every sample's only file. */
export const SAMPLE_PATH = 'a.alp';

export interface Example extends Repro {
  text: string;
}

/** The most candidates that one stage tests. Only a fault that needs a large input reaches it. */
const MAX_CHECKS = 150;
/** What any file gets as it loses fields and objects, or as its fields move to a plain type. */
const HARMLESS_CODES: readonly Code[] = ['missing-fields', 'unknown-field', 'dangling-reference'];

/**
 * Shrinks an example while a disagreement of its cause remains: first by lines, and then within them. It yields each
 * improvement, so that a caller who is stopped early has the best so far.
 */
export async function* reduceExample(start: Example, comparer: Comparer): AsyncGenerator<Example> {
  let best = start;
  for (let before: Example | undefined; before?.text !== best.text; ) {
    before = best;
    for (const stage of [removeLines, simplify]) {
      for await (best of stage(best, comparer)) yield best;
    }
  }
}

/** The codes of our errors and warnings. A step adds none, since a parser may well refuse what we only tolerate. */
export function listProblems({ diagnostics }: { diagnostics: readonly Diagnostic[] }): Code[] {
  const problems = diagnostics.filter(
    ({ severity, code }) =>
      severity === 'error' || (severity === 'warning' && !HARMLESS_CODES.includes(code)),
  );
  return [...new Set(problems.map(({ code }) => code))];
}

async function* removeLines(start: Example, comparer: Comparer): AsyncGenerator<Example> {
  const whole = { [SAMPLE_PATH]: start.text };
  const problems = listProblems(comparer.analyze(whole));
  const traits = [...findTraits(start.text).unusual, QUOTES];
  const shrinker = createDisagreementShrinker(
    whole,
    start,
    comparer,
    'cause',
    (files, analysis) =>
      // A parser may refuse an empty file in the same words, for another reason.
      /\S/.test(files[SAMPLE_PATH] ?? '') &&
      includesAll(problems, listProblems(analysis)) &&
      includesAll(traits, findTraits(files[SAMPLE_PATH] ?? '').unusual),
  );
  for (let checks = 0; checks < MAX_CHECKS; checks++) {
    const { stage } = await shrinker.advance(() => false);
    const { files, found } = shrinker.result();
    if (found !== start) yield { ...found, text: files[SAMPLE_PATH] ?? '' };
    if (!stage) return;
  }
}

async function* simplify(start: Example, comparer: Comparer): AsyncGenerator<Example> {
  let { text } = start;
  let analysis = comparer.analyze({ [SAMPLE_PATH]: text });
  let checks = 0;
  const isInvalid = listErrors(analysis).length > 0;
  const test = async (candidate: string): Promise<Example | undefined> => {
    const files = { [SAMPLE_PATH]: candidate };
    const next = comparer.analyze(files);
    if (!includesAll(listProblems(analysis), listProblems(next))) return undefined;
    if (listErrors(next).length === 0 && ['accepted', 'error'].includes(start.disagreement.kind))
      return undefined;
    checks++;
    const outcome = await comparer.parse(files);
    const comparison = compareOutcome({ files, analysis: next }, outcome, comparer);
    const disagreement = comparison.disagreements.find(({ cause }) => cause === start.disagreement.cause);
    if (!disagreement) return undefined;
    [text, analysis] = [candidate, next];
    return { text, disagreement, comparison, outcome };
  };

  for (const listCandidates of SIMPLIFICATIONS) {
    for (let before: string | undefined; before !== text; ) {
      before = text;
      const complexity = measureComplexity(text);
      const subject = { text, tree: parseFile(text).tree, objects: isInvalid ? [] : analysis.objects };
      for (const candidate of new Set(listCandidates(subject))) {
        if (checks >= MAX_CHECKS) return;
        const found =
          candidate !== text && isLess(measureComplexity(candidate), complexity) && (await test(candidate));
        if (!found) continue;
        yield found;
        break;
      }
    }
  }
}

/** Every step lowers this, so shrinking ends. The last number favours `a`, so that equal faults end in equal texts. */
function measureComplexity(text: string): number[] {
  const { unusual, ordinary } = findTraits(text);
  return [unusual.length, ordinary.length, text.length, -text.split('a').length];
}

function isLess(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((number, index) => number !== b[index]);
  return (a[at] ?? 0) < (b[at] ?? 0);
}
