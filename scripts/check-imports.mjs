// The linter's rules on folders, which Biome cannot state. docs/architecture.md explains them.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { filesUnder } from './files.mjs';

/** The folders in each of these, highest first. A folder imports only those after it. */
const ORDERS = {
  '': ['app', 'lib'],
  lib: [
    'cli',
    'plugins',
    'views',
    'examples',
    'lessons',
    'diagrams',
    'language-service',
    'convert',
    'hunt',
    'compliance',
    'share',
    'highlight',
    'analysis',
    'settings',
    'files',
    'portable',
    'aegis',
    'alp',
    'core',
  ],
  'lib/alp': [
    'format',
    'simulation',
    'rules',
    'engines',
    'project',
    'evaluation',
    'objects',
    'syntax',
    'alpel',
    'schema',
  ],
};
/** The rest of `lib` may import any file of these. Every other folder of `lib` is reached through its entry file. */
const OPEN_TO_LIB = ['alp', 'aegis'];
const ENTRY =
  /^lib\/(index|(?!cli\/)[^/]+\/index|analysis\/analyze|language-service\/(fixes|typing)\/index)\.ts$/;

const isSource = (file) => /\.tsx?$/.test(file) && !/\.test\.ts$|^lib\/testing\//.test(file);
const faults = [];
/** For each folder, the folders beside it that it imports, each with a file that does so. */
const siblings = new Map();

function check(file, target) {
  const [from, to] = [file.split('/'), target.split('/')];
  const depth = from.findIndex((name, index) => name !== to[index]);
  if (target.startsWith('lib/testing/')) return 'Only tests import lib/testing.';

  if (depth < from.length - 1 && depth < to.length - 1) {
    const [own, other] = [from, to].map((names) => names.slice(0, depth + 1).join('/'));
    const order = ORDERS[from.slice(0, depth).join('/')];
    if (!order) siblings.set(own, (siblings.get(own) ?? new Map()).set(other, file));
    else if (!order.includes(from[depth]) || !order.includes(to[depth]))
      return `List ${own} and ${other} in scripts/check-imports.mjs.`;
    else if (order.indexOf(from[depth]) > order.indexOf(to[depth])) return `${own} lies below ${other}.`;
  }
  const isOutsider = to[0] === 'lib' && (depth === 0 || (depth === 1 && !OPEN_TO_LIB.includes(to[1])));
  if (isOutsider && !ENTRY.test(target)) return `Go through the entry file of lib/${to[1]}.`;
}

function leadsTo(start, goal) {
  const reached = new Set([start]);
  for (const folder of reached) for (const next of siblings.get(folder)?.keys() ?? []) reached.add(next);
  return reached.has(goal);
}

for (const file of ['app', 'lib'].flatMap((folder) => filesUnder('.', folder)).filter(isSource)) {
  const text = readFileSync(file, 'utf8');
  for (const { fileName, pos } of ts.preProcessFile(text).importedFiles) {
    const before = text.slice(0, pos);
    const isBare = before.endsWith('import(') && !/onDemand\(\s*\(\) =>\s+import\($/.test(before);
    if (isBare && !file.startsWith('lib/cli/')) faults.push(`${file}: Load ${fileName} with onDemand.`);
    if (!fileName.startsWith('.')) continue;
    const path = posix.join(posix.dirname(file), fileName);
    const target = ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find(existsSync) ?? path;
    const fault = check(file, target);
    if (fault) faults.push(`${file} imports ${target}: ${fault}`);
  }
}
for (const [folder, imported] of siblings) {
  for (const [other, file] of imported)
    if (leadsTo(other, folder)) faults.push(`${file} imports from ${other}, which leads back to ${folder}.`);
}

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
