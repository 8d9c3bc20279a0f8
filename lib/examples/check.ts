import type { AnalyzeInput } from '../alp/input';
import {
  type Code,
  cached,
  type Diagnostic,
  type Files,
  getCodeSeverity,
  type Location,
  quote,
  type Severity,
} from '../core';
import type { LinkState } from '../share';
import { type CodeBlock, type ExampleBlock, type PageOptions, readBlock } from './block';
import { addContext, indexDefinitions, splitByScope } from './context';
import { type ExampleFilter, filterDiagnostics } from './filter';
import { type CheckedLine, listReadings } from './fragment';
import type { ExampleOptions } from './options';
import { buildRunInputs } from './run-inputs';
import { type LineOrigin, type Locate, mapDiagnostic, mapLocation, type SourceMap } from './source-map';

export interface CheckOptions extends PageOptions {
  /** The engine. The caller gives it, so that a page's script can load only the parts that its examples need. */
  analyze(input: AnalyzeInput): { diagnostics: readonly Diagnostic[] };
  /** By default, a place is in the example's file, and line 1 is the first that readers see. */
  locate?: Locate;
}

/** The tree that one block, or one group of blocks, stands for. */
export interface Example {
  /** All that was checked: with the set-up, a fragment's block, and what it needs from the rest of the page. */
  tree: LinkState;
  filter: ExampleFilter;
}

export interface ExampleProblem extends Omit<Diagnostic, 'code'> {
  code: Diagnostic['code'] | 'invalid-example-option' | 'unmet-expectation';
  /** Set when `error=`, `warning=` or `info=` asks for it. Such a problem is shown, and fails no check. */
  isExpected?: true;
}

export interface CheckedBlock {
  /** The blocks of a group share one. */
  example: Example;
  /** The block's file in the example's tree. */
  path: string;
  options: ExampleOptions;
  /** How many lines at the top readers do not see: the comment with options, and the set-up. */
  hiddenLines: number;
  /** The line of `path` in the example's tree that holds the first line that readers see. */
  lineInTree: number;
  problems: ExampleProblem[];
}

interface Member extends ExampleBlock {
  /** Its index in the page. */
  number: number;
  path: string;
  checked: CheckedLine[];
  info: string;
}

export const EXAMPLE_PATH = 'example.alp';
/** The time that expressions see unless an example sets one, so that a check gives the same result every day. */
export const DEFAULT_NOW = '2026-01-01T00:00:00Z';

/** Checks a page's examples. The result has an entry for each block, which is undefined where the block is no example. */
export function checkExamples(
  blocks: readonly CodeBlock[],
  page: CheckOptions,
): (CheckedBlock | undefined)[] {
  const groups = new Map<string | number, Member[]>();
  const blocksInFile = new Map<string, number>();
  for (const [number, written] of blocks.entries()) {
    const block = readBlock(written, page);
    if (!block) continue;
    const path = block.options.file ?? EXAMPLE_PATH;
    const group = block.options.group ?? number;
    const place = JSON.stringify([group, path]);
    const earlier = blocksInFile.get(place) ?? 0;
    blocksInFile.set(place, earlier + 1);
    const checked = chooseReading(block, path, earlier, page);
    cached(groups, group, () => []).push({ ...block, number, path, info: written.info, checked });
  }

  const trees = Array.from(groups.values(), (members) => ({ members, ...joinBlocks(members) }));
  const scopes = trees.map(({ files }) => splitByScope(files));
  const definitions = indexDefinitions(scopes.flat());
  let scopeCount = 0;
  const results: (CheckedBlock | undefined)[] = blocks.map(() => undefined);
  for (const [index, { members, files, map }] of trees.entries()) {
    const example = buildExample(members, files, page);
    const numbered = (scopes[index] ?? []).map((scope) => ({ scope, number: scopeCount++ }));
    if (!example.filter.complete) {
      const added = numbered.flatMap(({ scope, number }) =>
        Object.entries(addContext(scope, number, definitions)),
      );
      example.tree.files = { ...files, ...Object.fromEntries(added) };
    }
    const problems = findProblems(members, example, map, page);
    const linesAbove = new Map<string, number>();
    for (const { number, path, options, firstShown, checked } of members) {
      const above = linesAbove.get(path) ?? 0;
      linesAbove.set(path, above + checked.length);
      const start = checked.findIndex(({ index = -1 }) => index >= firstShown);
      results[number] = {
        example,
        path,
        options,
        hiddenLines: firstShown,
        lineInTree: start < 0 ? 1 : above + start + 1,
        problems: problems.get(number) ?? [],
      };
    }
  }
  return results;
}

