import type { Command } from 'commander';
import { type Comparison, compareOutcome, type Outcome } from '../../compliance';
import { type Location, printJson } from '../../core';
import { analyzeTarget } from '../analyze-target';
import { paintFor } from '../colour';
import { readComparedTarget } from '../compared-target';
import { comparisonReport, summarizeComparison } from '../comparison-report';
import type { Target } from '../disk/target';
import { EXIT_FINDINGS, fail, note } from '../main';
import { formatOption, includeOption, toEngineSettings } from '../options';
import { selectForLink } from '../outgoing-files';
import { type Parser, type ParserInput, withParser } from '../parsers/parser';
import { addReproOptions, buildReproLink, type ReproOptions } from '../repro';

interface DiffOptions extends ReproOptions {
  format: string;
  link?: boolean;
  include?: string[];
}

export function addDiff(program: Command): void {
  addReproOptions(program.command('diff'))
    .description("show where another parser's reading differs from ours")
    .argument('<path>', 'a file read by itself, a folder read as its own root, or - for standard input')
    .addOption(formatOption('text', 'json'))
    .option('--link', 'also print a link that shows both sides in the playground')
    .addOption(includeOption())
    .action((path: string, options: DiffOptions) =>
      withParser(options, (parser) => diff(path, parser, options)),
    );
}

async function diff(path: string, parser: Parser, options: DiffOptions): Promise<void> {
  const { target, input } = await readComparedTarget(path);
  const outcome = await parser.run(input);
  const analysis = analyzeTarget(target, { ...toEngineSettings({}), ignoreSettings: true });
  const comparison = compareOutcome({ files: target.files, analysis }, outcome, options);
  if (comparison.disagreements.length > 0) fail(EXIT_FINDINGS);
  const run = { parser, input, outcome, place: comparison.disagreements[0]?.location };

  if (options.format === 'json') {
    const link = options.link ? await buildLink(target, run, options) : undefined;
    process.stdout.write(printJson({ parser: parser.name, ...toJson(comparison, target), link }));
    return;
  }
  process.stdout.write(comparisonReport(comparison, parser.name, target, paintFor(process.stdout)));
  process.stderr.write('\n');
  note(summarizeComparison(comparison, parser.name));
  if (options.link) process.stdout.write(`${await buildLink(target, run, options)}\n`);
}

async function buildLink(
  target: Target,
  run: { parser: Parser; input: ParserInput; outcome: Outcome; place: Location | undefined },
  { base, include = [] }: DiffOptions,
): Promise<string> {
  const { parser, input, place } = run;
  const { files } = (await selectForLink(target, include)).tree;
  // In a folder, the parser may have read and quoted files that stay behind, so it is run again on those that go.
  const outcome = input.shape === 'file' ? run.outcome : await parser.run({ files, shape: input.shape });
  return buildReproLink(base, files, { name: parser.name, outcome, place });
}

function toJson({ ours, theirs, disagreements, hasMore, errorDifference }: Comparison, { show }: Target) {
  const shown = (at: Location | undefined): Location | undefined => at && { ...at, file: show(at.file) };
  return {
    ours: { ...ours, location: shown(ours.location) },
    theirs: { ...theirs, location: shown(theirs.location) },
    differences: disagreements.map(({ kind, summary, difference, location }) => ({
      ...{ kind, summary, path: difference?.path, ours: difference?.expected, theirs: difference?.actual },
      location: shown(location),
    })),
    hasMore,
    errorDifference,
  };
}
