import { findContextFolder } from '../aegis/context-folder';
import { getFileRole } from '../aegis/layout';
import { findEnvNames } from '../alp/evaluation/env-names';
import { compareText, type Files, getOwn, LIMITS } from '../core';
import { type Choice, chooseFiles, findGitignored, type LeftOut } from '../files';
import { MAX_JSON_LENGTH } from './link';
import { type LinkState, MAX_OBSERVED, type Observed } from './link-state';
import { listMentionedVariables, selectInputs } from './outgoing-inputs';
import { listFreshOutput, type Recording } from './recordings';

/** The files to share even if the project does not need them: those that the user made, chose or was sent. */
export type Included = readonly string[] | 'all';

export interface Outgoing {
  /** What a link, a report, an embed or a compliance case may hold. */
  tree: LinkState;
  /** The files that are shared only on request, including those that were requested. */
  optional: LeftOut[];
  withheld: Withheld;
  /** The variables that an input mentions and no shared file reads. They are shared only on request. */
  optionalEnv: string[];
  /** The names of the inputs that stay behind, since they may quote what is withheld. */
  withheldInputs: string[];
  /** The output of other parsers. The part that a link holds is `tree.observed`. */
  output: {
    /** What a report may quote: `tree.observed`, and what only its size keeps out of a link. */
    quotable: Observed[];
    /** Those of `quotable` that a live parser has just given. */
    live: Observed[];
    leftOut: { name: string; reason: string }[];
  };
}

export interface OutputOptions {
  /** Parsers to run on the shared files, so that their output cannot quote any other. */
  live?: readonly { name: string; run(files: Files): Promise<Observed> }[];
  /** Whether the user chose to share no output. */
  withholdsOutput?: boolean;
  /** Those of `Outgoing.optionalEnv` that the user chose to share. */
  includedEnv?: readonly string[];
}

/** In characters of JSON. More would take seconds to compress, and give an address that browsers refuse. */
export const MAX_OUTPUT_LENGTH = LIMITS.linkText / 8;
/** Room for what is added to a link after the selection, such as its version. */
const LINK_MARGIN = 1_000;

/** The files and environment variables that are not shared. */
export interface Withheld {
  files: LeftOut[];
  env: string[];
}

/**
 * Selects the parts of a tree that may be shared. `privateFiles` maps more files to withhold to the reason,
 * for reasons that cannot be seen from the tree itself. The tree's `observed` must describe its files, while
 * `recordings` may be of other files.
 */
export async function selectOutgoing(
  { observed = [], recordings = [], inputs = {}, ...tree }: LinkState & { recordings?: readonly Recording[] },
  included: Included,
  privateFiles: ReadonlyMap<string, string> = new Map(),
  options: OutputOptions = {},
): Promise<Outgoing> {
  const isIncluded = new Set(included === 'all' ? Object.keys(tree.files) : included);
  const optional = included === 'all' ? [] : await findOptional(tree.files, isIncluded, privateFiles);
  const withheld = optional.filter(({ path }) => !isIncluded.has(path));
  const isWithheld = new Set(withheld.map(({ path }) => path));
  const files = Object.fromEntries(Object.entries(tree.files).filter(([path]) => !isWithheld.has(path)));

  const unread = findUnreadNames(Object.keys(tree.env ?? {}), files);
  const optionalEnv = listMentionedVariables(inputs, tree.env).filter((name) => unread.has(name));
  for (const name of optionalEnv) if (options.includedEnv?.includes(name)) unread.delete(name);
  const variables = Object.entries(tree.env ?? {}).filter(([name]) => !unread.has(name));
  const view = tree.active !== undefined &&
    isWithheld.has(tree.active) && { active: undefined, selection: undefined };
  const shared: LinkState = {
    ...tree,
    files,
    env: variables.length > 0 ? Object.fromEntries(variables) : undefined,
    ...view,
  };
  const sharedInputs = selectInputs(inputs, shared, {
    files: Object.fromEntries(Object.entries(tree.files).filter(([path]) => isWithheld.has(path))),
    env: Object.fromEntries(Object.entries(tree.env ?? {}).filter(([name]) => unread.has(name))),
  });
  if (Object.keys(sharedInputs).length > 0) shared.inputs = sharedInputs;
  const recorded = [...observed.map((output) => ({ ...output, files: tree.files })), ...recordings];
  const { quotable, live, leftOut } = await selectOutput(recorded, tree.files, files, options);
  const linked = fitInLink(quotable, shared);
  for (const output of quotable)
    if (!linked.includes(output)) leftOut.push({ name: output.name, reason: 'the link has no room for it' });
  return {
    tree: linked.length > 0 ? { ...shared, observed: linked } : shared,
    optional,
    withheld: { files: withheld, env: [...unread] },
    optionalEnv,
    withheldInputs: Object.keys(inputs).filter((name) => !Object.hasOwn(sharedInputs, name)),
    output: { quotable, live, leftOut },
  };
}

