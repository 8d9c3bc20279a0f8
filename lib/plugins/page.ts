import { analyze } from '../analysis/analyze';
import { cached, count, type Diagnostic, partitionPoint, printable } from '../core';
import {
  type CheckedBlock,
  type CheckOptions,
  type CodeBlock,
  checkExamples,
  EXAMPLE_PATH,
  type ExampleProblem,
  type Locate,
  readBlock,
} from '../examples';
import { getNotation } from '../highlight';
import { type Listing, readListing } from './listing';
import type { Settings } from './options';

/** A block that we render. The lines of its problems are those that readers see, or 0 for a hidden line. */
export interface ShownBlock extends CheckedBlock {
  listing: Listing;
  /** The file that its link opens. */
  active?: string;
  /** It is a group's file in a language that only the generator can colour. */
  isForeign: boolean;
}

export interface CheckedPage {
  /** An entry for each block, which is undefined where the block is left to the generator. */
  blocks: (ShownBlock | undefined)[];
  /** The problems that no option asks for, at their places in the Markdown file. */
  findMistakes(locate: Locate): ExampleProblem[];
}

export function checkPage(blocks: readonly CodeBlock[], settings: Settings): CheckedPage {
  const { profile, complete, untagged } = settings;
  // Messages name lines, so readers and the build's log each need a pass of their own. The two share the engine's work.
  const analyses = new Map<string, { diagnostics: readonly Diagnostic[] }>();
  const options: CheckOptions = {
    untagged,
    defaults: { profile, complete },
    analyze: (input) =>
      cached(analyses, JSON.stringify(input), () => ({ diagnostics: analyze(input).diagnostics })),
  };
  const read = blocks.map((block) => readBlock(block, options));
  const listings = read.map(
    (block, index) => block && readListing(blocks[index]?.info ?? '', block.lines, block.firstShown),
  );
  const checked = checkExamples(blocks, {
    ...options,
    locate(block, { line, column }) {
      const { lines = [], firstNumber = 1 } = listings[block] ?? {};
      const above = partitionPoint(lines.length, (index) => (lines[index]?.written ?? 0) <= line);
      const file = read[block]?.options.file ?? EXAMPLE_PATH;
      return { file, line: above > 0 ? firstNumber + above - 1 : 0, column };
    },
  });

  const withOpenFile = new Set(checked.map((block) => block?.options.open && block.example));
  const listMistakes = (results: typeof checked) =>
    results.flatMap((block) => block?.problems.filter(({ isExpected }) => !isExpected) ?? []);
  return {
    blocks: checked.map((block, index) => {
      const listing = listings[index];
      if (!block || !listing) return undefined;
      const active = withOpenFile.has(block.example) ? block.example.tree.active : block.path;
      const isForeign = getNotation(block.path) === 'plaintext' && block.hiddenLines === 0;
      return { ...block, listing, active, isForeign };
    }),
    findMistakes: (locate) =>
      listMistakes(checked).length > 0 ? listMistakes(checkExamples(blocks, { ...options, locate })) : [],
  };
}

export function failsBuild({ severity }: ExampleProblem, { failOn = 'never' }: Settings): boolean {
  return severity === failOn || (severity === 'error' && failOn === 'warning');
}

/** Throws one error for all the mistakes of a page that fail the build. */
export function enforceFailOn(mistakes: readonly ExampleProblem[], settings: Settings): void {
  const lines = mistakes
    .filter((mistake) => failsBuild(mistake, settings))
    .map(({ file, line, column, severity, category, message, code }) =>
      printable(`${file}:${line}:${column}: ${severity} ${category}: ${message} [${code}]`),
    );
  if (lines.length > 0)
    throw new Error([`The page's ALP examples have ${count(lines.length, 'problem')}:`, ...lines].join('\n'));
}
