import { type Remote, wrap } from 'comlink';
import { changesBetween } from '../../../lib/service/changes';
import type { Session } from '../../../lib/service/session';
import type { ViewAnswer, ViewArguments, ViewName } from '../../../lib/service/views';
import type { PlaygroundState, PlaygroundStore } from '../store/state';

interface Connection {
  worker: Worker;
  session: Remote<Session>;
  /** The state that the worker was last told of. */
  known: PlaygroundState | undefined;
  /** Rejects the questions in flight. */
  waiting: Set<(reason: Error) => void>;
}

/** Whether two states give the same analysis. */
export function sameInput(a: PlaygroundState, b: PlaygroundState): boolean {
  return a.files === b.files && a.profile === b.profile && a.env === b.env && a.now === b.now;
}

/** One playground's worker. It starts at the first question, and hears of changes just before each one. */
export class EngineClient {
  readonly #store: PlaygroundStore;
  #connection: Connection | undefined;

  constructor(store: PlaygroundStore) {
    this.#store = store;
  }

  /** The answer for the store's state at the time of the call. */
  ask<Name extends ViewName>(name: Name, ...args: ViewArguments<Name>): Promise<ViewAnswer<Name>> {
    return new Promise((resolve, reject) => {
      const { engineFailure } = this.#store.getState();
      if (engineFailure) throw new Error(engineFailure);
      this.#connection ??= this.#connect();
      const { session, waiting } = this.#connection;
      this.#catchUp(this.#connection);
      waiting.add(reject);
      // A remote method loses its type parameters.
      const answer = session.view(name, args) as Promise<ViewAnswer<Name>>;
      answer.then(resolve, reject).finally(() => waiting.delete(reject));
    });
  }

  /** Ends the worker. The next question starts another, from the text in the store. */
  stop(reason = 'The analysis was stopped.'): void {
    this.#connection?.worker.terminate();
    for (const reject of this.#connection?.waiting ?? []) reject(new Error(reason));
    this.#connection = undefined;
  }

  /** Frees the worker's memory, unless it is at work. */
  rest(): void {
    if (this.#connection?.waiting.size === 0) this.stop();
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
    return { worker, session: wrap<Session>(worker), known: undefined, waiting: new Set() };
  }

  #catchUp(connection: Connection): void {
    const state = this.#store.getState();
    const { known, session } = connection;
    if (known && sameInput(known, state)) return;
    const { files, profile, env, now } = state;
    void session.update(changesBetween(known?.files ?? {}, files), { profile, env, now });
    connection.known = state;
  }
}
