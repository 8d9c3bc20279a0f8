export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** Median milliseconds of each job. They take turns, so that whatever slows the machine slows them alike. */
export function race(jobs, rounds, warmUps = 5) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      // No job pays for the garbage of the one before.
      globalThis.gc();
      const start = performance.now();
      job();
      if (round >= 0) samples[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** The bytes of heap that stay in use while the job's result is held. */
export function heapKept(job) {
  // The optimising compiler can hold on to an earlier job's objects, which spoils the odd sample.
  return median([0, 1, 2].map(() => sampleHeap(job)));
}

function sampleHeap(job) {
  const used = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const held = [job()];
  const kept = used() - before;
  held.length = 0;
  return kept;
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
