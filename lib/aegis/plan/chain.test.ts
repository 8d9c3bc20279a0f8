import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aegisTask, buildAegisTree, context, findings } from '../../testing/aegis';
import { PLAN_PATH, runPlan } from '../../testing/plans';

/** A plan from names, each with a step of its own. `Sow>Plant` is the phase Sow under a new name. */
const plan = (...names) =>
  names
    .map(
      (name, index) =>
        `## Phase ${index + 1}: ${name.split('>').at(-1)}\n- Do ${name.split('>')[0]}\n- Test it\n`,
    )
    .join('');
const path = (name) => `.context/tasks/planned/${name}.md`;
const chain = (files) =>
  Object.fromEntries(
    buildAegisTree(files).graph.tasks.map(({ id, references }) => [
      id,
      references.filter(({ field }) => field === 'dependencies').map(({ text }) => text),
    ]),
  );
const edited = (files, name, from, to) => ({ ...files, [path(name)]: files[path(name)].replace(from, to) });
const FIRST = runPlan(plan('Dig', 'Sow', 'Reap')).files;

test('an inserted phase adds one task, and the preview has each change to the others', () => {
  const { preview, files } = runPlan(plan('Dig', 'Rake', 'Sow', 'Reap'), FIRST);
  expect(preview.map(({ id, exists, changes }) => [id, exists, ...changes])).toEqual([
    ['TASK-001', true],
    ['TASK-004', false],
    [
      'TASK-002',
      true,
      'Its phase becomes “Phase 3: Sow”, in place of “Phase 2: Sow”.',
      'It now waits for TASK-004, in place of TASK-001.',
    ],
    ['TASK-003', true, 'Its phase becomes “Phase 4: Reap”, in place of “Phase 3: Reap”.'],
  ]);
  expect(files[path('02_sow')]).toBe(
    FIRST[path('02_sow')].replace('Phase 2', 'Phase 3').replace('[TASK-001]', '[TASK-004]'),
  );
});

test('a removed phase keeps its task, and another in its place gets a new one', () => {
  const { files, dropped } = runPlan(plan('Dig', 'Buy', 'Reap'), FIRST);
  expect(dropped).toEqual([{ id: 'TASK-002', phase: 'Phase 2: Sow' }]);
  expect(files[path('02_sow')]).toBe(FIRST[path('02_sow')]);
  expect(chain(files)).toMatchObject({ 'TASK-003': ['TASK-004'], 'TASK-004': ['TASK-001'] });
});

test.each([
  [
    'has no text',
    '## Phase 1: Dig\n## Phase 2: Sow\n',
    '## Phase 1: Fence\n## Phase 2: Dig\n## Phase 3: Plant\n',
  ],
  [
    'has new dates',
    '## Phase 1: Dig (May)\n- a\n',
    '## Phase 1: Fence (May)\n- b\n## Phase 2: Dig (June)\n- c\n',
  ],
  ['has no name', '## Week 1\n- a\n## Week 2\n- b\n', '## Week 1\n- a\n## Week 2\n- c\n## Week 3\n- b\n'],
  ['shares its name', '## Phase 1: Test\n- a\n', '## Phase 1: Test\n- b\n## Phase 2: Test\n- a\n'],
])('a phase that %s is recognised after an insertion', (_, before, after) => {
  const { preview, dropped } = runPlan(after, runPlan(before).files);
  expect([preview.filter(({ exists }) => !exists).length, preview.at(-1).exists, dropped]).toEqual([
    1,
    true,
    [],
  ]);
});

