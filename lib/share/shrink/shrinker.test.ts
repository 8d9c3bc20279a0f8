import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createAnalyzer } from '../../analysis/analyze';
import { lines, problems, project, task } from '../../testing/analysis';
import { DIAGNOSTIC_EXAMPLES, failingExample } from '../../testing/diagnostic-examples';
import { readFolder } from '../../testing/disk';
import { createDiagnosticShrinker } from './diagnostic';

function start(files, code, profile = 'default', nth = 0) {
  const analyzer = createAnalyzer();
  const diagnose = (tree) => analyzer.analyze({ files: tree, profile }).diagnostics;
  const target = diagnose(files).filter((found) => found.code === code)[nth];
  return { shrinking: createDiagnosticShrinker(files, target, diagnose), diagnose };
}

async function shrink(...args) {
  const { shrinking, diagnose } = start(...args);
  const progress = await shrinking.advance(() => true);
  return { ...progress, ...shrinking.result(), diagnose };
}

const after = (id) => `  depends_on: [-> ${id}]`;

test('a tree of 200 files with one cycle ends as the lines that form it, in few checks', async () => {
  const files = Array.from({ length: 200 }, (_, index) => {
    const other = { 40: 't150', 150: 't40' }[index] ?? (index % 10 > 1 && `t${index - 1}`);
    return [
      `features/f${index}.alp`,
      task(`t${index}`, ...(other ? [after(other)] : [])) + task(`u${index}`),
    ];
  });
  const result = await shrink(project(Object.fromEntries(files)), 'dependency-cycle');
  expect(result.files).toEqual({
    '.alp/project.alp': '@project demo\n',
    '.alp/features/f40.alp': lines('@task t40', after('t150')),
    '.alp/features/f150.alp': lines('@task t150', after('t40')),
  });
  expect(result.checks).toBeLessThan(200);
});

test('the chosen problem is kept, not another with the same words', async () => {
  const broken = (id) => task(id).replace('low', 'extreme');
  const { files, found } = await shrink({ 'a.alp': broken('a') + broken('b') }, 'invalid-enum', 'default', 1);
  expect(files['a.alp']).toMatch(/^@task b\n(.*\n)* {2}priority: extreme\n$/);
  expect(found.line).toBe(files['a.alp'].split('\n').length - 1);
});

test('the lines that stay keep their bytes', async () => {
  const kept = `\uFEFF@task a\r\n${after('a')} // é 🙂\r\n`;
  expect((await shrink({ 'a.alp': `${kept}// gone\r\n${task('b')}` }, 'dependency-cycle')).files).toEqual({
    'a.alp': kept,
  });
});

test('after every check, the tree so far gives the problem', async () => {
  const files = project({ 'a.alp': lines('// a') + task('a', after('a')) + task('b'), 'b.alp': task('c') });
  const { shrinking } = start(files, 'dependency-cycle');
  const seen = new Set();
  for (let stage = 'files'; stage; stage = (await shrinking.advance(() => false)).stage) {
    seen.add(stage);
    const errors = problems(shrinking.result().files).filter((found) => found.includes(' error '));
    expect(errors).toEqual([expect.stringContaining('dependency-cycle')]);
  }
  expect([...seen]).toEqual(['files', 'blocks', 'lines']);
});

test('a problem that the files do not give is refused', () => {
  const { diagnose } = start({ 'a.alp': task('a', after('a')) }, 'dependency-cycle');
  const [target] = diagnose({ 'a.alp': task('a', after('a')) });
  expect(() => createDiagnosticShrinker({ 'a.alp': task('a') }, target, diagnose)).toThrow('no longer give');
});

test('an Aegis tree ends as the front matter that forms its cycle', async () => {
  const example = readFolder('fixtures/examples/aegis');
  const others = Object.entries(example).filter(([path]) => !path.includes('/tasks/'));
  const before = { ...Object.fromEntries(others), ...failingExample('aegis-dependency-cycle') };
  const record = (id, other) =>
    lines('---', `id: ${id}`, 'status: planned', `dependencies: [${other}]`, '---');
  expect((await shrink(before, 'aegis-dependency-cycle')).files).toEqual({
    '.context/tasks/planned/TASK-001.md': record('TASK-001', 'TASK-002'),
    '.context/tasks/planned/TASK-002.md': record('TASK-002', 'TASK-001'),
  });
});

describe("each code's failing example keeps its problem and gains no error", () => {
  const isSmallText = (text) => typeof text === 'string' && text.length < 2_000;
  const examples = readdirSync(DIAGNOSTIC_EXAMPLES)
    .filter((name) => name !== 'README.md')
    .map((code) => [code, failingExample(code)])
    .filter(([, files]) => Object.keys(files).length < 20 && Object.values(files).every(isSmallText));

  test.each(examples)('%s', { tags: ['slow'] }, async (code, before) => {
    const profile = ['default', 'strict', 'portable'].find((profile) =>
      problems(before, { profile }).some((found) => found.endsWith(` ${code}`)),
    );
    const { files, diagnose } = await shrink({ ...before, 'spare.txt': 'spare\n' }, code, profile);
    const errorsIn = (tree) =>
      diagnose(tree).flatMap((found) => (found.severity === 'error' ? found.code : []));
    expect(diagnose(files).map((found) => found.code)).toContain(code);
    expect(errorsIn(before)).toEqual(expect.arrayContaining(errorsIn(files)));
    expect(files).not.toHaveProperty(['spare.txt']);
  });
});
