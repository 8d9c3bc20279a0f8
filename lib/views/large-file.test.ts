import { expect, test, vi } from 'vitest';
import { createAnalyzer } from '../analysis/analyze';
import { createSnapshotBuilder } from '../analysis/snapshot';
import { ALL_OPEN, withFold } from './ast/folds';
import { ALP_GRAMMAR } from './ast/labels';
import { VIEWS } from './table';

const FILE = '.alp/features/tasks.alp';
const ROWS = { first: 0, count: 30 };
const at = (line, column) => ({ line, column, endLine: line, endColumn: column });

/** Each task is five lines. The edits below are in the second, and shift all the rest. */
function buildFiles(size, typed) {
  const task = (index) =>
    `@task\n  id: t${index} // Note\n  name: Task\n  depends_on:\n    - -> t${index === 1 ? `0${typed}` : 1}\n`;
  const text = Array.from({ length: size }, (_, index) => task(index)).join('');
  const project = '@project\n  id: p\n  name: P\n  version: 1.0.0\n  state: development\n';
  return { '.alp/project.alp': project, [FILE]: `${text.replace('- -> t1', '- -> p')}\n` };
}

const QUESTIONS = [
  [
    'the AST',
    'astRows',
    () => [FILE, { ...ROWS, folds: withFold(ALL_OPEN, '\n["task","t2"]#0', false), reveal: at(10, 10) }],
  ],
  ['Objects', 'objectRows', () => [ROWS]],
  ['Problems', 'problemRows', () => [{ ...ROWS, shown: ['error', 'warning'] }]],
  ['quick fixes', 'getQuickFixes', () => [FILE, at(10, 10)]],
  ['completion of a field', 'doComplete', () => [FILE, at(13, 4)]],
  ['completion of a block', 'doComplete', (size) => [FILE, at(size * 5 + 1, 1)]],
  ['completion of a reference', 'doComplete', () => [FILE, at(10, 11)]],
];

/** Asks before and after a key. Gives the second answer, and how much of the tree it read. */
async function askAfterKey(size, name, args) {
  const buildSnapshot = createSnapshotBuilder(createAnalyzer());
  await VIEWS[name](await buildSnapshot(buildFiles(size, 'x')), ...args);
  const snapshot = await buildSnapshot(buildFiles(size, 'xy'));
  const { tree, lines } = snapshot.analysis.model.files.get(FILE);
  const spies = [
    // Reading a block that an edit has shifted copies it.
    vi.spyOn(Object.getPrototypeOf(tree.children.at(-1)), 'toJSON'),
    vi.spyOn(ALP_GRAMMAR, 'getChildNodes'),
    vi.spyOn(ALP_GRAMMAR, 'getIdentity'),
    vi.spyOn(lines, 'lineSpan'),
    vi.spyOn(snapshot.analysis.model.ids, 'find'),
    vi.spyOn(Object, 'values'),
  ];
  const answer = await VIEWS[name](snapshot, ...args);
  const reads = spies.map(({ mock }) => mock.calls.length);
  vi.restoreAllMocks();
  return { answer, reads };
}

test.each(QUESTIONS)('after a key, %s reads no more of a larger file', async (_, name, getArgs) => {
  // The first run fills the caches that no file is part of.
  await askAfterKey(250, name, getArgs(250));
  const small = await askAfterKey(250, name, getArgs(250));
  const large = await askAfterKey(500, name, getArgs(500));
  expect(large.reads).toEqual(small.reads);

  const cold = await createSnapshotBuilder(createAnalyzer())(buildFiles(500, 'xy'));
  expect(large.answer).toEqual(await VIEWS[name](cold, ...getArgs(500)));
  expect((large.answer.rows ?? large.answer.items ?? large.answer).length).toBeGreaterThan(0);
});
