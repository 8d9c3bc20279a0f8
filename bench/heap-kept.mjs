// Prints the bytes of heap that one job keeps. It takes a process of its own, since V8 may hold on to the
// objects of an earlier run, and let go of them in the middle of a measurement.
import { setImmediate } from 'node:timers/promises';
import { loadSource } from '../scripts/bundle.mjs';
import { COMMANDS, SHAPES, treeOf } from './workloads.mjs';

const [keeper, workload, size] = process.argv.slice(2);

function used() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Measures after a job on a small input, which loads what is loaded once, and displaces what V8 holds of the last run. */
async function usedAfter(smallJob) {
  await smallJob();
  // Until the stack has unwound, it may hold the pieces that the input was made of.
  await setImmediate();
  return used();
}

async function measureAnalysis() {
  const { analyze, createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");
  const treeWith = (count) => treeOf(SHAPES[workload](count), 1);
  const job = {
    result: (files) => analyze({ files }),
    analyzer: (files) => {
      const analyzer = createAnalyzer();
      return [analyzer, analyzer.analyze({ files })];
    },
  }[keeper];
  const smallJob = () => void job(treeWith(50));
  globalThis.input = treeWith(Number(size));
  const before = await usedAfter(smallJob);
  globalThis.held = job(globalThis.input);
  return (await usedAfter(smallJob)) - before;
}

async function measureCommand() {
  const { runCommand } = await import('./run-command.mjs');
  const { make } = COMMANDS[workload];
  globalThis.input = make(Number(size));
  const before = await usedAfter(() => runCommand(make(200)));
  let atReport;
  await runCommand(globalThis.input, () => {
    atReport = used();
  });
  return atReport - before;
}

console.log(await (keeper === 'command' ? measureCommand() : measureAnalysis()));
