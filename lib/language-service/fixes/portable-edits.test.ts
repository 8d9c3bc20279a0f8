import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { project } from '../../testing/analysis';
import { fixtureTrees, withCrlf } from '../../testing/corpus';
import { projectArbitrary } from '../../testing/generated-projects';
import { MISTAKES, mistakeArbitrary } from '../../testing/mistakes';
import { portabilityFileArbitrary } from '../../testing/portability/samples';
import {
  checkFixesRestorePortability,
  checkFixesStayPortable,
  checkRenamesStayPortable,
  EXCEPTIONS,
  isPortable,
  listBareBlocks,
  toPortable,
} from '../../testing/portable-edit-checks';

const SLOW = { tags: ['slow'] };

const lone = (text) => ({ 'a.alp': text });
const countCodes = (records) => new Set(records.map(({ code }) => code)).size;

/** Portable trees of one generated file each. */
const sampleFiles = (numRuns) =>
  fc.sample(portabilityFileArbitrary, { seed: 15, numRuns }).map(lone).map(toPortable).filter(isPortable);

/** The fixtures that have ALP files, converted as far as they can be. Those that test the limits are left out. */
const listFixtures = () =>
  fixtureTrees()
    .map(([, files]) => files)
    .filter((files) => Object.keys(files).some((path) => path.endsWith('.alp')))
    .filter((files) => JSON.stringify(files).length < 30_000)
    .map(toPortable);

const SAMPLE = lone(`@agent
  id: ann
  name: "Ann"
  role: frontend
  responsibilities:
    - "Paint"
  permissions:
    - read
  limits:
    key: "a"

@task
  id: sand
  name: Sand
  status: [x]
  priority: low

@task
  id: paint
  name: "Paint"
  status: [ ]
  priority: low
  owner: -> ann
  depends_on:
    - -> sand
`);

describe('no fix, "fix all" or formatting makes a portable file unportable', () => {
  test('in a block of each type', () => {
    const records = listBareBlocks().map(lone).filter(isPortable).flatMap(checkFixesStayPortable);
    expect(records.length).toBeGreaterThan(500);
  });

  test('in generated files', () => {
    expect(sampleFiles(150).flatMap(checkFixesStayPortable).length).toBeGreaterThan(50);
  });

  test('in the fixtures and in generated projects', SLOW, () => {
    const projects = fc.sample(projectArbitrary, { seed: 15, numRuns: 10 }).map(toPortable);
    expect(countCodes([...listFixtures(), ...projects].flatMap(checkFixesStayPortable))).toBeGreaterThan(15);
  });
});

describe('the fix of a mistake in a portable file gives a portable file', () => {
  test.each([
    ['with LF', SAMPLE],
    ['with CRLF', withCrlf(SAMPLE)],
  ])('for each mistake, %s', (form, files) => {
    const save = form === 'with LF' ? (tree) => tree : withCrlf;
    const records = MISTAKES.flatMap((make) =>
      [0, 2, 3].flatMap((pick) => checkFixesRestorePortability(files, save(make(SAMPLE, pick)))),
    );
    expect(countCodes(records)).toBeGreaterThan(22);
  });

  test('in generated files and the fixtures', SLOW, () => {
    const trees = [...sampleFiles(300), ...listFixtures().filter(isPortable)];
    const records = [];
    fc.assert(
      fc.property(fc.constantFrom(...trees), mistakeArbitrary, (files, make) => {
        records.push(...checkFixesRestorePortability(files, make(files)));
      }),
      { seed: 15, numRuns: 600 },
    );
    expect(records.length).toBeGreaterThan(200);
  });
});

test('no rename of an id or a file makes a portable file unportable', () => {
  const importing = project({ 'a.alp': '!import: "b.alp"\n', 'b.alp': SAMPLE['a.alp'] });
  const counts = [toPortable(importing), ...sampleFiles(60)].map(checkRenamesStayPortable);
  for (const outcome of ['renamed', 'refused', 'importsEdited'])
    expect(
      counts.some((count) => count[outcome] > 0),
      outcome,
    ).toBe(true);
});

test('each exception is needed', () => {
  const decision = (status) => lone(`@decision\n  id: a\n  status: ${status}\n`);
  const named = (name) => lone(`@task\n  id: a\n  name: ${name}\n`);
  const records = [
    ...checkFixesRestorePortability(named('A'), named('>\n    One\n\n    Two')),
    ...checkFixesRestorePortability(decision('[x]'), decision('acepted')),
    ...[
      lone('@verification\n  id: a\n'),
      lone('@task\n  id: a\n  craeted: 2030-01-02\n'),
      lone('@task\n  id: a\n  owner: -> ann\n@task\n  id: b\n  !if: false\n'),
      project({ 'a.alp': '@task\n  id: a\n  owner: -> ann-b\n', 'agents.alp': '@agent ann_b\n' }),
    ].flatMap(checkFixesStayPortable),
  ];
  expect(new Set(records.flatMap(({ exceptions }) => exceptions))).toEqual(new Set(EXCEPTIONS));
});