test.each([
  ['[]', '[TASK-004]'],
  ['none', '[TASK-004]'],
  ['MINE # why', '[TASK-004, MINE] # why'],
  ['["MINE"]', '["TASK-004", "MINE"]'],
  ['\r\n  - MINE # why', '\r\n  - TASK-004\r\n  - MINE # why'],
  ['[MINE, 01_dig.md]', '[MINE, TASK-004]'],
])('`dependencies: %s` is mended in its own style', (before, after) => {
  const saved = (yaml) => FIRST[path('02_sow')].replaceAll('\n', '\r\n').replace('[TASK-001]', yaml);
  const tree = { ...FIRST, [path('02_sow')]: saved(before), [path('mine')]: aegisTask('MINE') };
  const { files } = runPlan(plan('Dig', 'Rake', 'Sow', 'Reap'), tree);
  expect(files[path('02_sow')]).toBe(saved(after).replace('Phase 2', 'Phase 3'));
});

test('a link that would close a cycle is left out, with the reason', () => {
  const tree = edited(FIRST, '03_reap', '[TASK-002]', '[TASK-002, TASK-001]');
  const { files, preview } = runPlan(plan('Reap', 'Dig', 'Sow'), tree);
  expect(chain(files)).toEqual({ 'TASK-001': [], 'TASK-002': ['TASK-001'], 'TASK-003': ['TASK-001'] });
  expect(preview[1].warnings).toEqual([expect.stringContaining('cannot wait for TASK-003')]);
});

test('a dependency in a task’s text is never edited, and still counts towards a cycle', () => {
  const tree = edited(FIRST, '02_sow', /$/, '\n## Dependencies\n- TASK-001\n');
  const { files, preview } = runPlan(plan('Sow', 'Dig', 'Reap'), tree);
  expect(files[path('02_sow')]).toContain('\n- TASK-001\n');
  expect([preview[1].warnings.length, findings(files)]).toEqual([1, []]);
  expect(runPlan(plan('Sow', 'Dig', 'Reap'), files).edits).toEqual([]);
});

test('phases that change places and keep their numbers are chained as they stand', () => {
  const swapped = '## Phase 1: Dig\n## Phase 3: Reap\n## Phase 2: Sow\n';
  const { files } = runPlan(swapped, FIRST);
  expect(chain(files)).toEqual({ 'TASK-001': [], 'TASK-002': ['TASK-003'], 'TASK-003': ['TASK-001'] });
  expect(runPlan(swapped, files).edits).toEqual([]);
});

test('text that a phase gained is named, and is not written', () => {
  const { edits, preview } = runPlan(
    `${plan('Dig', 'Sow', 'Reap')}- Dry it\n`,
    edited(FIRST, '03_reap', '[ ]', '[x]'),
  );
  expect([edits, preview.map(({ missing }) => missing)]).toEqual([[], [[], [], [10]]]);
});

test('a task that someone wrote for a phase is used as it is, even with an id that is not unique', () => {
  const mine = context({
    'tasks/planned/a.md': aegisTask('A', { title: 'Phase 1 – Dig' }),
    'tasks/planned/b.md': aegisTask('A'),
  });
  const { edits, files } = runPlan(plan('Dig', 'Sow'), mine);
  expect(edits).toMatchObject([{ kind: 'create', text: expect.stringContaining('[tasks/planned/a.md]') }]);
  expect(findings(files)).toEqual(findings(mine));
});

const NAMES = ['Dig', 'Sow', 'Weed', 'Water', 'Reap', 'Dry', 'Mill', 'Bake'];

