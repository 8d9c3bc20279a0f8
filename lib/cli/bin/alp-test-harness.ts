#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { runHarness } from '../harness/run';
import { createProgram, main } from '../main';
import { formatOption, repeated, wholeNumber } from '../options';
import { addParserOptions } from '../parsers/options';

await main(
  addParserOptions(
    createProgram('alp-test-harness', 'Judge an ALP parser, by default our own, against a compliance suite.'),
  )
    .option('--parser-version <version>', "the parser's version, for the JSON report")
    .option('--suite <folder>', 'a folder with valid/ and invalid/ (default: the packaged suite)')
    .option('--strict', 'fail a case whose objects or column differ from its baseline')
    .option('--filter <text>', 'only cases with this in their name (repeatable)', repeated)
    .option('--category <name>', 'only cases of this area or error category (repeatable)', repeated)
    .option('--no-rulings', 'leave out the cases that rest on our reading of the specification')
    .option('--files-only', 'skip the cases that are folders, for a parser that takes only a file')
    .option('--known-failures <file>', 'the cases that may fail, one name a line')
    .option('--update-known-failures', 'write the cases that fail now to that file')
    .option('--jobs <number>', 'cases to run at once', wholeNumber(1, 1024), availableParallelism())
    .addOption(formatOption('text', 'json', 'junit'))
    .option('--verbose', 'show every case that fails or differs, not just one screen')
    .option('--copy-suite <folder>', "write the suite's files to a folder instead of running it")
    .action(runHarness),
);
