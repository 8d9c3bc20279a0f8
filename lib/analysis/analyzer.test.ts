import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findById, findTarget, getIndex, getObjects } from '../alp/project/queries';
import { aegisTask } from '../testing/work';
import { createAnalyzer } from './analyze';
import { Analyzer, analyzeVariant } from './index';

// Few ids in few files, so that an edit often makes or ends a repeat, a cycle, or an id that hides another.
const IDS = ['one', 'two', 'twa', 'six'];
const id = fc.constantFrom(...IDS);
const reference = fc
  .tuple(fc.constantFrom('', '', '', 'api::', 'web::'), id, fc.constantFrom('', '', ' | uses'))
  .map((parts) => `-> ${parts.join('')}`);
const block = fc
  .tuple(id, reference, reference)
  .chain(([name, first, second]) =>
    fc.constantFrom(
      `@task ${name}\n  status: [~]\n  depends_on:\n    - ${first}\n    - ${second}\n`,
      `@task ${name}\n  status: [ ]\n  owner: ${first}\n  blocks:\n    - ${second}\n`,
      `@task ${name}\n  name: "\${ 1 + 1 }"\n  depends_on:\n    - ${first}\n`,
      `@task\n  depends_on:\n    - ${first}\n`,
      `@agent ${name}\n`,
      `@task ${name}\n  !if: agent != null\n  owner: -> nobody\n  owner: ${first}\n  feature: ${second}\n`,
      `@macro ${name}\n  iterate_over: [one, six]\n  template: { _type: task, id: "\${ item }", owner: ${first.split(' |')[0]} }\n`,
      `@type ${name}\n  type_name: story\n  properties: [{ name: about, type: Ref }]\n`,
      `@type ${name}\n  type_name: "\${ 'story' }"\n`,
      `@story ${name}\n  about: ${first}\n`,
      `@feature ${name}\n`,
      `@dependency ${name}\n  from: ${first}\n  to: ${second}\n`,
    ),
  );
const text = fc.array(block, { maxLength: 3 }).map((blocks) => blocks.join('\n'));
// It inserts a block, replaces one or removes one, and so shifts the others.
const blockEdit = fc.tuple(fc.nat(3), fc.nat(1), fc.array(block, { maxLength: 1 })).map(
  ([at, removed, added]) =>
    (before = '') =>
      before
        .split(/^(?=@)/m)
        .toSpliced(at, removed, ...added)
        .join(''),
);

const workspace = (...members) =>
  `@workspace all\n  projects:\n${members.map((name) => `    - { path: "${name}", id: ${name} }\n`).join('')}`;
const PATHS = ['.alp/a.alp', 'api/.alp/a.alp', 'api/.alp/b.alp', 'api/.alp/c.alp', 'web/.alp/a.alp'];
const START = {
  '.alp/workspace.alp': workspace('api', 'web'),
  'api/.alp/project.alp': '@project api\n',
  'web/.alp/project.alp': '@project web\n',
};
const aegisEdit = fc
  .tuple(id, fc.constantFrom('planned', 'completed'), fc.array(id, { maxLength: 2 }))
  .map((parts) => aegisTask(...parts));
const edit = fc.oneof(
  { weight: 2, arbitrary: aegisEdit },
  // No content deletes the file.
  fc.constantFrom(...PATHS, 'lone.alp', '.context/tasks/planned/one.md').map((path) => [path]),
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom(...PATHS, 'lone.alp'), text) },
  { weight: 8, arbitrary: fc.tuple(fc.constantFrom(...PATHS.slice(0, 2)), blockEdit) },
  fc.constantFrom(
    ['api/.alp/.alpignore', 'b.alp\n'],
    ['api/.alp/.alpignore', ''],
    ['.alp/workspace.alp', workspace('web', 'api')],
    ['.alp/workspace.alp', workspace('api')],
    ['.alp/workspace.alp', workspace('api', 'web')],
  ),
);

function afterEdit(files, [path, change]) {
  const content = typeof change === 'function' ? change(files[path]) : change;
  return Object.fromEntries(
    Object.entries({ ...files, [path]: content }).filter(([, text]) => text !== undefined),
  );
}
const takeSnapshot = (files, settings = {}, analyzer = createAnalyzer()) => ({
  files,
  settings,
  analysis: analyzer.analyze({ files, ...settings }),
});

