import { loadSource } from '../scripts/bundle.mjs';
import { heapKept, megabytes, ms, printRow, race } from './measure.mjs';
import { SHAPES, treeOf } from './workloads.mjs';

const { createAnalyzer } = await loadSource("export * from './lib/analysis/analyze';");

console.log('\n50,000 tasks against 5,000');
const sizes = [5000, 50_000];
for (const [shape, make] of Object.entries(SHAPES)) {
  const [small, large] = sizes
    .map((size) => treeOf(make(size), 1))
    .map((tree) => () => createAnalyzer().analyze({ files: tree }));
  const time = race({ small, large }, 3, 1);
  printRow(`${shape}: time`, time.large / time.small, 15, `${ms(time.small)}, ${ms(time.large)}`);
  const kept = sizes.map((size) => heapKept('analyzer', shape, size));
  printRow(`${shape}: memory`, kept[1] / kept[0], 12, kept.map(megabytes).join(', '));
}
