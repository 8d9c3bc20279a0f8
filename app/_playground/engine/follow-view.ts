export interface Follower {
  /** `isCheap` when the answer needs no analysis beyond that of the question in flight. */
  refresh(isCheap?: boolean): void;
  stop(): void;
}

/**
 * Keeps an answer current. One question is in flight at a time, so that typing never queues work;
 * an answer that a `refresh` overtook is dropped, and the question is asked again. One cheap question may follow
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
