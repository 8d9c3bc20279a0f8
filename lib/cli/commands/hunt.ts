import { randomInt } from 'node:crypto';
import { constants } from 'node:os';
import type { Command } from 'commander';
import { count, printJson } from '../../core';
import { Hunt, MAX_SEED } from '../../hunt';
import { paintFor } from '../colour';
import { findingToJson, huntReport } from '../hunt-report';
import { EXIT_FINDINGS, EXIT_USAGE, fail, note, showProgress } from '../main';
import { formatOption, wholeNumber } from '../options';
import { seconds } from '../parsers/options';
import { type Parser, withParser } from '../parsers/parser';
import { addReproOptions, createComparer, type ReproOptions } from '../repro';

interface HuntOptions extends ReproOptions {
  seconds?: number;
  seed?: number;
  count?: number;
  format: string;
}

type Ending = 'count' | 'time' | 'interrupt';

const DEFAULT_SECONDS = 30;
/** Samples are small, and shrinking a hang waits this long many times over. */
const DEFAULT_TIMEOUT_SECONDS = 2;
const PROGRESS_INTERVAL_MS = 250;

export function addHunt(program: Command): void {
  const command = addReproOptions(program.command('hunt'))
    .description('generate ALP, and print a shrunk repro for each way in which another parser disagrees')
    .option(
      '--seconds <seconds>',
      `how long to hunt (default: ${DEFAULT_SECONDS}, or no limit with --count)`,
      seconds,
    )
    .option('--seed <number>', 'which samples to generate (default: a random seed)', wholeNumber(0, MAX_SEED))
    .option('--count <number>', 'stop after this many samples', wholeNumber(1, 1e9))
    .addOption(formatOption('text', 'json'))
    .action((options: HuntOptions) => withParser(options, (parser) => hunt(parser, options)));
  command.options.find((option) => option.long === '--timeout')?.default(DEFAULT_TIMEOUT_SECONDS);
  command.setOptionValueWithSource('timeout', DEFAULT_TIMEOUT_SECONDS, 'default');
}

async function hunt(parser: Parser, options: HuntOptions): Promise<void> {
  const { seed = randomInt(1_000_000), count: limit = Number.POSITIVE_INFINITY } = options;
  const time = options.seconds ?? (options.count === undefined ? DEFAULT_SECONDS : undefined);
  const search = new Hunt(createComparer(parser, 'file', options), seed);
  note(`Hunting in ${parser.name} with --seed ${seed}${time === undefined ? '' : `, for ${time} s`}.`);

  const ticker = setInterval(() => {
    if (!process.stderr.isTTY) return;
    showProgress(
      `${count(search.progress.samples, 'sample')}, ${count(search.findings().length, 'finding')}`,
    );
  }, PROGRESS_INTERVAL_MS);
  const ending = await runUntil(time, async () => {
    await checkPlainSample(search, parser.name, options);
    await search.run(limit);
  }).finally(() => {
    clearInterval(ticker);
    showProgress('');
  });

  const [findings, { samples, skipped, runs }] = [search.findings(), search.progress];
  if (samples === 0 && ending === 'time') {
    note(`${parser.name} got through no sample in ${time} s. Allow it more with --seconds.`);
    process.exit(EXIT_USAGE);
  }
  const context = { name: parser.name, base: options.base };
  const report =
    options.format === 'json'
      ? printJson({
          ...{ parser: parser.name, seed, samples, skipped, runs, endedBy: ending },
          findings: findings.map((finding) => findingToJson(finding, context)),
        })
      : huntReport(findings, context, paintFor(process.stdout));
  await new Promise((resolve) => process.stdout.write(report, resolve));
  if (skipped > 0)
    note(`${count(skipped, 'sample')} of a kind that it hangs on ${skipped === 1 ? 'was' : 'were'} skipped.`);
  const found = findings.length > 0 ? count(findings.length, 'finding') : 'No disagreement';
  const again = samples > 0 ? ` To repeat this hunt: --seed ${seed} --count ${samples}` : '';
  note(`${found} in ${count(samples, 'sample')}, with ${count(runs, 'run')} of the parser.${again}`);
  if (findings.length > 0) fail(EXIT_FINDINGS);
  // The hunt is still waiting for the parser, which may hang. Exiting ends both.
  if (ending !== 'count')
    process.exit(ending === 'interrupt' ? 128 + constants.signals.SIGINT : (process.exitCode ?? 0));
}

async function checkPlainSample(search: Hunt, name: string, { timeout }: HuntOptions): Promise<void> {
  const example = await search.tryPlainSample();
  if (!example) return;
  showProgress('');
  const advice =
    example.outcome.ended?.by === 'timeout'
      ? `If it needs over ${timeout} s, raise --timeout.`
      : 'It should print the objects as JSON, and exit with 0.';
  note(`${name} does not accept the plainest file, which may hide its other faults. ${advice}`);
}

/** Waits for the work to end, for the time to pass, or for Ctrl+C. */
async function runUntil(time: number | undefined, work: () => Promise<void>): Promise<Ending> {
  // The usual listeners exit at once, which would lose the findings. A second Ctrl+C reaches them.
  const listeners = process.listeners('SIGINT');
  process.removeAllListeners('SIGINT');
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Ending>((resolve, reject) => {
      process.once('SIGINT', () => resolve('interrupt'));
      if (time !== undefined) timer = setTimeout(resolve, time * 1000, 'time');
      work().then(() => resolve('count'), reject);
    });
  } finally {
    clearTimeout(timer);
    process.removeAllListeners('SIGINT');
    for (const listener of listeners) process.on('SIGINT', listener);
  }
}
