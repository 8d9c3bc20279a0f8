// Time is CPU time, that of garbage collection included. Memory is the heap in use after a collection: for an analysis,
// while its result and caches are held; for a command, which keeps nothing, as it prints its result.
import assert from 'node:assert/strict';
import { loadSource } from '../scripts/bundle.mjs';
import { cpuTimeOf, heapKept, median, megabytes, ms, printRow } from './measure.mjs';
import { runCommand } from './run-command.mjs';
import { COMMANDS, SHAPES, treeOf } from './workloads.mjs';

const TARGET = 12;
const ROUNDS = 3;
const { createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");

/** `prepare` makes a job of a size, which gives its time. */
async function printGrowth(name, keeper, size, prepare) {
  const sizes = [size, size * 10];
  const jobs = sizes.map(prepare);
  // Code that is not yet compiled would slow the small job most, and so hide growth.
  for (let round = 0; round < ROUNDS; round++) await jobs[0]();
  const samples = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, job] of jobs.entries()) samples[index].push(await job());
  const times = samples.map(median);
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