/** Changes a task as people do, or gives it the text that the last release wrote. */
const TOUCHES = {
  none: (text) => text,
  tick: (text) => `${text.replace('[ ]', '[x]')}\nMy own note.\n`,
  retitle: (text) => text.replace(/^title: .*/m, 'title: Mine # kept'),
  crlf: (text) => text.replace(/\r?\n/g, '\r\n'),
  released: (text) => text.replace(/(?<=## Description\n\n).*/, /phase: "(.*)"/.exec(text)[1]),
  depend: (text) =>
    text.includes('MINE')
      ? text
      : text.replace(/(?<=dependencies: \[)(.*)\]/, (_, ids) => `${ids && `${ids}, `}MINE]`),
};

test('later runs add only what is new, mend the chain, keep all else, and settle', () => {
  const round = fc.record({
    names: fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 5 }),
    renamed: fc.subarray(NAMES),
    touches: fc.array(fc.constantFrom(...Object.keys(TOUCHES)), { minLength: 8, maxLength: 8 }),
    status: fc.constantFrom('planned', 'active', 'hold', 'completed'),
  });
  const withoutChain = (text) => text.replace(/^(phase|dependencies): .*/gm, '');
  const property = fc.property(fc.array(round, { minLength: 2, maxLength: 3 }), (rounds) => {
    let files = context({ 'tasks/planned/mine.md': aegisTask('MINE') });
    const ids = new Map();
    const gone = new Set();
    for (const [turn, { names: wanted, renamed, touches, status }] of rounds.entries()) {
      const names = wanted.filter((name) => !gone.has(name));
      if (names.length === 0) continue;
      const text = plan(
        ...names.map((name) => (renamed.includes(name) ? `${name}>${name}ing${turn}` : name)),
      );
      const byHand = chain(files);
      const { preview, dropped, files: after } = runPlan(text, files);

      expect(preview.map(({ exists, id }) => exists && id)).toEqual(
        names.map((name) => ids.get(name) ?? false),
      );
      for (const [index, { id, file, phase, exists, changes }] of preview.entries()) {
        ids.set(names[index], id);
        const kept = byHand[id]?.filter((one) => one === 'MINE') ?? [];
        expect(chain(after)[id]).toEqual([...(index > 0 ? [preview[index - 1].id] : []), ...kept]);
        expect(after[file]).toContain(`phase: "${phase}"`);
        if (exists) expect(changes.length > 0).toBe(after[file] !== files[file]);
      }
      for (const name of ids.keys()) if (!names.includes(name)) gone.add(name);
      expect(dropped.map(({ id }) => id).sort()).toEqual([...gone].map((name) => ids.get(name)).sort());
      for (const [file, before] of Object.entries(files))
        if (file !== PLAN_PATH) expect(withoutChain(after[file])).toBe(withoutChain(before));
      expect(runPlan(text, after).edits).toEqual([]);

      files = { ...after };
      for (const [index, { file }] of preview.entries()) {
        const moved = index % 2 === 0 ? file : file.replace(/(?<=tasks\/)\w+/, status);
        delete files[file];
        files[moved] = TOUCHES[touches[index]](after[file]).replace(/(?<=status: )\w+/, moved.split('/')[2]);
      }
    }
  });
  fc.assert(property, { seed: 20, numRuns: 60 });
});

test('dependencies between the tasks that were added by hand are kept, and make no cycle', () => {
  const names = NAMES.slice(0, 5);
  const first = runPlan(plan(...names));
  const extra = fc.subarray([
    [2, 0],
    [3, 0],
    [3, 1],
    [4, 0],
    [4, 1],
    [4, 2],
  ]);
  const property = fc.property(
    extra,
    fc.shuffledSubarray([...names, 'Mill'], { minLength: 1 }),
    (pairs, order) => {
      const files = { ...first.files };
      const byHand = pairs.map((pair) => pair.map((index) => first.preview[index]));
      for (const [{ file }, { id }] of byHand)
        files[file] = files[file].replace(/(?<=dependencies: .*)\]/, `, ${id}]`);
      const { files: after, preview } = runPlan(plan(...order), files);
      const needs = chain(after);
      for (const [task, needed] of byHand) expect(needs[task.id]).toContain(needed.id);
      for (const [index, { id, warnings }] of preview.entries())
        if (index > 0) expect(needs[id].includes(preview[index - 1].id)).toBe(warnings.length === 0);
      expect(findings(after)).toEqual([]);
      expect(runPlan(plan(...order), after).edits).toEqual([]);
    },
  );
  fc.assert(property, { seed: 20, numRuns: 60 });
});
