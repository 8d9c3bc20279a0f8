import { expect, test } from 'vitest';
import { createAnalyzer } from '../../../lib/analysis/analyze';
import { encodeLink } from '../../../lib/share';
import { Session } from '../../../lib/views';
import { INSPECTOR_PANES } from '../../_playground/panes/registry';
import { PANE_IDS, parseExample } from '../example';
import { checkPage } from './check-page';

const WRONG = '@task\n  id: a\n  priority: hihg\n';
const block = (text, words = '', options = {}) => ({ info: `alp ${words}`, files: [{ text }], options });
const element = (files, options = {}) => ({
  files: Object.entries(files).map(([path, text]) => ({ path, text })),
  options,
});
const listProblems = async (...page) =>
  (await checkPage(page)).map((result) =>
    result?.problems.map(({ severity, code, block, range }) =>
      [severity, code, block, range?.line].join(' ').trim(),
    ),
  );

test('the checker knows the panes that the frame has', () => {
  expect(PANE_IDS).toEqual(INSPECTOR_PANES.map(({ id }) => id));
});

test("blocks see each other, and a problem's line counts the comment and the set-up that the page shows", async () => {
  const type = '@type\n  id: t\n  type_name: epic\n  properties:\n    - { name: size, type: Number }\n';
  const epic = '// example: pane=ast\n@feature f\n// ---cut---\n@epic\n  size: big\n';
  expect(await listProblems(block(type), block(epic), block(WRONG, 'static'))).toEqual([
    [],
    [expect.stringMatching(/^error \S+ 0 5$/)],
    undefined,
  ]);
});

test('wrong options are told apart from problems, and only an unusable one takes the editor away', async () => {
  const page = [
    block('// example: alow=x\n@task a\n'),
    block('@task a\n', 'error=invalid-enum'),
    block(WRONG, 'pane=x'),
  ];
  expect(await listProblems(...page)).toEqual([
    ['option invalid-example-option 0 1'],
    ['option unmet-expectation 0'],
    ['option', 'error invalid-enum 0 3'],
  ]);
  expect((await checkPage(page)).map(({ example }) => Boolean(example))).toEqual([true, true, false]);
});

test("the script's profile and pane are defaults, which a block's own options override", async () => {
  const defaults = { profile: 'portable', pane: 'ast' };
  const [plain, own] = await checkPage([
    block('@task a\n', '', defaults),
    block('@task a\n', 'profile=default pane=graph', defaults),
  ]);
  expect(plain).toMatchObject({ problems: [{ code: 'portable-inline-id' }], example: { options: defaults } });
  expect(own).toMatchObject({ problems: [], example: { options: { profile: 'default', pane: 'graph' } } });
});

test('an element is a whole tree, unless its first line asks for an example', async () => {
  const files = { 'a.alp': '@feature f\n', 'b.alp': WRONG };
  const [whole, asExample] = await listProblems(
    element(files),
    element({ ...files, 'a.alp': `// example:\n${files['a.alp']}` }),
  );
  expect(whole).toEqual(
    expect.arrayContaining(['error invalid-enum 1 3', expect.stringContaining('missing-fields 0 1')]),
  );
  expect(asExample).toEqual(['error invalid-enum 1 3']);
});

test("a link's problems are marked only in a fallback that shows their file", async () => {
  const link = encodeLink({ files: { 'a.alp': WRONG.replaceAll('\n', '\r\n') } });
  const [same, other] = await checkPage(
    [WRONG, '@task\n'].map((text) => ({ files: [{ text }], options: { link } })),
  );
  expect(same.problems).toContainEqual(expect.objectContaining({ code: 'invalid-enum', block: 0 }));
  expect(other.problems).toContainEqual(expect.objectContaining({ code: 'invalid-enum', block: undefined }));
});

test.each([
  [WRONG, ''],
  ['priority: hihg\npriority: low\n', ''],
  ['@task a\n  owner: -> nobody\n', 'info=lone-file-reference'],
  [WRONG, 'complete profile=strict'],
  ['@task a\n  !assert: "date.now() < \'2026-01-02\'"\n', ''],
])('the live example counts what the badge did: %j %s', async (text, words) => {
  const [{ example, problems }] = await checkPage([block(text, words)]);
  const { tree, filter } = parseExample(example);
  const session = new Session(createAnalyzer());
  const edits = Object.entries(tree.files).map(([file, text]) => ({ kind: 'create', file, text }));
  session.update(edits, { profile: tree.profile, now: tree.now }, filter);
  expect((await session.ask('diagnostics')).map(({ code }) => code)).toEqual(
    problems.map(({ code }) => code),
  );
});

test('a block and an element choose a run and its failures, and open on the Run pane', async () => {
  const results = await checkPage([
    block('@task a\n', 'task=a fail=a=2 fail="npm test"'),
    element({ 'a.alp': '@task a\n' }, { task: 'a', fail: 'a=2\n  npm test\n' }),
  ]);
  const tree = { pane: 'run', inputs: { 'run.task': ['a'], 'run.fail': ['a=2', 'npm test'] } };
  expect(results.map(({ example }) => parseExample(example))).toMatchObject([{ tree }, { tree }]);
});
