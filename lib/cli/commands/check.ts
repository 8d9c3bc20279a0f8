import type { Command } from 'commander';
import { type CheckOptions, checkTargets } from '../check-targets';
import { discoverTargets } from '../disk/target';
import { UsageError } from '../main';
import { addEngineOptions, readProfile } from '../options';
import { addReportOptions } from '../problem-report';
import { watchTargets } from '../watch-targets';

export function addCheck(program: Command): void {
  addReportOptions(addEngineOptions(program.command('check')))
    .description('report the problems of files and projects')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--fix', 'first apply the fixes that cannot change meaning')
    .option('-w, --watch', 'check again whenever a file changes')
    .action(check);
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  if (options.fix && paths.includes('-'))
    throw new UsageError('--fix rewrites files, so it cannot take standard input.');
  if (options.watch && paths.includes('-'))
    throw new UsageError('--watch reads files again, so it cannot take standard input.');
  // Flags that contradict each other must end the command before it starts to watch.
  readProfile(options);
  if (options.watch) watchTargets(paths, options);
  else await checkTargets(discoverTargets(paths), options);
}
