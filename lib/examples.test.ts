import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { problems, run } from './testing/analysis';
import { readFolder } from './testing/disk';

const EXAMPLES = 'fixtures/examples';
const EDITOR_COLUMNS = 70;
const index = JSON.parse(readFileSync(`${EXAMPLES}/index.json`, 'utf8'));

const FAULTS = {
  errors: [
    '.alp/features/syntax.alp 7:1 error wrong-indentation',
    '.alp/features/syntax.alp 14:1 error tab-indentation',
    '.alp/features/syntax.alp 18:9 error unclosed-string',
    '.alp/features/syntax.alp 25:3 error hash-comment',
    '.alp/features/syntax.alp 32:11 error missing-status-reason',
    '.alp/features/values.alp 8:13 error invalid-enum',
    '.alp/features/values.alp 15:19 error wrong-type',
    '.alp/features/values.alp 18:1 error missing-id',
    '.alp/features/values.alp 24:7 error duplicate-id',
    '.alp/features/values.alp 30:1 error unknown-type',
    '.alp/features/values.alp 37:12 error assertion-failed',
    '.alp/features/values.alp 48:7 error missing-arrow',
    '.alp/features/values.alp 49:7 error dangling-reference',
  ],
  cycle: ['.alp/features/sign-up.alp 12:7 error dependency-cycle'],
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
  ['workspace', '3h\n  owner: -> engineer', '3h\n  owner: -> operator', ['agent-access-denied']],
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
