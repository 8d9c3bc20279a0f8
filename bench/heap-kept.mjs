// Prints the bytes of heap that one analysis keeps. It takes a process of its own, since V8 may hold on to the
// objects of an earlier run, and let go of them in the middle of a measurement.
import { setImmediate } from 'node:timers/promises';
import { loadSource } from '../scripts/bundle.mjs';
import { SHAPES, treeOf } from './workloads.mjs';

const { analyze, createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");
const [keeper, shape, size] = process.argv.slice(2);
const treeWith = (count) => treeOf(SHAPES[shape](count), 1);
const job = {
  result: (files) => analyze({ files }),
  analyzer: (files) => {
    const analyzer = createAnalyzer();
    return [analyzer, analyzer.analyze({ files })];
  },
}[keeper];

async function used() {
  // The same code on a small input loads what is loaded once, and displaces what V8 holds of the last run.
  job(treeWith(50));
  // Until the stack has unwound, it may hold the pieces that the input was made of.
  await setImmediate();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

globalThis.input = treeWith(Number(size));
const before = await used();
globalThis.held = job(globalThis.input);
console.log((await used()) - before);
