import { isDeepStrictEqual } from 'node:util';
import { cached } from '../../../lib/core';
import type { CheckedBlock, CodeBlock, ExampleProblem } from '../../../lib/examples';
import type { Example } from '../../_reference/page';
import { checkFences } from '../../_site/check-fences';

interface Member extends CheckedBlock {
  fence: CodeBlock;
}

/** The one word that the reference adds to the public options. */
const UNPORTABLE = /\sunportable=(\S+)/;

/** Gives the example that each fence of a page is part of. The fences of a group share one. */
export function readExamples(fences: readonly CodeBlock[]): Map<CodeBlock, Example> {
  const blocks = checkFences(fences.map(({ info, text }) => ({ info: info.replace(UNPORTABLE, ''), text })));
  const groups = new Map<CheckedBlock['example'], Member[]>();
  for (const [index, fence] of fences.entries()) {
    const block = blocks[index];
    if (block) cached(groups, block.example, () => []).push({ ...block, fence });
  }

  const examples = new Map<CodeBlock, Example>();
  for (const [{ tree }, members] of groups) {
    const expected = members.flatMap(({ options }) => options.expected);
    const unportable = members.flatMap(({ fence }) => UNPORTABLE.exec(fence.info)?.[1]?.split(',') ?? []);
    const excerpt = buildExcerpt(members);
    const example: Example = {
      kind: 'example',
      ...tree,
      problems: [...new Set(expected.map(({ severity, code }) => `${severity} ${code}`))],
      ...(unportable.length > 0 && { unportable }),
      ...(!isDeepStrictEqual(excerpt.files, tree.files) && { excerpt }),
    };
    for (const { fence } of members) examples.set(fence, example);
  }
  return examples;
}

/** Joins the lines that readers see into files, and numbers the problems by those lines. */
function buildExcerpt(members: readonly Member[]): NonNullable<Example['excerpt']> {
  const shown = new Map<string, string[]>();
  const diagnostics: ExampleProblem[] = [];
  for (const { fence, path, hiddenLines, problems } of members) {
    const lines = cached(shown, path, () => []);
    for (const problem of problems)
      diagnostics.push({ ...problem, line: problem.line && problem.line + lines.length });
    lines.push(...fence.text.split(/(?<=\n)/).slice(hiddenLines));
  }
  return {
    files: Object.fromEntries(Array.from(shown, ([path, lines]) => [path, lines.join('')])),
    diagnostics,
  };
}
