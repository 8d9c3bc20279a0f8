import { setImmediate } from 'node:timers/promises';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs synchronous work to its end. A signal that arrives meanwhile, such as Ctrl+C, takes effect afterwards. */
export async function deferSignals(work: () => void): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const record = (signal: NodeJS.Signals): void => {
    received ??= signal;
  };
  for (const signal of INTERRUPTS) process.on(signal, record);
  // Node ignores this signal, so that a write past `ulimit -f` fails with an error. It would be fatal
  // once write-file-atomic had added and removed the only listener.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  try {
    work();
  } finally {
    // Listeners run when the event loop polls, which it is sure to do between two immediates.
    await setImmediate();
    await setImmediate();
    for (const signal of INTERRUPTS) process.off(signal, record);
    if (received) process.kill(process.pid, received);
  }
}
