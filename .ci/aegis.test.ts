// Trees and templates that are not ours to commit. `run` names the folder that holds them.
// AEGIS_CHECKOUT may name a checkout of the Aegis repository.

import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { newRecord } from '../lib/aegis/operations/new-record';
import { planToTasks } from '../lib/aegis/operations/plan-to-tasks';
import { convertToAlp } from '../lib/convert/convert';
import { buildAegisTree, context, findings, NOW, operate } from '../lib/testing/aegis';
import { run } from '../lib/testing/analysis';
import { readFolder } from '../lib/testing/disk';

const { SAMPLES, AEGIS_CHECKOUT } = process.env;
const TASK = 'tasks/planned/TASK-001.md';

const CASES = {
  '01': [],
  '02': ['decisions/pick-mulch.md 1:1 warning missing-fields'],
  '03': [`${TASK} 1:1 info heading-first`],
  '04': [],
  '05': ['tasks/completed/TASK-001.md 7:9 warning status-folder'],
  '06': [
    'tasks/planned/TASK-001-dig.md 2:5 error duplicate-id',
    'tasks/planned/TASK-002.md 10:16 warning ambiguous-reference',
  ],
  '07': [`${TASK} 6:38 warning incompatible-memory-later`],
  '08': ['decisions/DECISION-001.md 7:9 warning unlisted-value', `${TASK} 8:11 warning unlisted-value`],
  '09': [],
  '10': ['tasks/planned/TASK-001_stake_beans.md 1:1 error missing-front-matter'],
};

const trees = new Map(
  readdirSync(`${SAMPLES}/aegis-cases`).map((name) => [
    name.slice(0, 2),
    readFolder(`${SAMPLES}/aegis-cases/${name}`),
  ]),
);
const besideLayout = (files) => findings(files).filter((line) => !line.includes('missing-core-file'));
const errors = (files) => findings(files).filter((line) => line.includes(' error '));
const summary = (number) => run(trees.get(number)).aegis[0];
const message = (number) => run(trees.get(number)).diagnostics[1].message;
const edited = (number, before, after) => {
  const files = trees.get(number);
  return { ...files, [`.context/${TASK}`]: files[`.context/${TASK}`].replace(before, after) };
};

afterEach(() => vi.unstubAllEnvs());

test.each(['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles'])(
  'every case gives its findings in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(Object.fromEntries([...trees].map(([number, files]) => [number, besideLayout(files)]))).toEqual(
      CASES,
    );
  },
);

test('01 and 07 are of the later edition, and 07 has an error without its `type`', () => {
  expect([...trees.keys()].filter((number) => summary(number).edition === 'later')).toEqual(['01', '07']);
  expect(besideLayout(edited('07', 'type: task\n', ''))).toEqual([`${TASK} 6:38 error incompatible-memory`]);
});

test('02 takes its id and date from their other names', () => {
  expect(summary('02').records[0]).toMatchObject({
    id: 'DEC-2030-03-04T10:00:00',
    created: '2030-03-04T10:00:00',
  });
});

test('03 counts lines from the top of the file', () => {
  expect(besideLayout(edited('03', 'medium', 'soon'))).toContain(`${TASK} 9:11 warning unlisted-value`);
});

test('05 names the status and the folder, 06 names both files, and 08 keeps its values', () => {
  expect(message('05')).toMatch(/status `active`.*`tasks\/completed\/`/);
  expect(message('06')).toMatch(/active\/TASK-001-dig\.md.*planned\/TASK-001-dig\.md/);
  expect(summary('08').records).toMatchObject([{ status: 'decided' }, { priority: 'urgent' }]);
});

test('09 gives two tasks, the second depending on the first', () => {
  const { graph } = buildAegisTree(operate(planToTasks, trees.get('09')).files);
  expect(graph.tasks.map(({ path }) => path.split('/').at(-1))).toEqual([
    '01_clear_ground.md',
    '02_plant_beds.md',
  ]);
  expect(graph.dependencies.map(({ dependent, needed }) => [dependent.id, needed.id])).toEqual([
    ['TASK-002', 'TASK-001'],
  ]);
});

test("records filled in by hand from the documentation's three templates have no error", () => {
  const source = readdirSync(`${SAMPLES}/sources`).find((name) => name.startsWith('002_'));
  const text = readFileSync(`${SAMPLES}/sources/${source}`, 'utf8');
  const templates = [...text.matchAll(/^\d\. (\w+)\/TEMPLATE\.md\s+(---\n.*?\n---\n)/gms)];
  expect(templates).toHaveLength(3);
  for (const [, folder, template] of templates) {
    const filled = template
      .replace(/^id: .*?([A-Z]+)-XXX.*/m, 'id: $1-001')
      .replaceAll('timestamp', NOW)
      .replace(/\|.*/g, '');
    const path = folder === 'tasks' ? TASK : `${folder}/a.md`;
    expect(run(context({ [path]: filled })).aegis[0].records).toHaveLength(2);
    expect(errors(context({ [path]: filled }))).toEqual([]);
    const made = operate(newRecord, context({ [`${folder}/TEMPLATE.md`]: template }), {
      kind: folder.slice(0, -1),
      title: 'A',
    });
    expect(findings(made.files)).toEqual([]);
  }
});

test.runIf(AEGIS_CHECKOUT)(
  "the Aegis repository's own tree has no error, nor after its plan and templates are used",
  () => {
    const own = Object.entries(readFolder(`${AEGIS_CHECKOUT}/.context`));
    const repository = Object.fromEntries(own.map(([path, text]) => [`.context/${path}`, text]));
    expect(convertToAlp(buildAegisTree(repository), { now: NOW }).refused).toBeUndefined();
    expect(errors(repository)).toEqual([]);
    let { files, edits } = operate(planToTasks, repository);
    expect(edits).toHaveLength(4);
    for (const kind of ['task', 'session', 'decision'])
      ({ files } = operate(newRecord, files, { kind, title: 'A' }));
    expect(errors(files)).toEqual([]);
  },
);

test('every tree converts to ALP', () => {
  for (const files of trees.values())
    expect(convertToAlp(buildAegisTree(files), { now: NOW }).refused).toBeUndefined();
});