/** Of the types that a fragment may belong to, takes the one that finds the fewest faults in it. */
function chooseReading(
  block: ExampleBlock,
  path: string,
  earlier: number,
  page: CheckOptions,
): CheckedLine[] {
  if (!path.endsWith('.alp'))
    return block.lines.map((text, index) => ({ text, index, shift: 0 })).slice(block.firstChecked);
  const readings = listReadings(block, earlier);
  let best = { lines: readings[0] ?? [], faults: Number.POSITIVE_INFINITY };
  for (const lines of readings.length > 1 ? readings : []) {
    const tree = { files: { [EXAMPLE_PATH]: joinLines(lines) }, profile: block.options.profile };
    const faults = diagnose({ tree, filter: { allow: [], show: [], isFragment: true } }, page).length;
    if (faults < best.faults) best = { lines, faults };
    if (faults === 0) break;
  }
  return best.lines;
}

function joinLines(lines: readonly CheckedLine[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}

/** Blocks that name the same file, or none, follow each other in it. */
function joinBlocks(members: readonly Member[]): { files: Files; map: SourceMap } {
  const texts = new Map<string, string>();
  const map = new Map<string, LineOrigin[]>();
  for (const { number, path, checked } of members) {
    texts.set(path, (texts.get(path) ?? '') + joinLines(checked));
    const origins = cached(map, path, () => []);
    for (const { index, shift } of checked) origins.push({ block: number, index, shift });
  }
  return { files: Object.fromEntries(texts), map };
}

function buildExample(members: readonly Member[], files: Files, { defaults = {} }: PageOptions): Example {
  const all = members.map(({ options }) => options);
  // Every block has the page's defaults, which must not win over what a later block sets.
  const getFirst = <Name extends keyof typeof defaults>(name: Name) =>
    (all.find((options) => options[name] !== defaults[name]) ?? defaults)[name];
  const active = (members.find(({ options }) => options.open) ?? members[0])?.path;
  const { workflow, task } = all.find((options) => options.workflow ?? options.task) ?? {};
  const inputs = buildRunInputs({ workflow, task, fail: all.flatMap(({ fail = [] }) => fail) });
  const pane = getFirst('pane') ?? (inputs && 'run');
  return {
    tree: { files, active, profile: getFirst('profile'), pane, now: getFirst('now'), inputs },
    filter: {
      allow: [...new Set(all.flatMap(({ allow }) => allow))],
      show: [...new Set(all.flatMap(({ expected }) => expected.map(({ code }) => code)))],
      complete: getFirst('complete'),
      isFragment: members.some(({ checked }) => checked.some(({ index }) => index === undefined)),
    },
  };
}

function diagnose({ tree, filter }: Example, { analyze }: CheckOptions): Diagnostic[] {
  const { files, profile, now = DEFAULT_NOW } = tree;
  return filterDiagnostics(analyze({ files, profile, now }).diagnostics, files, filter);
}

/** Gives each block of an example its problems, by the block's index in the page. */
function findProblems(
  members: readonly Member[],
  example: Example,
  map: SourceMap,
  page: CheckOptions,
): Map<number, ExampleProblem[]> {
  const byNumber = new Map(members.map((member) => [member.number, member]));
  const locate: Locate =
    page.locate ??
    ((block, { line, column }) => {
      const { path = '', firstShown = 0 } = byNumber.get(block) ?? {};
      return { file: path, line: Math.max(0, line - firstShown), column };
    });
  const problems = new Map<number, ExampleProblem[]>();
  const add = (block: number, problem: ExampleProblem): unknown =>
    cached(problems, block, () => []).push(problem);
  const locateWord = ({ number }: Member, line: number, offset: number, word: string): Location => {
    const start = locate(number, { line, column: offset + 1 });
    return { ...start, endLine: start.line, endColumn: start.column + word.length };
  };
  /** The place of an option's value, in the comment if it is there, or else in the fence. */
  const locateOption = (member: Member, word: string, option: string): Location => {
    const inComment = member.firstChecked > 0 ? findWord(member.lines[0] ?? '', word, option) : -1;
    if (inComment >= 0) return locateWord(member, 1, inComment, word);
    const offset = findWord(member.info, word, option);
    return locateWord(member, 0, Math.max(offset, 0), offset < 0 ? '' : word);
  };

  const found = diagnose(example, page);
  const severities = new Map<Code, Set<Severity>>();
  for (const { code, severity } of found) cached(severities, code, () => new Set()).add(severity);
  const asOwn = { severity: 'error', category: 'ValidationError' } as const;
  for (const member of members) {
    for (const { line, offset, word, message } of member.faults)
      add(member.number, {
        ...locateWord(member, line, offset, word),
        ...asOwn,
        code: 'invalid-example-option',
        message,
      });
    for (const wanted of member.options.expected) {
      const given = severities.get(wanted.code) ?? new Set();
      if (given.has(wanted.severity)) continue;
      const message = describeUnmet(wanted, [...given][0], example);
      add(member.number, {
        ...locateOption(member, wanted.code, wanted.severity),
        ...asOwn,
        code: 'unmet-expectation',
        message,
      });
    }
  }

  const expected = new Set(
    members.flatMap(({ options }) => options.expected.map(({ severity, code }) => `${severity}=${code}`)),
  );
  for (const diagnostic of found) {
    const origins = map.get(diagnostic.file) ?? [];
    const member = byNumber.get((origins[diagnostic.line - 1] ?? origins.at(-1))?.block ?? -1) ?? members[0];
    if (!member) continue;
    // A problem of the lines around a fragment is one of `within`, such as a type that does not exist.
    const place =
      mapLocation(map, locate, diagnostic) ?? locateOption(member, member.options.within ?? '', 'within');
    const isExpected = expected.has(`${diagnostic.severity}=${diagnostic.code}`);
    add(member.number, {
      ...mapDiagnostic(map, locate, diagnostic, place),
      ...(isExpected && { isExpected }),
    });
  }
  return problems;
}

/** The offset of a whole word, after `option=`, or -1. */
function findWord(text: string, word: string, option: string): number {
  const start = text.indexOf(`${option}=`);
  if (start < 0 || word === '') return -1;
  let offset = text.indexOf(word, start);
  while (offset >= 0 && /[\w-]/.test(text.charAt(offset - 1) + text.charAt(offset + word.length)))
    offset = text.indexOf(word, offset + 1);
  return offset;
}

function describeUnmet(
  { severity, code }: ExampleOptions['expected'][number],
  actual: Severity | undefined,
  { tree, filter }: Example,
): string {
  const start = `Expected this example to give the ${severity} ${quote(code)}`;
  if (actual)
    return `${start}, found it as ${actual === 'warning' ? 'a' : 'an'} ${actual}. Write ${quote(`${actual}=${code}`)}.`;
  if (filter.allow.includes(code)) return `${start}, but \`allow\` hides it. Take it out of one of the two.`;
  if (!getCodeSeverity(code, tree.profile ?? 'default'))
    return `${start}, which its profile does not report. Name another with \`profile=\`.`;
  return `${start}, but it does not. Put the mistake back, or take the code out of ${quote(`${severity}=`)}.`;
}
