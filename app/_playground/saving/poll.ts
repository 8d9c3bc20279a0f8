const MIN_PAUSE_MS = 1_500;
const MAX_PAUSE_MS = 30_000;
/** A job rests this many times as long as it ran, so that a large folder does not keep the machine busy. */
const REST_FACTOR = 5;

/** Runs a job over and over while the page is visible, and at once when the user returns to it. */
export function poll(job: (isReturn: boolean) => Promise<void>, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRunning = false;

  async function run(isReturn: boolean): Promise<void> {
    if (isRunning || document.hidden || signal.aborted) return;
    clearTimeout(timer);
    isRunning = true;
    const start = performance.now();
    await job(isReturn);
    isRunning = false;
    const rest = REST_FACTOR * (performance.now() - start);
    timer = setTimeout(() => run(false), Math.min(Math.max(rest, MIN_PAUSE_MS), MAX_PAUSE_MS));
  }

  addEventListener('focus', () => run(true), { signal });
  document.addEventListener('visibilitychange', () => run(true), { signal });
  void run(false);
}
