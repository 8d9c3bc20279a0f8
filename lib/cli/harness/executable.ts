import { type ChildProcess, spawn } from 'node:child_process';
import type { Outcome } from '../../compliance';
import { count } from '../../core';
import { tryStat } from '../disk/walk';
import { describeSystemError, UsageError } from '../main';

export interface Limits {
  /** In seconds. */
  timeout: number;
  /** In bytes, both streams together. */
  maxOutput: number;
}

export interface Executable {
  program: string;
  args: string[];
}

/** How long a parser's own children may go on writing after it has exited. */
const GRACE_MS = 500;
const running = new Set<ChildProcess>();

/** Reads a command as the path of a program, which may hold spaces, or else as words and quoted words. No shell runs. */
export function readCommand(command: string): Executable {
  if (/[/\\]/.test(command) && tryStat(command)?.isFile()) return { program: command, args: [] };
  const word = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
  if (command.replace(word, '').trim() !== '') throw new UsageError(`A quote is not closed in ${command}`);
  const [program, ...args] = (command.match(word) ?? []).map((text) =>
    text.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  if (!program) throw new UsageError('--executable is empty.');
  return { program, args };
}

/** Runs a parser on one path, and leaves none of its processes behind. */
export function runExecutable({ program, args }: Executable, path: string, limits: Limits): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    // The child gets its own process group, so that whatever it starts can be stopped with it.
    const child = spawn(program, [...args, path], {
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
    });
    running.add(child);
    const output: { stdout: Buffer[]; stderr: Buffer[] } = { stdout: [], stderr: [] };
    let size = 0;
    let ended: Outcome['ended'];
    const stop = (reason: Outcome['ended']): void => {
      ended ??= reason;
      killTree(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const timers = [
      setTimeout(() => stop({ by: 'timeout', detail: `${limits.timeout} s` }), limits.timeout * 1000),
    ];

    for (const name of ['stdout', 'stderr'] as const) {
      child[name].on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > limits.maxOutput) stop({ by: 'output-cap', detail: count(limits.maxOutput, 'byte') });
        else output[name].push(chunk);
      });
    }
    child.on('error', (error) => {
      const hint = !program.includes('/') && tryStat(program) ? ` For the file here, write ./${program}` : '';
      reject(new UsageError(`Cannot run ${program}: ${describeSystemError(error)}.${hint}`));
    });
    child.on('exit', () => timers.push(setTimeout(() => killTree(child), GRACE_MS)));
    child.on('close', (exitCode, signal) => {
      timers.forEach(clearTimeout);
      killTree(child);
      running.delete(child);
      resolve({
        exitCode,
        stdout: Buffer.concat(output.stdout).toString(),
        stderr: Buffer.concat(output.stderr).toString(),
        ended: ended ?? (signal ? { by: 'signal', detail: signal } : undefined),
      });
    });
  });
}

/** Ctrl+C does not reach other process groups, so the harness passes it on. */
export function stopExecutables(): void {
  running.forEach(killTree);
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has ended already.
  }
}
