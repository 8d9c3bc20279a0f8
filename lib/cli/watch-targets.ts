import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createAnalyzer } from '../analysis/analyze';
import { cached, decodeUtf8, SETTINGS_FILE } from '../core';
import type { TreeAnalyzer } from './analyze-target';
import { type CheckOptions, checkTargets } from './check-targets';
import { discoverTargets, listProjectFolders, type Target } from './disk/target';
import { listSelfAndAncestors } from './disk/walk';
import { watchFiles } from './disk/watch';
import { EXIT_USAGE, explain, fail, note, noteError, PACKAGE_NAME } from './main';

/** In a folder above a path, these decide which project the path is in, and whether and how it is checked. */
const MARKERS = ['.alpignore', SETTINGS_FILE, '.alp/project.alp', '.alp/workspace.alp'];
/** Empties the screen and its scrollback, as tsc does, so that all that can be read is of the latest run. */
const CLEAR = '\u001B[2J\u001B[3J\u001B[H';

/** Runs `check` now, and again whenever what it reads has changed, until a signal ends the process. */
export function watchTargets(paths: readonly string[], options: CheckOptions): void {
  const analyzers = new Map<string, TreeAnalyzer>();
  const cwd = process.cwd();
  /** What the last run read and wrote, or why it could not. */
  let last: unknown;
  let queue = Promise.resolve();
  let isQueued = false;
  let hasFailed = false;

  const above = new Set(paths.flatMap((path) => listSelfAndAncestors(resolve(path)).slice(1)));
  const markers = [...above].flatMap((folder) => MARKERS.map((marker) => join(folder, marker)));
  const watcher = watchFiles([...paths, ...markers], schedule, stop);

  /** Runs never overlap, and changes that arrive during one share the next. */
  function schedule(): void {
    if (isQueued) return;
    isQueued = true;
    queue = queue.then(run);
  }

  /** A watch that misses changes would show stale results as current ones. */
  function stop(error: Error): void {
    if (!hasFailed) note(`${PACKAGE_NAME}: cannot watch: ${error.message}`);
    hasFailed = true;
    fail(EXIT_USAGE);
    setImmediate(() => watcher.close());
  }

  async function read(): Promise<Target[]> {
    // The current folder may have been replaced by a new one of the same name.
    process.chdir(cwd);
    // Watching starts before reading, so that no change falls between the two.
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
        getAnalyzer: ({ root, show }) => cached(analyzers, root ?? show(''), createTextAnalyzer),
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

/** An analyzer knows an unchanged file by its text, but would take the bytes of each new reading for a change. */
function createTextAnalyzer(): TreeAnalyzer {
  const analyzer = createAnalyzer();
  const toText = (content: string | Uint8Array) =>
    typeof content === 'string' ? content : (decodeUtf8(content) ?? content);
  return {
    analyze(input) {
      const files = Object.entries(input.files).map(([path, content]) => [path, toText(content)]);
      return analyzer.analyze({ ...input, files: Object.fromEntries(files) });
    },
  };
}

function pickInput(target: Target): unknown {
  const { root, files, skipped, unreadable, oversized, namesOnly, excess } = target;
  return { root, files, skipped, unreadable, oversized, namesOnly, excess: excess?.found };
}