/** Output is shared only with exactly the files that it describes, since it may quote any text that they had. */
async function selectOutput(
  recordings: readonly Recording[],
  whole: Files,
  shared: Files,
  { live = [], withholdsOutput }: OutputOptions,
): Promise<Outgoing['output']> {
  const parsers = Object.keys(shared).some((path) => path.endsWith('.alp')) ? live : [];
  if (withholdsOutput) {
    const leftOut = [...recordings, ...parsers].map(({ name }) => ({ name, reason: 'you chose so' }));
    return { quotable: [], live: [], leftOut };
  }
  // Equal output is kept once, so that a link does not grow each time that it is opened and shared.
  const quotable = new Map<string, Observed>();
  const keep = (output: Observed) =>
    quotable.set(JSON.stringify([output.name, output.status, output.stdout, output.stderr]), output);
  const leftOut: Outgoing['output']['leftOut'] = [];
  for (const recording of recordings) {
    const [output] = listFreshOutput([recording], shared);
    if (output) keep(output);
    else if (listFreshOutput([recording], whole).length > 0)
      leftOut.push({ name: recording.name, reason: 'it may quote a file that stays behind' });
    else leftOut.push({ name: recording.name, reason: 'these are not the files that it was recorded from' });
  }
  const runs = parsers.map(({ name, run }) =>
    run(shared).catch(() => ({ name, reason: 'it could not start' })),
  );
  const given: Observed[] = [];
  for (const result of await Promise.all(runs)) {
    if ('reason' in result) leftOut.push(result);
    else given.push(result);
  }
  for (const output of given) keep(output);
  return { quotable: [...quotable.values()], live: given, leftOut };
}

function fitInLink(outputs: readonly Observed[], tree: LinkState): Observed[] {
  if (outputs.length === 0) return [];
  let room = Math.min(MAX_OUTPUT_LENGTH, MAX_JSON_LENGTH - LINK_MARGIN - JSON.stringify(tree).length);
  const fitting = outputs.filter((output) => {
    const { length } = JSON.stringify(output);
    if (length > room) return false;
    room -= length;
    return true;
  });
  return fitting.slice(0, MAX_OBSERVED);
}

async function findOptional(
  files: Files,
  isIncluded: ReadonlySet<string>,
  privateFiles: ReadonlyMap<string, string>,
): Promise<LeftOut[]> {
  const paths = Object.keys(files).sort(compareText);
  const { chosen, skipped } = await chooseAmong(paths, files);
  const reasons = new Map(skipped.map(({ path, reason }) => [path, reason]));
  const read = paths.filter((path) => chosen.has(path));
  const hidden = new Map([
    ...read.filter(isStrayData).map((path) => [path, 'it is no part of Aegis, and may hold keys'] as const),
    ...privateFiles,
  ]);
  for (const [path, file] of findGitignored(files, read)) hidden.set(path, `${file} hides it`);

  // A file that only withheld files import is withheld too.
  const leaving = read.filter((path) => !hidden.has(path) || isIncluded.has(path));
  const needed = leaving.length < read.length ? (await chooseAmong(leaving, files)).chosen : chosen;
  return paths.flatMap((path) => {
    if (!chosen.has(path)) return { path, reason: reasons.get(path) ?? 'it is not read with the project' };
    const reason = hidden.get(path) ?? (needed.has(path) ? undefined : 'only files that stay behind need it');
    return reason === undefined ? [] : { path, reason };
  });
}

/** Whether a path is JSON or YAML in `.context/`, outside the folders where Aegis keeps its own data. */
function isStrayData(path: string): boolean {
  const folder = findContextFolder(path);
  const role = folder === undefined ? undefined : getFileRole(folder, path);
  return (role?.format === 'json' || role?.format === 'yaml') && role.memory === undefined;
}

function chooseAmong(paths: readonly string[], files: Files): Promise<Choice> {
  const offered = new Set(paths);
  const readTexts = async (wanted: readonly string[]) =>
    new Map(wanted.filter((path) => offered.has(path)).map((path) => [path, getOwn(files, path) ?? '']));
  return chooseFiles(paths, readTexts, () => true);
}

function findUnreadNames(names: readonly string[], files: Files): Set<string> {
  const unread = new Set(names);
  for (const [path, text] of Object.entries(files)) {
    if (unread.size === 0) break;
    const read = path.endsWith('.alp') ? findEnvNames(text) : [];
    for (const name of read === 'all' ? names : read) unread.delete(name);
  }
  return unread;
}
