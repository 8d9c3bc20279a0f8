import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../core/diagnostics/catalogue';
import { lines, messages, project, run, task } from '../testing/analysis';
import { failingExample } from '../testing/diagnostic-examples';
import { damagedProjectArbitrary } from '../testing/generated-projects';
import { aegisTask } from '../testing/work';

const SLOW = { timeout: 60_000 };
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Blocks that are valid or have one mistake each. No id in them is near one of the examples. */
const BLOCKS = [
  (id) => task(id),
  (id) => task(id, `  depends_on: [-> ${id}-gone]`),
  (id) => task(id, `  depends_on: [-> ${id}]`),
  (id) => task(id, '  tgas: [a]', '  Notes: b # c'),
  (id) => task(id, '  difficulty: esay'),
  (id) => task(id, '  description: "open ${ a', '  tags: [a'),
  (id) => task(id, '\tdescription:x', '  estimated_time 4h'),
  (id) => task(id) + task(id),
];
const noise = (prefix, kinds) => kinds.map((kind, index) => BLOCKS[kind](`zzzz-${prefix}-${index}`)).join('');
const kindsArbitrary = fc.array(fc.nat(BLOCKS.length - 1), { minLength: 24, maxLength: 60 });

/** Adds blocks around those of each file, and files around those of each folder. */
function withUnrelatedText(files, kinds) {
  const [more, insertions] = [{}, {}];
  for (const [index, [path, text]] of Object.entries(files).entries()) {
    more[path] = text;
    const folder = /^.*\.(alp|context)\//.exec(path)?.[0];
    if (folder?.endsWith('.context/')) {
      for (const [name, record] of times(kinds.length, (n) =>
        aegisTask(
          `AAAA-${n >> 1}`,
          'active',
          times(5, (m) => `gone-${m}`),
        ),
      ).entries())
        more[`${folder}tasks/active/0-${name}.md`] = record[1];
    } else if (folder) {
      for (const name of ['0-first', 'zz-last']) more[`${folder}${name}.alp`] = noise(name, kinds);
    }
    // An `!if` at the margin governs the next block, so a block there is not unrelated.
    const start =
      typeof text === 'string' && path.endsWith('.alp') && !/^!if|\r/m.test(text) ? text.search(/^@/m) : -1;
    if (start === -1 || path.includes('.cache/')) continue;
    const before = noise(`before-${index}`, kinds);
    more[path] = `${text.slice(0, start)}${before}${text.slice(start)}\n${noise(`after-${index}`, kinds)}`;
    insertions[path] = {
      line: text.slice(0, start).split('\n').length,
      count: before.split('\n').length - 1,
    };
  }
  return { more, insertions };
}

/** What each diagnostic says, with lines as they were before the insertions. */
function describeAll(files, profile, insertions = {}) {
  return run(files, { profile }).diagnostics.map(({ code, message, related, fixes }) =>
    JSON.stringify({ code, message, related, fixes }, function (key, value) {
      const { line = 0, count = 0 } = insertions[this.file] ?? {};
      if (key === 'line' || key === 'endLine') return value >= line + count ? value - count : value;
      return key === 'message' ? value.replace(/(?<=line |\.alp:)\d+/g, 'N') : value;
    }),
  );
}

function expectUnchanged(files, kinds, profile) {
  const { more, insertions } = withUnrelatedText(files, kinds);
  const after = new Set(describeAll(more, profile, insertions));
  expect(describeAll(files, profile).filter((found) => !after.has(found))).toEqual([]);
}

const profileArbitrary = fc.constantFrom('default', 'strict');

describe('unrelated blocks and files change no message, related place or fix', () => {
  const SKIPPED = {};

  test.each(
    Object.keys(CATALOGUE).filter((code) => CATALOGUE[code].category !== 'LimitError' && !SKIPPED[code]),
  )('of %s', SLOW, (code) => {
    const files = failingExample(code);
    fc.assert(
      fc.property(kindsArbitrary, profileArbitrary, (kinds, profile) =>
        expectUnchanged(files, kinds, profile),
      ),
      { seed: 14, numRuns: 2, endOnFailure: true },
    );
  });

  test('of generated mistakes', SLOW, () => {
    fc.assert(fc.property(damagedProjectArbitrary, kindsArbitrary, profileArbitrary, expectUnchanged), {
      seed: 14,
      numRuns: 40,
      endOnFailure: true,
    });
  });
});

describe('after hundreds of mistakes of its kind', () => {
  const last = (input) => messages(input).findLast((message) => message.includes('xeploy'));

  test('a reference still gets its suggestion', () => {
    const others = times(300, (n) => task(`x${n}x`, `  depends_on: [-> gone-${n}]`)).join('');
    const text = others + task('deploy-service') + task('a', '  depends_on: [-> xeploy-servicx]');
    expect(last(project({ 'features/a.alp': text }))).toContain('Did you mean `deploy-service`?');
  });

  test('so does an import', () => {
    const imports = [...times(300, (n) => `gone-${n}`), 'xeploy'].map((name) => `!import: "${name}.alp"`);
    expect(last(project({ 'a.alp': lines(...imports), 'deploy.alp': '' }))).toContain(
      'Did you mean `deploy.alp`?',
    );
  });

  test('and a reference in an Aegis record', () => {
    const files = [
      aegisTask('a', 'planned', [...times(300, (n) => `gone-${n}`), 'xeploy']),
      aegisTask('deploy', 'planned'),
    ];
    expect(last(Object.fromEntries(files))).toContain('Did you mean `deploy`?');
  });

  test.each([
    ['in blocks of their own', (n) => `@task t${n}\n`],
    ['in the same block', (n) => (n === 0 ? '@settings s\n' : '')],
  ])('a fix that trades one syntax error for another is still left out, with the others %s', (_, marker) => {
    const others = times(400, (n) => `${marker(n)}  k${n}: "${'a'.repeat(300)}\n`).join('');
    const found = run(`${others}  description: "a \${ b\n`).diagnostics.filter(
      ({ code }) => code === 'unclosed-string',
    );
    expect(found.map(({ fixes }) => fixes?.length)).toEqual([...times(400, () => 1), undefined]);
  });
});
