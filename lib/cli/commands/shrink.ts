import { resolve } from 'node:path';
import type { Command } from 'commander';
import { compareOutcome, createDisagreementShrinker, type Disagreement } from '../../compliance';
import { count } from '../../core';
import { describeSize, type ShrinkProgress } from '../../share';
import { paintFor } from '../colour';
import { readComparedTarget } from '../compared-target';
import { comparisonReport, summarizeComparison } from '../comparison-report';
import type { Target } from '../disk/target';
import { EXIT_FINDINGS, fail, note, showProgress, UsageError } from '../main';
import { includeOption } from '../options';
import { selectForLink } from '../outgoing-files';
import { type Parser, withParser } from '../parsers/parser';
import { addReproOptions, buildReproLink, createComparer, type ReproOptions } from '../repro';

interface ShrinkOptions extends ReproOptions {
  at?: string;
  include?: string[];
}

export function addShrink(program: Command): void {
  addReproOptions(program.command('shrink'))
    .description('cut files down to their disagreement with another parser, and print a link')
    .argument('<path>', 'a file read by itself, a folder read as its own root, or - for standard input')
    .option('--at <[file:]line>', 'keep the difference that diff shows there (default: the first)')
    .addOption(includeOption())
    .action((path: string, options: ShrinkOptions) =>
      withParser({ ...options, expectsHangs: true }, (parser) => shrink(path, parser, options)),
    );
}

async function shrink(path: string, parser: Parser, options: ShrinkOptions): Promise<void> {
  const { target, input } = await readComparedTarget(path);
  // Only what may go into the link is shrunk, so that neither the files nor the parser's output can show the rest.
  const { files } = (await selectForLink(target, options.include ?? [])).tree;
  const comparer = createComparer(parser, input.shape, options);
  const outcome = await comparer.parse(files);
  const comparison = compareOutcome({ files, analysis: comparer.analyze(files) }, outcome, options);
  if (comparison.disagreements.length === 0) {
    note(`There is nothing to shrink. ${summarizeComparison(comparison, parser.name)}`);
    return fail(EXIT_FINDINGS);
  }

  const disagreement = chooseDisagreement(comparison.disagreements, options.at, target);
  const shrinker = createDisagreementShrinker(files, { disagreement, comparison, outcome }, comparer);
  const printLink = (): void => {
    const { files: left, found } = shrinker.result();
    const run = { name: parser.name, outcome: found.outcome, place: found.disagreement.location };
    showProgress('');
    process.stdout.write(`${buildReproLink(options.base, left, run)}\n`);
  };
  // At Ctrl+C, the smallest tree so far is still a repro.
  process.on('exit', printLink);
  let progress: ShrinkProgress;
  try {
    do {
      progress = await shrinker.advance(() => false);
      showProgress(`${describeSize(progress.to)} left`);
    } while (progress.stage);
  } finally {
    process.off('exit', printLink);
    showProgress('');
  }

  const { files: left, found } = shrinker.result();
  const source = { files: left, show: (file: string) => file };
  process.stderr.write(
    `${comparisonReport(found.comparison, parser.name, source, paintFor(process.stderr))}\n`,
  );
  const { from, to, checks } = progress;
  note(`Shrunk ${describeSize(from)} to ${describeSize(to)}, in ${count(checks, 'check')}.`);
  printLink();
}

function chooseDisagreement(
  found: readonly Disagreement[],
  at: string | undefined,
  { show }: Target,
): Disagreement {
  const [, file, line] = /^(?:(.+?):)?(\d+)(?::\d+)?:?$/s.exec(at ?? '') ?? [];
  const isThere = ({ location }: Disagreement): boolean =>
    location?.line === Number(line) &&
    (file === undefined || file === location.file || resolve(file) === resolve(show(location.file)));
  const chosen = at === undefined ? found[0] : found.find(isThere);
  if (!chosen) throw new UsageError(`No difference is at ${at}. To see where they are, run diff.`);
  return chosen;
}
