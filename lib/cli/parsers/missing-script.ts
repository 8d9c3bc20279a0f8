// An interpreter starts even if its script does not exist, and then looks like a parser that rejects everything.

import { basename } from 'node:path';
import { getErrorReport, type Outcome, readError } from '../../compliance';
import { tryStat } from '../disk/walk';
import type { Executable } from './process';

/** What the shells, Python, Node, Deno, Bun, Ruby, Perl, PHP, Java, Go and .NET say of a missing file. */
const NO_FILE =
  /no such file|can(?:no|')t open|cannot find (?:module|the)|module not found|could not open input file|unable to access jarfile|does not exist/i;
/** What Python and Java say of a module or a class, which a command names without a path. */
const NO_MODULE = /: No module named '?([\w.]+)|Could not find or load main class (\S+)/;
const FILE_NAME = /^[^-].*(?:\.[a-z]\w*$|[/\\])/i;
/** The complaint comes first, and a parser's flood of output need not be searched. */
const MAX_SEARCHED_LENGTH = 4_000;

/** The argument that names a script, if the script does not exist and the run failed saying so. */
export function findMissingScript({ args }: Executable, outcome: Outcome): string | undefined {
  if (outcome.exitCode === 0) return undefined;
  const report = getErrorReport(outcome).slice(0, MAX_SEARCHED_LENGTH);
  const module = NO_MODULE.exec(report)?.slice(1).find(Boolean);
  const complaints = report.split('\n').filter((line) => NO_FILE.test(line));
  // Only a parser that has started knows ALP's categories. A script's own name may hold one, though.
  const isMissing = (arg: string): boolean =>
    FILE_NAME.test(arg) &&
    complaints.some((line) => line.includes(basename(arg)) && !readError(line, basename(arg)).category) &&
    !tryStat(arg);
  return args.find((arg) => isMissing(arg) || (module !== undefined && `${arg}.`.startsWith(`${module}.`)));
}
