import { wrap } from 'comlink';
import { createStore } from 'zustand/vanilla';
import { diffFiles } from '../../../lib/core';
import type { Session, ViewAnswer, ViewArguments, ViewName } from '../../../lib/views';
import type { PlaygroundState, PlaygroundStore } from '../store/state';
import { runsInBackground } from './slow-views';

/** What a command needs: a playground's store, and the client of its worker. */
export interface Playground {
  store: PlaygroundStore;
  engine: EngineClient;
}

interface Connection {
  worker: Worker;
  session: Session;
  /** The state that the worker was last told of. */
  known: PlaygroundState | undefined;
  /** The reject functions of the pending requests. */
  waiting: Set<(reason: Error) => void>;
  /** Cancels the timers that detect a slow or stuck worker. It is set while a request is pending. */
  stopWatching?(): void;
}

/** A worker that answers nothing for this long counts as stuck. */
export const TIMEOUT_SECONDS = 10;
const SLOW_AFTER_MS = 500;

/** Whether two states give the same analysis. */
export function sameInput(a: PlaygroundState, b: PlaygroundState): boolean {
  return a.files === b.files && a.profile === b.profile && a.env === b.env && a.now === b.now;
}

/** The client of one playground's worker. The first request starts the worker, and each sends it any changes. */
export class EngineClient {
  readonly isSlow = createStore(() => false);
  readonly isStuck = createStore(() => false);
  readonly #store: PlaygroundStore;
  #connection: Connection | undefined;
  /** The client of a second worker, for the slow views of a large tree. */
  #background: EngineClient | undefined;

  constructor(store: PlaygroundStore) {
    this.#store = store;
  }

  /** The answer for the store's state at the time of the call. */
  ask<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    if (!runsInBackground(name, this.#store.getState().files)) return this.#send(name, args);
    this.#background ??= new EngineClient(this.#store);
    return this.#background.#send(name, args);
  }

  #send<Name extends ViewName>(name: Name, args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    return new Promise((resolve, reject) => {
      const { engineFailure } = this.#store.getState();
      if (engineFailure) throw new Error(engineFailure);
      this.#connection ??= this.#connect();
      const connection = this.#connection;
      const { session, waiting } = connection;
      this.#sendChanges(connection);
      waiting.add(reject);
      if (!connection.stopWatching) this.#watch(connection);
      session
        .ask(name, ...args)
        .then(resolve, reject)
        .finally(() => {
          waiting.delete(reject);
          connection.stopWatching?.();
          if (waiting.size > 0) this.#watch(connection);
        });
    });
  }

  /** Ends the workers. The next request starts another, from the text in the store. */
  stop(reason = 'The analysis was stopped.'): void {
    this.#background?.stop(reason);
    this.#connection?.worker.terminate();
    this.#connection?.stopWatching?.();
    for (const reject of this.#connection?.waiting ?? []) reject(new Error(reason));
    this.#connection?.waiting.clear();
    this.#connection = undefined;
  }

  /** Whether no request is pending in the first worker. */
  get isIdle(): boolean {
    return !this.#connection?.waiting.size;
  }

  /** Stops the workers to free their memory, unless a request is pending. */
  stopIfIdle(): void {
    if (this.isIdle && this.#background?.isIdle !== false) this.stop();
  }

  restart(): void {
    this.stop();
    // A new `files` makes every view ask again.
    this.#store.setState(({ files }) => ({ engineFailure: undefined, files: { ...files } }));
  }

  #connect(): Connection {
    const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      const engineFailure = event.message || 'Its code could not be downloaded.';
      this.stop(engineFailure);
      this.#store.setState({ engineFailure });
    });
    // Comlink's own type for the proxy would lose the type parameter of `ask`.
    return { worker, session: wrap(worker) as unknown as Session, known: undefined, waiting: new Set() };
  }

  /** Times a request. A large tree may just be slow, so a stuck worker is restarted only once its input is outdated. */
  #watch(connection: Connection): void {
    const asked = connection.known;
    let unsubscribe: (() => void) | undefined;
    const restartIfOutdated = () => {
      if (asked && !sameInput(asked, this.#store.getState())) this.restart();
    };
    const notice = setTimeout(() => this.isSlow.setState(true), SLOW_AFTER_MS);
    const timer = setTimeout(() => {
      this.isStuck.setState(true);
      unsubscribe = this.#store.subscribe(restartIfOutdated);
      restartIfOutdated();
    }, TIMEOUT_SECONDS * 1_000);
    connection.stopWatching = () => {
      clearTimeout(notice);
      clearTimeout(timer);
      unsubscribe?.();
      connection.stopWatching = undefined;
      this.isSlow.setState(false);
      this.isStuck.setState(false);
    };
  }

  #sendChanges(connection: Connection): void {
    const state = this.#store.getState();
    const { known, session } = connection;
    if (known && sameInput(known, state)) return;
    // The second worker would otherwise hold on to a tree that was closed.
    if (known?.generation !== state.generation) this.#background?.stopIfIdle();
    const { files, profile, env, now } = state;
    const { filter, ignoreSettings } = state.options;
    session.update(diffFiles(known?.files ?? {}, files), { profile, env, now, ignoreSettings }, filter);
    connection.known = state;
  }
}
