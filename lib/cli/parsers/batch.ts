import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '../../compliance';
import { count, isJsonObject, type Json, tryParseJson } from '../../core';
import { UsageError } from '../main';
import { type Executable, GRACE_MS, type Limits, ParserProcess } from './process';

/** After this many timeouts and no answer at all, the parser is taken not to speak the protocol. */
const MAX_SILENT_TIMEOUTS = 5;
const NEWLINE = 0x0a;

/** Keeps a parser running, and asks it one line at a time. After a crash or a hang, the next request starts it again. */
export class BatchParser {
  readonly #executable: Executable;
  readonly #limits: Limits;
  /** The process, if it has answered and is waiting for more. */
  #idle: ParserProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #answers = 0;
  #timeouts = 0;

  constructor(executable: Executable, limits: Limits) {
    this.#executable = executable;
    this.#limits = limits;
  }

  ask(request: string, limits = this.#limits): Promise<Outcome> {
    const answer = this.#queue.then(() => this.#askWithRetry(request, limits));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Ends the parser's input, and gives it a moment to finish by itself, as a coverage tool needs. */
  async close(): Promise<void> {
    const parser = this.#idle;
    if (!parser) return;
    parser.child.stdin.end();
    await Promise.race([parser.exit, sleep(GRACE_MS, undefined, { ref: false })]);
    parser.stop();
  }

  async #askWithRetry(request: string, limits: Limits): Promise<Outcome> {
    const used = this.#idle;
    this.#idle = undefined;
    if (used) {
      const { outcome, isAnswer } = await this.#send(used, request, limits);
      // A used process may have died of an earlier input, so only a new one's crash is this input's fault.
      if (isAnswer || outcome.ended?.by === 'timeout' || outcome.ended?.by === 'output-cap') return outcome;
    }
    const { outcome } = await this.#send(new ParserProcess(this.#executable), request, limits);
    if (outcome.ended?.by === 'timeout' && ++this.#timeouts >= MAX_SILENT_TIMEOUTS && this.#answers === 0) {
      throw new UsageError(
        `The parser gave no answer to ${count(this.#timeouts, 'path')}. With --batch it must print a line for each line that it reads, and flush it.`,
      );
    }
    return outcome;
  }

  async #send(
    parser: ParserProcess,
    request: string,
    limits: Limits,
  ): Promise<{ outcome: Outcome; isAnswer: boolean }> {
    const { stdin, stdout } = parser.child;
    const recording = parser.record(limits);
    let onData: (chunk: Buffer) => void = () => {};
    const lineEnd = new Promise<undefined>((resolve) => {
      onData = (chunk) => chunk.includes(NEWLINE) && !stdout.destroyed && resolve(undefined);
      stdout.on('data', onData);
    });
    stdin.write(`${request}\n`);
    const exit = await Promise.race([lineEnd, parser.exit]).catch((error: unknown) => {
      recording.finish();
      throw error;
    });
    stdout.off('data', onData);
    const output = recording.finish();

    if (exit) {
      const ended = exit.ended ?? { by: 'signal', detail: `exit status ${exit.exitCode} before it answered` };
      return { outcome: { ...output, exitCode: null, ended }, isAnswer: false };
    }
    const answer = tryParseJson(output.stdout.trim());
    if (answer === undefined) {
      // Later lines could be taken for the answers to later requests.
      parser.stop();
      return { outcome: { ...output, exitCode: 0 }, isAnswer: false };
    }
    this.#answers++;
    this.#idle = parser;
    return { outcome: readAnswer(answer, output.stdout), isAnswer: true };
  }
}

/** An answer is `{ status, stdout, stderr }`, or for short the list of objects, or else an error as JSON. */
export function readAnswer(answer: Json, line: string): Outcome {
  if (!isJsonObject(answer)) return { exitCode: 0, stdout: line, stderr: '' };
  const { status, stdout, stderr, objects, error } = answer;
  const toText = (value: Json = ''): string => (typeof value === 'string' ? value : JSON.stringify(value));
  if (typeof status === 'number' && (stdout !== undefined || stderr !== undefined))
    return { exitCode: status, stdout: toText(stdout), stderr: toText(stderr) };
  if (Array.isArray(objects) && !error) return { exitCode: 0, stdout: toText(objects), stderr: '' };
  return { exitCode: 1, stdout: '', stderr: typeof error === 'string' && !('line' in answer) ? error : line };
}
