export interface Follower {
  /** Set `isCheap` when the answer needs no analysis beyond that of the pending request. */
  refresh(isCheap?: boolean): void;
  stop(): void;
}

/**
 * Keeps an answer up to date. Only one request is pending at a time, so that typing never queues work.
 * After a `refresh`, the pending answer is dropped and the request is repeated. One cheap request may follow
 * at once, which saves a round trip when a key both changes the text and moves the cursor.
 */
export function followView<Answer>(
  ask: () => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onError: (error: Error) => void,
): Follower {
  let asked = 0;
  let inFlight = 0;
  let isDue = false;
  let stopped = false;

  async function run(): Promise<void> {
    const turn = ++asked;
    isDue = false;
    inFlight++;
    let deliver: () => void;
    try {
      const answer = await ask();
      deliver = () => onAnswer(answer);
    } catch (error) {
      deliver = () => onError(error instanceof Error ? error : new Error(String(error)));
    }
    inFlight--;
    if (isDue) refresh();
    else if (turn === asked && !stopped) deliver();
  }

  function refresh(isCheap = false): void {
    if (inFlight > (isCheap ? 1 : 0)) isDue = true;
    else if (!stopped) void run();
  }

  return {
    refresh,
    stop() {
      stopped = true;
    },
  };
}
