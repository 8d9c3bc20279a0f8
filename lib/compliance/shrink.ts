import type { Files } from '../core';
import { type Candidate, TreeShrinker, toCandidate } from '../share';
import {
  type CompareOptions,
  type Comparison,
  compareOutcome,
  type Disagreement,
  listAlpErrors,
  type Parse,
  type Reading,
} from './compare';
import type { Outcome } from './protocol';

/** The two parsers, and how to compare them. */
export interface Comparer extends CompareOptions {
  analyze(files: Files): Reading['analysis'];
  parse: Parse;
}

/** A disagreement as one tree shows it. */
export interface Repro {
  disagreement: Disagreement;
  comparison: Comparison;
  outcome: Outcome;
}

/**
 * Makes a shrinker that keeps a disagreement, on the same line, and adds no error to the input. It keeps the exact
 * message or field. With `match: 'cause'`, any disagreement of the same cause will do, which gives a smaller tree.
 * `isAllowed` may refuse a tree before the other parser is run on it.
 */
export function createDisagreementShrinker(
  files: Files,
  start: Repro,
  comparer: Comparer,
  match: 'identity' | 'cause' = 'identity',
  isAllowed: (files: Files, analysis: Reading['analysis']) => boolean = () => true,
): TreeShrinker<Repro> {
  const whole = toCandidate(files);
  const getKey = (found: Disagreement, { getOrigin }: Candidate): string => {
    // The pair of objects that shows a wrong order may change as others are removed.
    const place = match === 'identity' && found.kind !== 'order' ? found.location : undefined;
    return JSON.stringify([found[match], place && [place.file, getOrigin(place.file, place.line)]]);
  };
  const listErrorKeys = (analysis: Reading['analysis'], { getOrigin }: Candidate): string[] =>
    listAlpErrors(analysis).map(({ code, file, line }) =>
      JSON.stringify([code, file, getOrigin(file, line)]),
    );
  const target = getKey(start.disagreement, whole);
  const knownErrors = new Set(listErrorKeys(comparer.analyze(files), whole));

  return new TreeShrinker(files, start, async (candidate) => {
    if (!Object.keys(candidate.files).some((path) => path.endsWith('.alp'))) return undefined;
    // Our own result rules out most candidates, which spares a run of the other parser.
    const analysis = comparer.analyze(candidate.files);
    const errors = listErrorKeys(analysis, candidate);
    if (errors.some((key) => !knownErrors.has(key))) return undefined;
    if (errors.length === 0 && ['accepted', 'error'].includes(start.disagreement.kind)) return undefined;
    if (!isAllowed(candidate.files, analysis)) return undefined;

    const outcome = await comparer.parse(candidate.files);
    const comparison = compareOutcome({ files: candidate.files, analysis }, outcome, comparer);
    const disagreement = comparison.disagreements.find((found) => getKey(found, candidate) === target);
    return disagreement && { disagreement, comparison, outcome };
  });
}
