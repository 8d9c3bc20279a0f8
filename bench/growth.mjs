// Time is CPU time, that of garbage collection included. Memory is the heap in use after a collection: for an analysis,
// while its result and caches are held; for a command, which keeps nothing, as it prints its result.
import assert from 'node:assert/strict';
import { loadSource } from '../scripts/bundle.mjs';
import { cpuTimeOf, heapKept, megabytes, ms, printRow } from './measure.mjs';
import { runCommand } from './run-command.mjs';
import { COMMANDS, SHAPES, treeOf } from './workloads.mjs';

const TARGET = 12;
const ROUNDS = 2;
const { createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");

async function meanOf(job, runs) {
  let total = 0;
  for (let run = 0; run < runs; run++) total += await job();
  return total / runs;
}

/** `prepare` makes a job of a size, which gives its time. */
async function printGrowth(name, keeper, size, prepare) {
  const sizes = [size, size * 10];
  const [small, large] = sizes.map(prepare);
  // Code that is not yet compiled would slow the small job most, and so hide growth.
  await meanOf(small, 3);
  // One small job may meet a full collection or none, so ten make a turn, which is as much work as the large one.
  const times = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    times[0] += (await meanOf(small, 10)) / ROUNDS;
    times[1] += (await large()) / ROUNDS;
  }
  printRow(`${name}: time`, times[1] / times[0], TARGET, times.map(ms).join(', '));
  const kept = sizes.map((one) => heapKept(keeper, name, one));
  printRow(`${name}: memory`, kept[1] / kept[0], TARGET, kept.map(megabytes).join(', '));
}

console.log('\nAn analysis of 50,000 tasks against 5,000');
for (const [shape, make] of Object.entries(SHAPES)) {
  await printGrowth(shape, 'analyzer', 5000, (size) => {
    const files = treeOf(make(size), 1);
    return () => cpuTimeOf(() => assert(createAnalyzer().analyze({ files }).objects.length > 2));
  });
}

console.log('\nA command on ten times the input');
for (const [name, { size, make }] of Object.entries(COMMANDS)) {
  await printGrowth(name, 'command', size, (count) => {
    const workload = make(count);
    return () => runCommand(workload);
  });
}
