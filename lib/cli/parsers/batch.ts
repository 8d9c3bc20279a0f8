import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorReport, judgeAbnormalExit, type Outcome, readErrorMessage } from '../../compliance';
import { count, truncate } from '../../core';
import { note, UsageError } from '../main';
import { readAnswer } from './answer';
import { type Executable, GRACE_MS, type Limits, ParserProcess } from './process';

/** After this many timeouts and no answer at all, the parser is taken not to speak the protocol. */
const MAX_SILENT_TIMEOUTS = 5;
const MIN_LOAD_LIMITS: Limits = { timeout: 30, maxOutput: 2 ** 20 };
const MAX_QUOTE_LENGTH = 80;
const ADVICE = 'With --batch it must print one line of JSON for each path, and flush it.';

interface Reply {
  outcome: Outcome;
  /** False when the process ended, or was stopped, before it answered. */
  isAnswer: boolean;
}

/** Keeps a parser running, and asks it one line at a time. After a crash or a hang, the next request starts it again. */
export class BatchParser {
  readonly #executable: Executable;
  readonly #limits: Limits;
  readonly #module: string | undefined;
  /** The process, if it has answered and is waiting for more. */
  #idle: ParserProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #hasAnswered = false;
  #hasAdvised = false;
  #timeouts = 0;

  /** `module` names the module that the executable hosts, if it is module-host.ts. */
  constructor(executable: Executable, limits: Limits, module?: string) {
    this.#executable = executable;
    this.#limits = limits;
    this.#module = module;
  }

  /** Loads the module now, so that a failure to load comes before any work. */
  async load(): Promise<void> {
    await this.#start();
  }

  ask(request: string): Promise<Outcome> {
    const answer = this.#queue.then(() => this.#askWithRetry(request));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Ends the parser's input, and gives it a moment to finish by itself, as a coverage tool needs. */
  async close(): Promise<void> {
    await this.#queue;
    const parser = this.#idle;
    if (!parser) return;
    parser.child.stdin.end();
    await Promise.race([parser.exit, sleep(GRACE_MS, undefined, { ref: false })]);
    parser.stop();
  }

  async #askWithRetry(request: string): Promise<Outcome> {
    if (/[\r\n]/.test(request))
      throw new UsageError(`--batch cannot send a path with a line break: ${request}`);
    let reply = this.#idle && (await this.#send(this.#idle, request, this.#limits));
    // A used process may have died of an earlier input, so only a new one's crash is this input's fault.
    // A hang is not tried again, since that would double its cost.
    if (!reply || (!reply.isAnswer && reply.outcome.ended?.by !== 'timeout'))
      reply = await this.#send(await this.#start(), request, this.#limits);
    if (reply.outcome.ended?.by === 'timeout' && this.#module === undefined)
      this.#adviseOnTimeout(reply.outcome);
    return reply.outcome;
  }

  /** A module is loaded before it is asked, so that loading does not count towards an input's limits. */
  async #start(): Promise<ParserProcess> {
    const parser = new ParserProcess(this.#executable);
    if (this.#module === undefined) return parser;
    const { outcome } = await this.#send(parser, 'null', {
      timeout: Math.max(this.#limits.timeout, MIN_LOAD_LIMITS.timeout),
      maxOutput: Math.max(this.#limits.maxOutput, MIN_LOAD_LIMITS.maxOutput),
    });
    if (outcome.exitCode === 0) return parser;
    const reason = judgeAbnormalExit(outcome)?.failure?.message;
    const said = readErrorMessage(getErrorReport(outcome));
    throw new UsageError(
      `Cannot load ${this.#module}: ${[reason && `it ${reason}`, said].filter(Boolean).join(': ')}`,
    );
  }

  /** A parser that breaks the protocol looks as if it hangs, and would take the whole time limit on every input. */
  #adviseOnTimeout({ stdout }: Outcome): void {
    if (!this.#hasAnswered && !this.#limits.expectsHangs && ++this.#timeouts >= MAX_SILENT_TIMEOUTS)
      throw new UsageError(`The parser gave no answer to ${count(this.#timeouts, 'path')}. ${ADVICE}`);
    const printed = truncate(stdout.trim(), MAX_QUOTE_LENGTH);
    if (this.#hasAdvised || (this.#hasAnswered && printed === '')) return;
    this.#hasAdvised = true;
    note(`The parser gave no answer in time${printed && `, only ${JSON.stringify(printed)}`}. ${ADVICE}`);
  }

  async #send(parser: ParserProcess, request: string, limits: Limits): Promise<Reply> {
    this.#idle = undefined;
    const { stdin, stdout } = parser.child;
    const recording = parser.record(limits);
    const decoder = new StringDecoder();
    const answers: Outcome[] = [];
    let unfinished = '';
    let onData: (chunk: Buffer) => void = () => {};
    const answered = new Promise<undefined>((resolve) => {
      onData = (chunk) => {
        if (stdout.destroyed) return;
        const lines = decoder.write(chunk).split('\n');
        lines[0] = unfinished + lines[0];
        unfinished = lines.pop() ?? '';
        for (const answer of lines.map(readAnswer)) if (answer) answers.push(answer);
        if (answers.length > 0) resolve(undefined);
      };
    });
    stdout.on('data', onData);
    stdin.write(`${request}\n`);
    const exit = await Promise.race([answered, parser.exit]).catch((error: unknown) => {
      recording.finish();
      throw error;
    });
    stdout.off('data', onData);
    const output = recording.finish();

    const answer = answers[0] ?? (exit?.ended ? undefined : readAnswer(unfinished));
    if (!answer) {
      const detail = `exit status ${exit?.exitCode} before it answered`;
      return {
        outcome: { ...output, exitCode: null, ended: exit?.ended ?? { by: 'signal', detail } },
        isAnswer: false,
      };
    }
    this.#hasAnswered = true;
    // A parser that answers twice is out of step, and its later lines could be taken for later answers.
    if (answers.length > 1) parser.stop();
    else if (!exit) this.#idle = parser;
    return { outcome: answer, isAnswer: true };
  }
}