/** Everything that can be reached from an analysis, as text. What is met again is written as its number. */
function dump({ analysis: { cache: _, ...analysis } }) {
  const { model } = analysis;
  const answers = {
    objects: model.objects.map((object) => [
      getIndex(model, object),
      object.references.map((reference) => findTarget(model, object, reference)),
    ]),
    projects: model.projects.map((project) => [
      getObjects(model, project),
      IDS.map((name) => findById(model, project, name)),
    ]),
  };
  const numbers = new Map();
  return JSON.stringify([analysis, answers], (key, value) => {
    // These are large and the same throughout, so their names stand for them.
    if (key === 'definition') return value && [value.name, ...value.fields.keys()];
    // A syntax tree follows from its text alone, and is most of what can be reached.
    if (['tree', 'syntax', 'node'].includes(key)) return value && [value.start, value.end, value.source];
    if (key === 'types') return [...value.keys()].join();
    // `answers` reads the indexes. They may differ in what no lookup shows, such as an empty one.
    if (key === 'ids') return undefined;
    if (typeof value !== 'object' || value === null) return value;
    if (numbers.has(value)) return `#${numbers.get(value)}`;
    numbers.set(value, numbers.size);
    // A shifted object works these out on first use, and so has its keys in another order.
    if ('definition' in value && 'references' in value) {
      const { node, references } = value;
      return Object.fromEntries(
        Object.entries({ ...value, node, references }).sort(([a], [b]) => (a < b ? -1 : 1)),
      );
    }
    return value instanceof Map || ArrayBuffer.isView(value) ? [...value] : value;
  });
}

it('gives after any edits what it gives afresh, and leaves every earlier result as it was', () => {
  const codes = new Set();
  const step = fc.tuple(
    edit,
    fc.constantFrom('default', 'default', 'strict'),
    fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, fc.nat()),
  );
  const property = fc.property(fc.array(step, { minLength: 16, maxLength: 16 }), (steps) => {
    const analyzer = createAnalyzer();
    const snapshots = [];
    const expected = [];
    let files = START;
    for (const [change, profile, pick] of steps) {
      // Some steps leave the analyzer aside, and vary any earlier result instead.
      const earlier = pick !== null && snapshots[pick % snapshots.length];
      if (!earlier) files = afterEdit(files, change);
      const snapshot = earlier
        ? analyzeVariant(earlier, afterEdit(earlier.files, change), { profile })
        : takeSnapshot(files, { profile }, analyzer);
      snapshots.push(snapshot);
      expected.push(dump(takeSnapshot(snapshot.files, { profile })));
      // The others are first read at the end, so that no answer was remembered before the later analyses ran.
      if (snapshots.length % 2 === 0) expect(dump(snapshot)).toBe(expected.at(-1));
      for (const { code } of snapshot.analysis.diagnostics) codes.add(code);
    }
    for (const [index, snapshot] of snapshots.entries()) expect(dump(snapshot)).toBe(expected[index]);
  });
  fc.assert(property, { seed: 80, numRuns: 80 });
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'ambiguous-reference',
      'dangling-reference',
      'dependency-cycle',
      'duplicate-id',
      'started-too-early',
      'unknown-project',
      'wrong-reference-type',
    ]),
  );
});

it('shares the objects and records of unchanged files, also after a variant that shares none', () => {
  const [recordPath, recordText] = aegisTask('one', 'planned');
  const files = { ...START, 'api/.alp/a.alp': '@task one\n', [recordPath]: recordText };
  const analyzer = createAnalyzer();
  const first = takeSnapshot(files, {}, analyzer);
  const partsOf = ({ analysis }) => [
    analysis.model.files.get('api/.alp/a.alp').objects[0],
    analysis.aegisTrees[0].records[0],
  ];
  const findShared = (snapshot) => partsOf(snapshot).map((part, index) => part === partsOf(first)[index]);
  const edited = { ...files, 'web/.alp/a.alp': '@task two\n' };

  expect(findShared(analyzeVariant(first, edited))).toEqual([true, true]);
  const retyped = { ...files, '.alp/types.alp': '@type story\n  type_name: story\n', [recordPath]: '' };
  expect(findShared(analyzeVariant(first, retyped))).toEqual([false, false]);
  expect(findShared(takeSnapshot(edited, {}, analyzer))).toEqual([true, true]);
});

it('needs `yaml` only once a tree has a `.context/` folder', async () => {
  const { metafile } = await build({
    entryPoints: ['lib/analysis/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  const reached = new Set(['lib/analysis/index.ts']);
  for (const file of reached)
    for (const { path, kind } of metafile.inputs[file]?.imports ?? [])
      if (kind !== 'dynamic-import') reached.add(path);
  const isYaml = (path) => path.includes('node_modules/yaml/');
  expect(Object.keys(metafile.inputs).some(isYaml)).toBe(true);
  expect([...reached].filter(isYaml)).toEqual([]);

  const analyzer = new Analyzer();
  const files = Object.fromEntries([aegisTask('one', 'planned')]);
  await analyzer.prepare(Object.keys(START));
  expect(() => analyzer.analyze({ files })).toThrow('Wait for `prepare`');
  await analyzer.prepare(Object.keys(files));
  expect(analyzer.analyze({ files }).aegis).toHaveLength(1);
});
