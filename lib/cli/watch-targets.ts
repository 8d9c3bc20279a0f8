import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Analyzer } from '../analysis';
import { createAnalyzer } from '../analysis/analyze';
import { cached } from '../core';
import { type CheckOptions, checkTargets } from './check-targets';
import { discoverTargets, listProjectFolders, type Target } from './disk/target';
import { listSelfAndAncestors } from './disk/walk';
import { watchFiles } from './disk/watch';
import { EXIT_USAGE, explain, fail, note, noteError, PACKAGE_NAME } from './main';

/** In a folder above a path, these decide which project the path is in, and whether it is read. */
const MARKERS = ['.alpignore', '.alp/project.alp', '.alp/workspace.alp'];
/** Empties the screen and its scrollback, as tsc does, so that all that can be read is of the latest run. */
const CLEAR = '\u001B[2J\u001B[3J\u001B[H';

/** Runs `check` now, and again whenever what it reads has changed, until a signal ends the process. */
export function watchTargets(paths: readonly string[], options: CheckOptions): void {
  const analyzers = new Map<string, Analyzer>();
  /** What the last run read and wrote, or why it could not. */
  let last: unknown;
  let queue = Promise.resolve();
  let isQueued = false;
  let hasFailed = false;

  const above = new Set(paths.flatMap((path) => listSelfAndAncestors(resolve(path)).slice(1)));
  const markers = [...above].flatMap((folder) => MARKERS.map((marker) => join(folder, marker)));
  const watcher = watchFiles([], schedule, stop);

  /** Runs never overlap, and changes that arrive during one share the next. */
  function schedule(): void {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(run);
  }

  /** A watch that misses changes would show stale results as current ones. */
  function stop(error: unknown): void {
    if (!hasFailed) note(`${PACKAGE_NAME}: cannot watch ${explain(error)}`);
    hasFailed = true;
    fail(EXIT_USAGE);
    setImmediate(watcher.close);
  }

  async function read(): Promise<Target[]> {
    // Watching starts before reading, so that no change falls between the two.
    watcher.add([...paths, ...markers]);
    watcher.add(paths.flatMap(listProjectFolders));
    const targets: Target[] = [];
    for await (const target of discoverTargets(paths)) targets.push(target);
    // An import may lead through a link, or to a file of any name.
    watcher.add(targets.flatMap(({ files, show }) => Object.keys(files).map(show)));
    return targets;
  }

  /** Starts a new report, unless it would be of the same input, as after the writes of `--fix`. */
  function begin(input: unknown): boolean {
    if (hasFailed || isDeepStrictEqual(input, last)) return false;
    last = input;
    if (options.format === 'text' && process.stdout.isTTY && process.env.TERM !== 'dumb')
      process.stdout.write(CLEAR);
    return true;
  }

  async function run(): Promise<void> {
    isQueued = false;
    try {
      const targets = await read();
      const inputs = new Map(targets.map((target) => [target, pickInput(target)]));
      if (!begin([...inputs.values()])) return;
      await checkTargets(targets, options, {
        getAnalyzer: ({ root, show }) => cached(analyzers, root ?? show(''), createAnalyzer),
        record: (before, after) => inputs.set(before, pickInput(after)),
      });
      last = [...inputs.values()];
    } catch (error) {
      if (!begin(explain(error))) return;
      noteError(PACKAGE_NAME, error);
    }
    note(`[${new Date().toTimeString().slice(0, 8)}] Watching for changes. Press Ctrl+C to stop.`);
  }

  // Nobody is left to read once a pipe has closed.
  process.stdout.once('error', watcher.close);
  schedule();
}

function pickInput(target: Target): unknown {
  const { root, files, skipped, unreadable, oversized, namesOnly, excess } = target;
  return { root, files, skipped, unreadable, oversized, namesOnly, excess: excess?.found };
}
