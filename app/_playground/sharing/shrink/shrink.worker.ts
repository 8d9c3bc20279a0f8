import { expose } from 'comlink';
import { Analyzer, type Settings } from '../../../../lib/analysis';
import {
  compareOutcome,
  createDisagreementShrinker,
  type Parse,
  type Repro,
} from '../../../../lib/compliance';
import type { Diagnostic, Files } from '../../../../lib/core';
import { createDiagnosticShrinker, type TreeShrinker } from '../../../../lib/share';
import { getSubjectKey, type Subject } from '../subject';

const TIME_SLICE_MS = 80;

let shrinking: TreeShrinker<Diagnostic> | TreeShrinker<Repro> | undefined;

async function prepareAnalyzer(files: Files, settings: Settings) {
  const analyzer = new Analyzer();
  await analyzer.prepare(Object.keys(files), settings.profile);
  return (tree: Files) => analyzer.analyze({ files: tree, ...settings });
}

const shrinker = {
  async keepProblem(files: Files, settings: Settings, target: Diagnostic): Promise<void> {
    const analyze = await prepareAnalyzer(files, settings);
    shrinking = createDiagnosticShrinker(files, target, (tree) => analyze(tree).diagnostics);
  },
  /** `parse` calls back to the page, which runs the live parser in a worker that it can end. */
  async keepDisagreement(
    files: Files,
    settings: Settings,
    target: Extract<Subject, { name: string }>,
    loose: boolean,
    parse: Parse,
  ): Promise<void> {
    const comparer = {
      analyze: await prepareAnalyzer(files, { ...settings, ignoreSettings: true }),
      parse: (tree: Files) => parse(tree),
      loose,
      sameError: true,
    };
    const outcome = await parse(files);
    const comparison = compareOutcome({ files, analysis: comparer.analyze(files) }, outcome, comparer);
    const key = getSubjectKey(target);
    const disagreement = comparison.disagreements.find(
      (found) => getSubjectKey({ ...target, disagreement: found }) === key,
    );
    if (!disagreement) throw new Error('The parser no longer gives this difference.');
    shrinking = createDisagreementShrinker(files, { disagreement, comparison, outcome }, comparer);
  },
  advance() {
    const end = performance.now() + TIME_SLICE_MS;
    return shrinking?.advance(() => performance.now() < end);
  },
  result: () => shrinking?.result(),
};

export type Shrinker = typeof shrinker;
expose(shrinker);
