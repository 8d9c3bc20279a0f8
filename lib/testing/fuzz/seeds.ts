import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fixtureTrees } from '../corpus';
import { readFolder } from '../disk';
import { makePortable } from '../portability/compare';
import { portabilityFileArbitrary } from '../portability/samples';
import { listPlans } from './aegis';
import { writePage } from './docs';
import { addOutput } from './other-parsers';
import { addSettings } from './settings';
import { listRuns } from './simulation';

/**
 * Lists the inputs that are mutated: the fixtures, and for each feature the trees that hold its input. Options and other
 * parsers' output are files of a tree too, so they are mutated, reduced and replayed like any other.
 */
export function listSeeds() {
  const links = Object.entries(readFolder('fixtures/links')).map((file) => Object.fromEntries([file]));
  const lessons = readdirSync('fixtures/lessons', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readFolder(`fixtures/lessons/${name}/solution`));
  const trees = [...fixtureTrees().map(([, files]) => files), ...lessons].filter(
    (files) => Object.keys(files).length > 0,
  );
  const withAlp = trees.filter((files) => Object.keys(files).some((path) => path.endsWith('.alp')));
  const pages = ['docs/examples.md', 'fixtures/vitepress/index.md'].map((path) => ({
    'page.md': readFileSync(path, 'utf8'),
  }));
  const reports = Object.values(readFolder('fixtures/parsers')).map((json) => {
    const report = JSON.parse(json);
    return { 'report.json': JSON.stringify({ ...report, cases: report.cases.slice(0, 5) }, null, 1) };
  });
  const unusual = fc
    .sample(portabilityFileArbitrary, { seed: 1, numRuns: 300 })
    .map((text) => ({ 'a.alp': text }));
  const runs = withAlp.flatMap(listRuns);
  const features = [
    [...pages, ...withAlp.map(writePage)],
    withAlp.map(addOutput),
    withAlp.map(addSettings),
    runs,
    // Few fixtures have a workflow, so those come up twice.
    runs.filter((files) => files['run.txt'].startsWith('workflow')),
    unusual,
    // After Fix all, one change decides the verdict.
    unusual.map(makePortable),
    listPlans(),
    reports,
  ];
  return { trees: [...trees, ...links], features };
}
