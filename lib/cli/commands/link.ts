import type { Command } from 'commander';
import { count } from '../../core';
import { encodeLink } from '../../share';
import { baseOption, toAddress } from '../address';
import { discoverTarget } from '../disk/target';
import { tryStat } from '../disk/walk';
import { reportUnreadable } from '../left-out';
import { EXIT_FINDINGS, fail, note, VERSION } from '../main';
import { addEngineOptions, type EngineOptions, includeOption, readProfile } from '../options';
import { selectForLink } from '../outgoing-files';

export function addLink(program: Command): void {
  addEngineOptions(program.command('link'))
    .description('print a link that opens a file or project in the playground')
    .argument('[path]', 'a file, a folder, or - for standard input', '.')
    .addOption(baseOption())
    .addOption(includeOption())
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
  reportUnreadable(target);
  const settings = { active: target.named[0], profile, env, now, version: VERSION };
  const { tree, undecoded } = await selectForLink(target, include, settings);
  if (undecoded > 0) fail(EXIT_FINDINGS);
  process.stdout.write(`${toAddress(base, encodeLink(tree))}\n`);
  if (process.stderr.isTTY)
    note(`The link holds the full text of ${count(Object.keys(tree.files).length, 'file')}.`);
}
