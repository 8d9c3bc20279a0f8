import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as yaml from 'yaml';
import { loadSource } from '../scripts/bundle.mjs';
import { heapKept, megabytes, ms, printRow, race } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

async function loadPeer(path) {
  const module = await import(pathToFileURL(resolve(path)));
  const { parse, AlpParser } = { ...module.default, ...module };
  if (!parse && !AlpParser) throw new Error(`${path} exports neither parse nor AlpParser.`);
  return [path, AlpParser ? (text) => new AlpParser().parse(text) : parse];
}

const { parse, analyze } = await loadSource(
  "export { parse } from './lib/index'; export * from './lib/analysis/analyze';",
);
const peers = await Promise.all(process.argv.slice(2).map(loadPeer));
const oneFile = treeOf(tasks(10_000), 1);
const manyFiles = treeOf(tasks(10_000), 1000);
const text = oneFile['.alp/features/part-0.alp'];
const { objects, diagnostics } = analyze({ files: oneFile });
if (diagnostics.length > 0) throw new Error(`The workload is not clean: ${diagnostics[0].message}`);
const json = Buffer.from(JSON.stringify(objects)).toString();

console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}; 10,000 tasks, ${megabytes(text.length)}`,
);
console.log('\nAgainst JSON.parse of the same objects');
const times = race(
  {
    'JSON.parse': () => JSON.parse(json),
    parse: () => parse(text),
    'analyze, one file': () => analyze({ files: oneFile }),
    'analyze, 1,000 files': () => analyze({ files: manyFiles }),
    ...Object.fromEntries(peers.map(([name, peer]) => [name, () => peer(text)])),
  },
  21,
);
for (const [name, time] of Object.entries(times))
  printRow(name.slice(-50), time / times['JSON.parse'], name === 'parse' ? 2.8 : undefined, ms(time));
const yamlText = yaml.stringify(objects);
const slow = race({ json: () => JSON.parse(json), yaml: () => yaml.parse(yamlText) }, 3, 1);
printRow('yaml', slow.yaml / slow.json, undefined, ms(slow.yaml));

for (const [name] of peers) {
  console.log(`\nAgainst ${name}`);
  printRow('analyze, one file', times['analyze, one file'] / times[name], 1, ms(times[name]));
}

console.log('\nHeap kept, against the source');
for (const [name, keeper] of [
  ['the result of analyze', 'result'],
  ['the caches and trees of the site', 'analyzer'],
]) {
  const kept = heapKept(keeper, 'tasks with dependencies', 10_000);
  printRow(name, kept / text.length, 20, megabytes(kept));
}
