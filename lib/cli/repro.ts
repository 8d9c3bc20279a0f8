// What `diff`, `shrink` and `hunt` share: their options, the two parsers, and the link that shows both sides.

import { homedir } from 'node:os';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { createAnalyzer } from '../analysis/analyze';
import { type CompareOptions, type Comparer, type Outcome, toObserved } from '../compliance';
import { clip, type Files, inMebibytes, type Location, tryParseJson } from '../core';
import { encodeLink, LinkError, MAX_OUTPUT_LENGTH } from '../share';
import { baseOption, toAddress } from './address';
import { note, VERSION } from './main';
import { addParserOptions, type ParserOptions } from './parsers/options';
import type { Parser, ParserInput } from './parsers/parser';

export interface ReproOptions extends ParserOptions, CompareOptions {
  base: string;
}

/** How much of a failure's output a link keeps, from each end. */
const KEPT_OUTPUT = 4_000;

export function addReproOptions(command: Command): Command {
  return addParserOptions(command)
    .option('--loose', 'ignore numbers and Booleans that are read as text')
    .option('--same-error', 'when both reject, also expect the same category and line')
    .addOption(baseOption());
}

export function createComparer(
  parser: Parser,
  shape: ParserInput['shape'],
  { loose, sameError }: CompareOptions,
): Comparer {
  const analyzer = createAnalyzer();
  const now = new Date().toISOString();
  return {
    loose,
    sameError,
    analyze: (files) => analyzer.analyze({ files, now, ignoreSettings: true }),
    parse: (files) => parser.run({ files, shape }),
  };
}

/** A link that opens the Compare pane on the files and what the parser did with them, with `place` selected. */
export function buildReproLink(
  base: string,
  files: Files,
  { name, outcome, place }: { name: string; outcome: Outcome; place: Location | undefined },
): string {
  const observed = [toObserved(name, toShareable(outcome))];
  const state = { files, pane: 'compare', active: place?.file, selection: place, version: VERSION };
  const { length } = JSON.stringify(observed);
  try {
    if (length <= MAX_OUTPUT_LENGTH) return toAddress(base, encodeLink({ ...state, observed }));
  } catch (error) {
    // The files alone may still fit.
    if (!(error instanceof LinkError)) throw error;
  }
  // Objects that were cut short would be shown as a parser that prints no JSON.
  const address = toAddress(base, encodeLink(state));
  note(`The link holds only the files: the output of ${name} is ${inMebibytes(length)}, which does not fit.`);
  return address;
}

/** Shortens long output that is not the objects, and takes out the local folders that stack traces name. */
function toShareable(outcome: Outcome): Outcome {
  const folders = [
    [process.cwd(), '.'],
    [homedir(), '~'],
  ] as const;
  const clean = (output: string): string => {
    let text = output;
    for (const [folder, short] of folders) {
      if (folder === dirname(folder)) continue;
      // Stack traces also spell a folder as a file URL, and JSON doubles backslashes.
      const spellings = [
        encodeURI(folder.replaceAll('\\', '/')),
        JSON.stringify(folder).slice(1, -1),
        folder,
      ];
      for (const spelling of spellings)
        text = text.replace(new RegExp(`${escapeRegExp(spelling)}(?![\\w-])`, 'g'), () => short);
    }
    if (text.length <= 3 * KEPT_OUTPUT) return text;
    return `${clip(text, KEPT_OUTPUT)}\n…\n${text.slice(-KEPT_OUTPUT).replace(/^[\uDC00-\uDFFF]/, '')}`;
  };
  const hasObjects = outcome.exitCode === 0 && tryParseJson(outcome.stdout.trim()) !== undefined;
  const stdout = hasObjects ? outcome.stdout : clean(outcome.stdout);
  return { ...outcome, stdout, stderr: clean(outcome.stderr) };
}

function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
