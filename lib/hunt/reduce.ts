import { parseFile } from '../alp/syntax/parse';
import {
  type Comparer,
  compareOutcome,
  createDisagreementShrinker,
  listErrors,
  type Repro,
} from '../compliance';
import { SIMPLIFICATIONS } from './simplifications';
import { findTraits } from './traits';

/** The name of every sample's only file. */
export const SAMPLE_PATH = 'a.alp';

export interface Example extends Repro {
  text: string;
}

/** The most candidates that one stage tests. Only a fault that needs a large input reaches it. */
const MAX_CHECKS = 150;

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

async function* removeLines(start: Example, comparer: Comparer): AsyncGenerator<Example> {
  const shrinker = createDisagreementShrinker({ [SAMPLE_PATH]: start.text }, start, comparer, 'cause');
  for (let checks = 0; checks < MAX_CHECKS; checks++) {
    const { stage } = await shrinker.advance(() => false);
    const { files, found } = shrinker.result();
    if (found !== start) yield { ...found, text: files[SAMPLE_PATH] ?? '' };
    if (!stage) return;
  }
}

async function* simplify(start: Example, comparer: Comparer): AsyncGenerator<Example> {
  const analyze = (text: string) => comparer.analyze({ [SAMPLE_PATH]: text });
  const knownErrors = new Set(listErrors(analyze(start.text)).map(({ code }) => code));
  let checks = 0;
  const test = async (text: string): Promise<Example | undefined> => {
    const analysis = analyze(text);
    const errors = listErrors(analysis);
    if (errors.some(({ code }) => !knownErrors.has(code))) return undefined;
    if (errors.length === 0 && ['accepted', 'error'].includes(start.disagreement.kind)) return undefined;
    checks++;
    const files = { [SAMPLE_PATH]: text };
    const outcome = await comparer.parse(files);
    const comparison = compareOutcome({ files, analysis }, outcome, comparer);
    const disagreement = comparison.disagreements.find(({ cause }) => cause === start.disagreement.cause);
    return disagreement && { text, disagreement, comparison, outcome };
  };

  let { text } = start;
  for (const listCandidates of SIMPLIFICATIONS) {
    for (let before: string | undefined; before !== text; ) {
      before = text;
      const objects = knownErrors.size > 0 ? [] : analyze(text).objects;
      const complexity = measureComplexity(text);
      for (const candidate of new Set(listCandidates({ text, tree: parseFile(text).tree, objects }))) {
        if (checks >= MAX_CHECKS) return;
        const found =
          candidate !== text && isLess(measureComplexity(candidate), complexity) && (await test(candidate));
        if (!found) continue;
        text = candidate;
        yield found;
        break;
      }
    }
  }
}

/** Every step lowers this, so shrinking ends. The last number favours `a` over `b`, so that equal faults end alike. */
function measureComplexity(text: string): number[] {
  const { unusual, ordinary } = findTraits(text);
  return [unusual.length, ordinary.length, text.length, -text.split('a').length];
}

function isLess(a: readonly number[], b: readonly number[]): boolean {
  const at = a.findIndex((number, index) => number !== b[index]);
  return (a[at] ?? 0) < (b[at] ?? 0);
}
