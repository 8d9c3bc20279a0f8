/**
 * Keeps an answer current. One question is in flight at a time, so that typing never queues work;
 * an answer that a `refresh` overtook is dropped, and the question is asked again.
 */
export function followView<Answer>(
  ask: () => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onError: (error: Error) => void,
): { refresh(): void; stop(): void } {
  let asking = false;
  let overtaken = false;
  let stopped = false;

  async function run(): Promise<void> {
    asking = true;
    let deliver: () => void;
    do {
      overtaken = false;
      try {
        const answer = await ask();
        deliver = () => onAnswer(answer);
      } catch (error) {
        deliver = () => onError(error instanceof Error ? error : new Error(String(error)));
      }
    } while (overtaken && !stopped);
    asking = false;
    if (!stopped) deliver();
  }

  return {
    refresh() {
      if (asking) overtaken = true;
      else if (!stopped) void run();
    },
    stop() {
      stopped = true;
    },
  };
}
