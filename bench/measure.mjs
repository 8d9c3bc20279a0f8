import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

function timeOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The milliseconds that all threads of this process work during a job. */
export async function cpuTimeOf(job) {
  const start = process.cpuUsage();
  await job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * Median milliseconds of each job. They take turns, so that whatever slows the machine slows them alike.
 * No garbage collection is forced, since users meet none. A job with `repeats` is timed that many times a turn.
 */
export function race(jobs, rounds, warmUps = 5) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const times = Array.from({ length: job.repeats ?? 1 }, () => timeOf(job));
      if (round >= 0) samples[name].push(...times);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** The bytes of heap in use while the `result` of an analysis, or its whole `analyzer`, is held, or as a `command` prints. */
export function heapKept(keeper, shape, size) {
  const script = fileURLToPath(new URL('heap-kept.mjs', import.meta.url));
  // A compiler at work in the background holds on to the objects that it has seen.
  return Number(
    execFileSync(process.execPath, [
      '--expose-gc',
      '--no-concurrent-recompilation',
      '--no-concurrent-osr',
      script,
      keeper,
      shape,
      String(size),
    ]),
  );
}

export function printRow(measure, ratio, target, detail) {
  const verdict = target === undefined ? '' : `${ratio <= target ? 'within' : 'OVER'} ${target}×`;
  console.log(
    `  ${measure.padEnd(52)}${`${ratio.toFixed(ratio < 1 ? 3 : 1)}×`.padStart(8)}  ${verdict.padEnd(13)}${detail}`,
  );
}

export function ms(time) {
  return `${time.toFixed(1)} ms`;
}

export function megabytes(bytes) {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
