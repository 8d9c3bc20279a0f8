import { createStore } from 'zustand/vanilla';
import type { Outcome } from '../../../lib/compliance';
import { diffFiles, type Files, memoized } from '../../../lib/core';
import { isSameFiles } from '../../../lib/share';
import { sitePath } from '../../_site/site-path';
import type { LiveParser } from '../store/state';

const LOAD_TIMEOUT_SECONDS = 30;
const SLOW_AFTER_MS = 500;

/** A worker's next message, its uncaught error, or neither when time ran out. */
type Reply = { data?: unknown; error?: string };

/** Runs a live parser in a worker of its own, one tree at a time. A hang or a crash ends the worker, and the next run starts another. */
export class ParserRunner {
  readonly isSlow = createStore(() => false);
  readonly #parser: LiveParser;
  #worker: Worker | undefined;
  /** The files that the worker was last told of. */
  #known: Files = {};
  #queue: Promise<unknown> = Promise.resolve();
  #last: { files: Files; outcome: Outcome } | undefined;
  #isClosed = false;

  constructor(parser: LiveParser) {
    this.#parser = parser;
  }

  /** Rejects only when the parser cannot start, which says nothing about the files. */
  parse(files: Files): Promise<Outcome> {
    const outcome = this.#queue.then(async () => {
      if (!this.#last || !isSameFiles(this.#last.files, files))
        this.#last = { files, outcome: await this.#run(files) };
      return this.#last.outcome;
    });
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  close(): void {
    this.#isClosed = true;
    this.#endWorker();
  }

  async #run(files: Files): Promise<Outcome> {
    const notice = setTimeout(() => this.isSlow.setState(true), SLOW_AFTER_MS);
    try {
      const worker = this.#worker ?? (await this.#startWorker());
      worker.postMessage(diffFiles(this.#known, files));
      this.#known = files;
      const { timeout } = this.#parser;
      const { data, error } = await waitForReply(worker, timeout);
      if (data) return data as Outcome;
      this.#endWorker();
      const ended = { by: 'timeout', detail: `${timeout} s` } as const;
      return { exitCode: null, stdout: '', stderr: error ?? '', ...(error === undefined && { ended }) };
    } finally {
      clearTimeout(notice);
      this.isSlow.setState(false);
    }
  }

  async #startWorker(): Promise<Worker> {
    if (this.#isClosed) throw new Error('The parser was stopped.');
    // The name comes from the site's build. Nothing that a link holds may reach this address.
    const worker = new Worker(sitePath(`/parsers/${this.#parser.name}.js`), { type: 'module' });
    this.#worker = worker;
    this.#known = {};
    // An error between runs is the parser's, and must not count as an error of the page.
    worker.addEventListener('error', (event) => event.preventDefault());
    const { data, error = `It did not load in ${LOAD_TIMEOUT_SECONDS} seconds.` } = await waitForReply(
      worker,
      LOAD_TIMEOUT_SECONDS,
    );
    if (data) return worker;
    this.#endWorker();
    throw new Error(error);
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The runner that Compare and sharing have in common, so that sharing reuses the result on screen. */
export const getRunner = memoized((parser: LiveParser) => new ParserRunner(parser));

function waitForReply(worker: Worker, seconds: number): Promise<Reply> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Reply>((resolve) => {
    timer = setTimeout(() => resolve({}), seconds * 1_000);
    worker.onmessage = ({ data }) => resolve({ data });
    worker.onerror = ({ message }) => resolve({ error: message || 'Its code could not be downloaded.' });
  }).finally(() => clearTimeout(timer));
}
