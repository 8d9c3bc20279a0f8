import { type ChildProcess, type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import spawn from 'cross-spawn';
import type { Outcome } from '../../compliance';
import { count } from '../../core';
import { tryStat } from '../disk/walk';
import { describeSystemError, UsageError } from '../main';

export interface Limits {
  /** In seconds. */
  timeout: number;
  /** In bytes, both streams together. */
  maxOutput: number;
  /** Set when every input may hang, so that a batch without answers is no sign of a wrong protocol. */
  expectsHangs?: boolean;
}

export interface Executable {
  program: string;
  args: string[];
}

/** How a process ended, in the terms of an `Outcome`. */
export type Exit = Pick<Outcome, 'exitCode' | 'ended'>;

/** How long a parser's own children may go on writing after it has exited. */
export const GRACE_MS = 500;
const running = new Set<ChildProcess>();

/** Reads a command as the path of a program, which may hold spaces, or else as words and quoted words. No shell runs. */
export function readCommand(command: string): Executable {
  if (/[/\\]/.test(command) && tryStat(command)?.isFile()) return { program: command, args: [] };
  const word = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
  if (command.replace(word, '').trim() !== '') {
    throw new UsageError(
      `A quote is not closed in ${command}. Put a word that holds one kind of quote inside the other kind.`,
    );
  }
  const [program, ...args] = (command.match(word) ?? []).map((text) =>
    text.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  if (!program) throw new UsageError('--executable is empty.');
  return { program, args };
}

/** A parser's process. Whatever it starts ends with it, and it ends with this program. */
export class ParserProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles once the process and its output have ended. It rejects if the process could not start. */
  readonly exit: Promise<Exit>;
  #ended: Outcome['ended'];

  constructor(executable: Executable) {
    const child = start(executable);
    this.child = child;
    running.add(child);
    // Writing to a process that has died fails, and its exit says why.
    child.stdin.on('error', () => {});
    this.exit = new Promise((resolve, reject) => {
      let grace: NodeJS.Timeout | undefined;
      child.on('error', (error) => reject(explainFailedStart(executable, error)));
      child.on('exit', () => {
        grace = setTimeout(() => {
          killTree(child);
          // A child that left the process group survives that, and may hold the pipes open for ever.
          grace = setTimeout(() => this.stop(), GRACE_MS);
        }, GRACE_MS);
      });
      child.on('close', (exitCode, signal) => {
        clearTimeout(grace);
        killTree(child);
        running.delete(child);
        resolve({ exitCode, ended: this.#ended ?? (signal ? { by: 'signal', detail: signal } : undefined) });
      });
    });
  }

  stop(reason?: Outcome['ended']): void {
    this.#ended ??= reason;
    // The id of a process that has closed may be another's by now.
    if (running.has(this.child)) killTree(this.child);
    this.child.stdout.destroy();
    this.child.stderr.destroy();
  }

  /**
   * Collects the output from now on, and stops the process when it passes a limit. `finish` ends that, and gives
   * the output.
   */
  record({ timeout, maxOutput }: Limits): { finish(): Pick<Outcome, 'stdout' | 'stderr'> } {
    const timer = setTimeout(() => this.stop({ by: 'timeout', detail: `${timeout} s` }), timeout * 1000);
    let size = 0;
    const collect = (stream: NodeJS.ReadableStream): (() => string) => {
      const chunks: Buffer[] = [];
      const keep = (chunk: Buffer): void => {
        size += chunk.length;
        if (size > maxOutput) this.stop({ by: 'output-cap', detail: count(maxOutput, 'byte') });
        else chunks.push(chunk);
      };
      stream.on('data', keep);
      return () => {
        stream.off('data', keep);
        return Buffer.concat(chunks).toString();
      };
    };
    const [stdout, stderr] = [collect(this.child.stdout), collect(this.child.stderr)];
    return {
      finish() {
        clearTimeout(timer);
        return { stdout: stdout(), stderr: stderr() };
      },
    };
  }
}

function start(executable: Executable): ChildProcessWithoutNullStreams {
  try {
    // The child gets its own process group, so that whatever it starts can be stopped with it.
    const options = { detached: process.platform !== 'win32' };
    // Windows needs cmd.exe to run a `.cmd` file, and cross-spawn quotes the arguments so that they stay text.
    return spawn(executable.program, executable.args, options) as ChildProcessWithoutNullStreams;
  } catch (error) {
    throw error instanceof Error ? explainFailedStart(executable, error) : error;
  }
}

function explainFailedStart({ program }: Executable, error: NodeJS.ErrnoException): UsageError {
  // The error that cross-spawn makes up for a missing command has no number to look up.
  const reason = error.code === 'ENOENT' ? 'no such file or directory' : describeSystemError(error);
  const hint = !/[/\\]/.test(program) && tryStat(program) ? ` For the file here, write ./${program}` : '';
  return new UsageError(`Cannot run ${program}: ${reason}.${hint}`);
}

/** Runs a parser on one path. */
export async function runExecutable(
  { program, args }: Executable,
  path: string,
  limits: Limits,
): Promise<Outcome> {
  const parser = new ParserProcess({ program, args: [...args, path] });
  parser.child.stdin.end();
  const recording = parser.record(limits);
  try {
    return { ...(await parser.exit), ...recording.finish() };
  } catch (error) {
    recording.finish();
    throw error;
  }
}

/** Ctrl+C does not reach other process groups, so it is passed on. */
export function stopProcessesOnExit(): void {
  if (process.listeners('exit').includes(killRunning)) return;
  // It goes first, since Windows cannot remove a temporary file that a parser has open.
  process.prependListener('exit', killRunning);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

function killRunning(): void {
  running.forEach(killTree);
}

function killTree(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode !== null || signalCode !== null) return;
    // This waits, because a `taskkill` that is still running ends with this program.
    const { status } = spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    if (status !== 0) child.kill();
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has ended already.
  }
}
