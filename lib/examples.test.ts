import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problems, run } from './testing/analysis';
import { readFolder } from './testing/disk';

const EXAMPLES = 'fixtures/examples';
const EDITOR_COLUMNS = 70;
const index = JSON.parse(readFileSync(`${EXAMPLES}/index.json`, 'utf8'));

const FAULTS = {
  errors: [
    '.alp/features/syntax.alp 8:1 error wrong-indentation',
    '.alp/features/syntax.alp 16:1 error tab-indentation',
    '.alp/features/syntax.alp 21:9 error unclosed-string',
    '.alp/features/syntax.alp 29:3 error hash-comment',
    '.alp/features/syntax.alp 37:11 error missing-status-reason',
    '.alp/features/values.alp 9:13 error invalid-enum',
    '.alp/features/values.alp 17:19 error wrong-type',
    '.alp/features/values.alp 20:1 error missing-id',
    '.alp/features/values.alp 27:7 error duplicate-id',
    '.alp/features/values.alp 33:1 error unknown-type',
    '.alp/features/values.alp 42:12 error assertion-failed',
    '.alp/features/values.alp 54:7 error missing-arrow',
    '.alp/features/values.alp 55:7 error dangling-reference',
  ],
  cycle: ['.alp/features/sign-up.alp 12:7 error dependency-cycle'],
};

/** The constructs that an example exists to show, and that have no portable form. */
const UNPORTABLE = {
  full: {
    '.alp/workflows.alp warning portable-map-as-text': 'Only steps with fields can run side by side.',
  },
  release: {
    '.alp/features/version-two.alp warning portable-map-as-text': 'An optional check is a map.',
    '.alp/workflows.alp warning portable-map-as-text': 'Only steps with fields can run side by side.',
  },
  workspace: { '.alp/workspace.alp warning portable-map-as-text': 'A member of a workspace is a map.' },
  governance: {
    '.alp/policies.alp warning portable-map-as-text': 'An approval and a window of time are maps.',
  },
  plugin: {
    '.alp/features/arabic.alp error portable-type': 'It shows a custom type, in a file of its own.',
    '.alp/features/translation.alp warning portable-macro': 'It shows a macro.',
    '.alp/plugins/languages.alp warning portable-map-as-text': 'A property of a type is a map.',
  },
};

function filesOf(name, edit = (text) => text) {
  const root = `${EXAMPLES}/${name}`;
  return Object.fromEntries(Object.entries(readFolder(root)).map(([path, text]) => [path, edit(text)]));
}

const edited = (name, before, after) => filesOf(name, (text) => text.replace(before, after));

test('the index lists every example once', () => {
  const folders = readdirSync(EXAMPLES).filter((entry) => entry !== 'index.json');
  expect(index.map(({ name }) => name).sort()).toEqual(folders.sort());
});

test.each(index)('$name has, under strict, only the problems that it means to show', ({ name }) => {
  expect(problems(filesOf(name), { profile: 'strict' })).toEqual(FAULTS[name] ?? []);
});

test.each(index)('$name is portable, apart from what it exists to show', ({ name }) => {
  const gaps = run(filesOf(name), { profile: 'portable' })
    .diagnostics.filter(({ code }) => code.startsWith('portable-'))
    .map(({ file, severity, code }) => `${file} ${severity} ${code}`);
  expect(new Set(gaps)).toEqual(new Set(Object.keys(UNPORTABLE[name] ?? {})));
});

test.each(index)(
  '$name loads every file, opens one of them, and fits a narrow editor',
  ({ name, active }) => {
    const files = filesOf(name);
    expect(run(files).files.filter((file) => file.loadOrder === null)).toEqual([]);
    expect(Object.keys(files)).toContain(active);
    const lines = Object.values(files).flatMap((text) => text.split('\n'));
    expect(lines.filter((line) => line.length > EDITOR_COLUMNS)).toEqual([]);
  },
);

test.each([
  ['first-project', 'priority: medium', 'priority: urgent', ['invalid-enum', 'invalid-enum']],
  ['cycle', '| blocks', '| uses', []],
  ['plugin', 'direction: rtl', 'direction: down', ['invalid-enum']],
  ['governance', '- npm run lint', '- git push', ['policy-violation']],
  ['workspace', '5h\n  owner: -> engineer', '5h\n  owner: -> operator', ['agent-access-denied']],
])('the edit that %s invites does what its comment says', (name, before, after, codes) => {
  expect(run(edited(name, before, after)).diagnostics.map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['translate-de', "'pt']", "'pt', 'de']"],
  ['proofread', 'state: development', 'state: testing'],
])('the plugin example gains %s after the edit that it invites', (id, before, after) => {
  const ids = (files) => run(files).objects.map((object) => object.id);
  expect(ids(filesOf('plugin'))).not.toContain(id);
  expect(ids(edited('plugin', before, after))).toContain(id);
});
