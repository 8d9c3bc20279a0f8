import { expect, test } from 'vitest';
import {
  agent,
  analyzeWork,
  artifact,
  block,
  list,
  task,
  workCodes,
  workProblems,
  workspace,
} from '../../testing/work';

const confined = (...lines) => agent('ann', 'limits:', ...lines.map((line) => `  ${line}`));
const work = (path) => [artifact('f', `path: ${path}`, 'task: -> a'), task('a', 'owner: -> ann')];
const ADVICE = 'who owns its task. Move the file, or give the task to another agent.';
const BOTH = confined('allowed_directories: [src/, docs]', 'blocked_directories: [tmp, src/core/]');

test.each([
  ['src/a.ts', []],
  ['./docs/a.md', []],
  ['src/core-utils/a.ts', []],
  [
    'src/x/../core/a.ts',
    [
      `warning blocked-directory 3 «src/x/../core/a.ts» \`src/x/../core/a.ts\` is in the \`blocked_directories\` of \`ann\`, ${ADVICE}`,
      '  17 «src/core/» It is blocked here.',
    ],
  ],
  [
    'docs2/a.md',
    [
      `warning outside-allowed-directories 3 «docs2/a.md» \`docs2/a.md\` is outside the \`allowed_directories\` of \`ann\`, ${ADVICE}`,
      '  16 «[src/, docs]» These are allowed.',
    ],
  ],
])('%s', (path, problems) => expect(workProblems([...work(path), BOTH])).toEqual(problems));

test.each([
  ['allowed_directories: []', 'a.ts', []],
  ['allowed_directories: ["."]', 'src/a.ts', []],
  ['allowed_directories: ["src/**"]', 'src/x/a.ts', []],
  ['allowed_directories: [README.md]', 'README.md', []],
  ['allowed_directories: [src/]', 'src/', []],
  ['allowed_directories: ["./"]', '../a.ts', ['outside-allowed-directories']],
  ['allowed_directories: ["${ env.DIR }"]', 'a.ts', ['interpolation-failed']],
  ['allowed_directories: [src]', '"${ env.DIR }/a.ts"', ['interpolation-failed']],
  ['blocked_directories: [""]', 'a.ts', []],
  ['blocked_directories: ["*/keys"]', 'src/keys/a.pem', ['blocked-directory']],
])('%s and %s', (limit, path, codes) => expect(workCodes([...work(path), confined(limit)])).toEqual(codes));

test('an artifact is reported once, however many lists and tasks it has', () => {
  const other = task('b', 'owner: -> ann', list('artifacts', '-> f'));
  expect(workCodes([...work('tmp/a'), other, BOTH])).toEqual(['blocked-directory']);
});

test("an override holds in its own project, and a shared agent's entry also from the workspace", () => {
  const files = workspace({
    shared: [confined('blocked_directories: [apps/cli/]')],
    api: [...work('keys/a'), block('agent-override', 'o', 'agent: -> ann', 'restricted_directories: [keys]')],
    web: work('keys/a'),
    cli: work('keys/a'),
  });
  const warnings = analyzeWork(files).diagnostics.filter(({ severity }) => severity !== 'info');
  expect(warnings.map(({ file, code }) => `${file.split('/')[1]} ${code}`)).toEqual([
    'api blocked-directory',
    'cli blocked-directory',
  ]);
});
