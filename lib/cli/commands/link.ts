import type { Command } from 'commander';
import { count } from '../../core';
import { decodeFiles, findProjectFolder, type LeftOut } from '../../files';
import { encodeLink, selectOutgoing, tooLarge } from '../../share';
import { findPrivateFiles } from '../disk/ignore-files';
import { within } from '../disk/list';
import { discoverTarget } from '../disk/target';
import { tryStat } from '../disk/walk';
import { reportOthers, reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, fail, note, UsageError, VERSION } from '../main';
import { addEngineOptions, type EngineOptions, readProfile, repeated } from '../options';
import { findUnrelatedFiles } from '../unrelated-files';
import { addressAt, DEFAULT_PORT } from './serve';

export function addLink(program: Command): void {
  addEngineOptions(program.command('link'))
    .description('print a link that opens a file or project in the playground')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .option('--base <url>', 'where the playground is hosted', addressAt(DEFAULT_PORT))
    .option('--include <path>', 'add a file that would stay behind (repeatable)', repeated)
    .action(link);
}

async function link(
  path: string,
  options: EngineOptions & { base: string; include?: string[] },
): Promise<void> {
  const { base, env, now } = options;
  const profile = readProfile(options);
  // A file that is named on the command line is always included.
  const named = path.endsWith('.alp') && tryStat(path)?.isFile() ? [path] : [];
  const include = [...(options.include ?? []), ...named];
  const target = await discoverTarget(path, include);
  const { root, show, excess, oversized } = target;
  if (excess) throw tooLarge(excess.found);
  if (oversized[0] !== undefined) throw tooLarge(`all of ${show(oversized[0])}`);
  reportUnreadable(target);

  const { files, undecoded } = decodeFiles(Object.entries(target.files));
  const paths = Object.keys(files);
  const unrelated = findUnrelatedFiles(files, target).map(
    (file) => [file, 'the workspace does not list its project'] as const,
  );
  const { tree, withheld } = await selectOutgoing(
    { files, active: target.named[0], profile, env, now, version: VERSION },
    root === undefined ? 'all' : paths.filter(within(root, include)),
    new Map([...unrelated, ...(root === undefined ? [] : findPrivateFiles(root, paths))]),
  );

  if (undecoded.length > 0) fail(EXIT_FINDINGS);
  const addable = [...withheld.files, ...target.skipped, ...nameProjectFiles(target.others)];
  for (const file of [...undecoded, ...addable]) note(`${show(file.path)} stays behind: ${file.reason}.`);
  for (const name of withheld.env) note(`env.${name} stays behind: no file in the link reads it.`);
  reportOthers(target.others.filter((file) => findProjectFolder(file) === undefined).length);
  if (addable.length > 0) note('To add a file on purpose, use --include PATH.');
  if (Object.keys(tree.files).length === 0) throw new UsageError('No file is left to put in a link.');
  process.stdout.write(`${base.replace(/#.*/s, '')}${encodeLink(tree)}\n`);
  if (process.stderr.isTTY)
    note(`The link holds the full text of ${count(Object.keys(tree.files).length, 'file')}.`);
}

/** Lists the unread files in `.alp/` and `.context/`. A dot-folder is listed once in place of its files. */
function nameProjectFiles(others: readonly string[]): LeftOut[] {
  const paths = others.flatMap((file) => {
    const folder = findProjectFolder(file);
    return folder === undefined
      ? []
      : folder + file.slice(folder.length).replace(/((?:^|\/)\.[^/]*)\/.*/s, '$1');
  });
  return Array.from(new Set(paths), (path) => ({ path, reason: 'it is not read with the project' }));
}
