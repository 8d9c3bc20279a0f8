import { type Command, InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../options';
import type { Limits } from './process';

export interface ParserOptions extends Limits {
  executable?: string;
  batch?: boolean;
  module?: string;
  name?: string;
}

const MIB = 2 ** 20;

/** The options that name another parser, the same in every command that runs one. */
export function addParserOptions(command: Command): Command {
  const module = new Option(
    '--module <file>',
    'the parser, as an ES module that exports a function of the files',
  );
  return command
    .option('--executable <command>', 'the parser, which is given a path')
    .option('--batch', 'start the executable once: a path a line in, a JSON answer a line out')
    .addOption(module.conflicts(['executable', 'batch']))
    .option('--name <name>', 'what reports and links call the parser')
    .option('--timeout <seconds>', 'the time allowed for one input', seconds, 10)
    .option('--max-output <bytes>', 'the output allowed for one input', wholeNumber(1, 256 * MIB), 4 * MIB);
}

export function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('Expected seconds, more than 0 and at most 86400.');
}
