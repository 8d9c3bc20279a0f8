import { getSystemErrorMap } from 'node:util';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json';
import { SimulationError } from '../alp/simulation/error';
import { SuiteError } from '../compliance';
import { printable } from '../core';
import { LinkError } from '../share';

export const PACKAGE_NAME: string = manifest.name;
export const VERSION: string = manifest.version;
export const EXIT_FINDINGS = 1;
export const EXIT_USAGE = 2;

/** Sets the exit status, unless it is already a worse one. */
export function fail(status: typeof EXIT_FINDINGS | typeof EXIT_USAGE): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** An error in how a command was called. The user sees only its message, with no stack trace. */
export class UsageError extends Error {}

export function createProgram(name: string, description: string): Command {
  return new Command(name).description(description).version(VERSION).exitOverride();
}

/** Sets the exit status and lets the process end by itself, so that no output is lost in a pipe. */
export async function main(program: Command): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // The reader closed the pipe early, as `head` does, which is not a failure.
      if (error.code === 'EPIPE') return;
      process.exitCode = EXIT_USAGE;
      if (stream === process.stdout) note(`${program.name()}: ${explain(error)}`);
    });
  }
  try {
    await program.parseAsync();
  } catch (error) {
    const isAlreadyPrinted = error instanceof CommanderError;
    process.exitCode = isAlreadyPrinted && error.exitCode === 0 ? 0 : EXIT_USAGE;
    if (!isAlreadyPrinted) noteError(program.name(), error);
  }
}

export function noteError(programName: string, error: unknown): void {
  for (const line of `${programName}: ${explain(error)}`.split('\n')) note(line);
}

/** Prints a line to stderr, apart from the command's result. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Rewrites the last line of a terminal's stderr. Empty text clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${line}`);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

export function describeSystemError(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

export function explain(error: unknown): string {
  for (const Expected of [UsageError, LinkError, SuiteError, SimulationError])
    if (error instanceof Expected) return printable(error.message);
  if (isSystemError(error)) return printable(`${error.path ?? error.syscall}: ${describeSystemError(error)}`);
  return `internal error: ${error instanceof Error ? error.stack : String(error)}`;
}
