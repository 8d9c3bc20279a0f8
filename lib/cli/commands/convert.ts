import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { getContextRoot } from '../../aegis/context-folder';
import type { AegisTree } from '../../aegis/model';
import { convertToAlp, type ReportSection } from '../../convert';
import { applyEdits, count, printable } from '../../core';
import { findAllGitignored } from '../../files';
import { analyzeTarget } from '../analyze-target';
import { findPrivateFiles } from '../disk/ignore-files';
import { discoverTarget, NoFilesError, type Target } from '../disk/target';
import { contains, tryStat } from '../disk/walk';
import { writeNewFiles } from '../disk/write';
import { describeUnreadable, reportSkipped } from '../left-out';
import { EXIT_FINDINGS, fail, note, UsageError } from '../main';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('convert an Aegis .context/ tree to ALP')
    .argument('[path]', 'a project, or its .context/ folder', '.')
    .requiredOption('--out <dir>', 'the folder to write .alp/ into; nothing is overwritten')
    .option('--name <name>', "the project's name; by default, that of its folder")
    .action(convert);
}

async function convert(path: string, { out, name }: { out: string; name?: string }): Promise<void> {
  requireProjectFolder(out);
  const noTree = new UsageError(`Found no Aegis tree at ${path}. Name a folder that holds .context/.`);
  const target = await discoverTarget(path).catch((error: unknown) => {
    throw error instanceof NoFilesError ? noTree : error;
  });
  const { root, excess } = target;
  if (excess) throw new UsageError(`${path} holds ${excess.found}, which is too much to convert.`);
  const tree = root === undefined ? undefined : chooseTree(target, root, path);
  if (!tree || root === undefined) throw noTree;
  requireReadable(target, tree);
  reportSkipped(target);

  const projectRoot = getContextRoot(tree.folder);
  const records = tree.records.map((record) => record.path);
  const outcome = convertToAlp(tree, {
    now: new Date().toISOString(),
    name: name?.trim() || basename(join(root, projectRoot)),
    privateFiles: findPrivateFiles(root, records, findAllGitignored),
    isElsewhere: resolve(out) !== resolve(root, projectRoot),
  });
  if (outcome.refused !== undefined) {
    note(outcome.refused);
    return fail(EXIT_FINDINGS);
  }

  const folder = join(out, '.alp');
  // New files among those of another project would make a mixture of the two.
  if (tryStat(folder)?.isDirectory() && readdirSync(folder).length > 0)
    throw new UsageError(`${folder} already exists. Nothing was written.`);
  const files = Object.entries(applyEdits({}, outcome.edits));
  await writeNewFiles(
    out,
    Object.fromEntries(files.map(([file, text]) => [file.slice(projectRoot.length), text])),
  );
  const lines = [
    ...outcome.report.flatMap(printSection),
    `Wrote ${count(files.length, 'file')} to ${folder}`,
  ];
  process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

/** `.alp/` is added to `out`, so it would end up inside a tree, where no command looks for it. */
function requireProjectFolder(out: string): void {
  // The folders above the current one are not of the user's choosing.
  const names = [...relative('.', dirname(resolve(out))).split(sep), basename(resolve(out))];
  const at = names.findIndex((name) => name === '.alp' || name === '.context');
  if (at === -1) return;
  const project = relative('.', resolve(out, '../'.repeat(names.length - at))) || '.';
  throw new UsageError(
    `--out names the folder that gets .alp/, so it cannot be in ${names[at]}/. Use --out ${project}. Nothing was written.`,
  );
}

/** Takes the tree of the nearest project around `path`, or else the only one below it. */
function chooseTree(target: Target, root: string, path: string): AegisTree | undefined {
  const trees = analyzeTarget(target, {}).aegisTrees.filter(({ files }) =>
    [...files.keys()].some(target.covers),
  );
  const [own] = trees
    .filter(({ folder }) => contains(resolve(root, getContextRoot(folder)), resolve(path)))
    .sort((a, b) => b.folder.length - a.folder.length);
  const show = ({ folder }: AegisTree): string => target.show(folder);
  if (!own && trees.length > 1)
    throw new UsageError(
      `${path} holds ${trees.length} Aegis trees. Name one: ${trees.map(show).join(', ')}.`,
    );
  const tree = own ?? trees[0];
  for (const other of trees)
    if (other !== tree) note(`${show(other)} is another tree, and is not converted.`);
  return tree;
}

/** A file that was not read looks empty to the engine, and its text would be lost without a word. */
function requireReadable(target: Target, { folder }: AegisTree): void {
  const unreadable = target.unreadable.filter(({ path }) => path.startsWith(folder));
  const oversized = target.oversized.filter((path) => path.startsWith(folder));
  const failures = [...unreadable, ...oversized.map((path) => ({ path, reason: 'it is too large' }))];
  for (const line of describeUnreadable({ ...target, unreadable: failures })) note(line);
  if (failures.length > 0) throw new UsageError('Nothing was written.');
}

function printSection({ title, summary, notes }: ReportSection): string[] {
  const lines = notes.flatMap(({ message, files }) => [`  - ${message}`, `      ${files.join(', ')}`]);
  return [title, ...(summary ? [`  ${summary}`] : []), ...lines, ''];
}
