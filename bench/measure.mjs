export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

function timeOf(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/**
 * Median milliseconds of each job. They take turns, so that whatever slows the machine slows them alike.
 * A job with `repeats` is timed that many times a turn.
 */
export function race(jobs, rounds, warmUps = 5) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      // No job pays for the garbage of the one before.
      globalThis.gc();
      const times = Array.from({ length: job.repeats ?? 1 }, () => timeOf(job));
      if (round >= 0) samples[name].push(...times);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** The bytes of heap that stay in use while the job's result is held. `tinyJob` is the same job on a small input. */
export function heapKept(job, tinyJob) {
  const used = () => {
    // V8 can hold on to the objects of the last run until the same code runs again.
    tinyJob();
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const sample = () => {
    const before = used();
    const held = [job()];
    const kept = used() - before;
    held.length = 0;
    return kept;
  };
  return median([sample(), sample(), sample()]);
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
