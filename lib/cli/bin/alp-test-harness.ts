#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { InvalidArgumentError } from 'commander';
import { runHarness } from '../harness/run';
import { createProgram, main } from '../main';
import { formatOption, repeated, wholeNumber } from '../options';

const MIB = 2 ** 20;

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Expected seconds, more than 0 and at most 86400.');
}

await main(
  createProgram('alp-test-harness', 'Judge an ALP parser against a compliance suite.')
    .option('--executable <command>', "the parser, which is given each case's path (default: our own)")
    .option('--suite <folder>', 'a folder with valid/ and invalid/ (default: the packaged suite)')
    .option('--strict', 'fail a case whose objects or column differ from its baseline')
    .option('--filter <text>', 'only cases with this in their name (repeatable)', repeated)
    .option('--category <name>', 'only cases of this area or error category (repeatable)', repeated)
    .option('--no-rulings', 'leave out the cases that rest on our reading of the specification')
    .option('--timeout <seconds>', 'the time allowed for a case', seconds, 10)
    .option('--max-output <bytes>', 'the output allowed for a case', wholeNumber(1, 256 * MIB), 4 * MIB)
    .option('--jobs <number>', 'cases to run at once', wholeNumber(1, 1024), availableParallelism())
    .addOption(formatOption('text', 'json', 'junit'))
    .option('--copy-suite <folder>', "write the suite's files to a folder instead of running it")
    .action(runHarness),
);
