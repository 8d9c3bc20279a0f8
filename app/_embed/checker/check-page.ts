import { Analyzer } from '../../../lib/analysis';
import { type Files, normalizePath, PROFILES } from '../../../lib/core';
import {
  type CheckedBlock,
  type CodeBlock,
  checkExamples,
  EXAMPLE_PATH,
  type ExampleProblem,
  readBlock,
} from '../../../lib/examples';
import { parseExample } from '../example';
import {
  type CheckResult,
  hasOptionsComment,
  type PageExample,
  type PageProblem,
  type WrittenExample,
} from '../protocol';

const OPTION_CODES = ['invalid-example-option', 'unmet-expectation'];

/** Checks a page's code blocks together, as examples, and each `<alp-playground>` as a tree of its own. */
export async function checkPage(examples: readonly PageExample[]): Promise<(CheckResult | undefined)[]> {
  const analyzer = new Analyzer();
  const blocksByExample = examples.map(listBlocks);
  const blocks = blocksByExample.flat();
  const paths: string[] = [];
  for (const block of blocks) {
    const { file = EXAMPLE_PATH, profile } = readBlock(block, { untagged: true })?.options ?? {};
    paths.push(file);
    await analyzer.prepare([file], profile);
  }
  const checked = checkExamples(blocks, {
    untagged: true,
    analyze: (input) => analyzer.analyze(input),
    // The page's own block still shows the comment with options and the set-up, so no line is left out of the count.
    locate: (block, position) => ({ file: paths[block] ?? '', ...position }),
  });

  const results: (CheckResult | undefined)[] = [];
  let next = 0;
  for (const [index, example] of examples.entries()) {
    const own = checked.slice(next, next + (blocksByExample[index]?.length ?? 0));
    next += own.length;
    results.push(own.length > 0 ? buildResult(example, own) : await checkTree(example, analyzer));
  }
  return results;
}

/** The blocks that `checkExamples` takes. An element has none, unless it asks to be checked as an example. */
function listBlocks(example: PageExample, index: number): CodeBlock[] {
  const { files, options, info } = example;
  const profile = PROFILES.find((name) => name === options.profile);
  const defaults = profile ? ` profile=${profile}` : '';
  if (info === undefined) {
    const parsed = hasOptionsComment(example) ? parseExample(example) : undefined;
    if (!parsed || 'reason' in parsed) return [];
    return Object.entries(parsed.tree.files).map(([path, text]) => ({
      info: `alp${defaults} group=element:${index} file="${path}"`,
      text,
    }));
  }
  const text = files[0]?.text ?? '';
  // A block that lost its language gets it back if it looks like ALP.
  if (info === '')
    return [{ info: readBlock({ info, text }, { untagged: true }) ? `alp${defaults}` : 'text', text }];
  return [{ info: info.replace(/^\S+/, `$&${defaults}`), text }];
}

function buildResult(
  written: PageExample,
  blocks: readonly (CheckedBlock | undefined)[],
): CheckResult | undefined {
  const first = blocks.find((block) => block !== undefined);
  if (!first) return undefined;
  const { tree, filter } = first.example;
  const { options } = written;
  const file = written.info === undefined ? (options.file ?? tree.active) : first.path;
  const example: WrittenExample = {
    files: Object.entries(tree.files).map(([path, text]) => ({ path, text })),
    options: { ...options, file, pane: tree.pane ?? options.pane, profile: tree.profile ?? options.profile },
    filter,
    now: tree.now,
    inputs: tree.inputs,
    line: blocks.find((block) => block?.path === file)?.lineInTree,
  };
  const problems = blocks.flatMap(
    (block, index) =>
      block?.problems.map((problem) => toPageProblem(problem, index, blocks.length > 1)) ?? [],
  );
  const parsed = parseExample(example);
  return 'reason' in parsed
    ? { problems: [{ severity: 'option', message: parsed.reason }, ...problems] }
    : { example, problems };
}

async function checkTree(example: PageExample, analyzer: Analyzer): Promise<CheckResult> {
  const parsed = parseExample(example);
  if ('reason' in parsed) return { problems: [{ severity: 'option', message: parsed.reason }] };
  const { files, profile, env, now } = parsed.tree;
  const paths = Object.keys(files);
  await analyzer.prepare(paths, profile);
  const blocks = matchBlocks(example, files);
  const { diagnostics } = analyzer.analyze({ files, profile, env, now });
  return {
    example,
    problems: diagnostics.map((found) => toPageProblem(found, blocks.get(found.file), paths.length > 1)),
  };
}

/** Finds the `<pre>` that shows each file. Beside a `link`, a `<pre>` is only a fallback, and may show anything. */
function matchBlocks({ files: shown }: PageExample, files: Files): Map<string, number> {
  const simplify = (text: string): string => text.replace(/^\uFEFF|\r(?=\n)/g, '').trimEnd();
  const unused = Object.keys(files);
  const blocks = new Map<string, number>();
  for (const [index, { path, text }] of shown.entries()) {
    const named = path === undefined ? unused : unused.filter((other) => other === normalizePath(path));
    const found = named.find((other) => simplify(files[other] ?? '') === simplify(text));
    if (found === undefined) continue;
    blocks.set(found, index);
    unused.splice(unused.indexOf(found), 1);
  }
  return blocks;
}

function toPageProblem(problem: ExampleProblem, block: number | undefined, namesFile: boolean): PageProblem {
  const { severity, message, code, file, line, column, endLine, endColumn } = problem;
  return {
    severity: OPTION_CODES.includes(code) ? 'option' : severity,
    message,
    code,
    path: namesFile ? file : undefined,
    block,
    // Line 0 is the fence, which the page does not show.
    range: line > 0 ? { line, column, endLine, endColumn } : undefined,
  };
}
