import { expect, test } from 'vitest';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { timed, workflow } from '../../testing/simulation';
import { agent, list, needs, workspace } from '../../testing/work';

const { playground } = useCommands();
const run = (blocks, ...args) => playground('.', args.toSpliced(1, 0, '-'), { input: blocks.join('\n') });

test("a project's text has its events, its agents and its hold-ups", () => {
  const blocks = [
    agent('al', 'limits: { max_concurrent_tasks: 1 }'),
    timed('a', 30, 'owner: -> al'),
    timed('b', 60, 'owner: -> al'),
    timed('c', 5, 'status: [!] No key'),
    timed('d', 5, needs('c')),
  ];
  const { status, stdout } = run(blocks, 'simulate');
  expect([status, ...stdout.replaceAll(/ {2}\S+:\d+$/gm, '').split('\n')]).toEqual([
    1,
    '    0s  started    a  It has nothing to wait for.',
    '   30s  succeeded  a  It took 30s, as estimated.',
    '   30s  started    b  It waited 30s for `al`, which takes 1 task at a time.',
    '1m 30s  succeeded  b  It took 1m, as estimated.',
    '',
    'Agent  Limit  Tasks  Work    Waited for',
    'al     1      2      1m 30s  30s',
    '',
    'Tasks: 2 succeeded, 2 unfinished, 0 over at the start',
    'Bottleneck: al, for which ready tasks waited 30s in all',
    'Critical path: a, then b',
    '',
    'c never finishes. It is blocked: `No key`.',
    '  It holds up d.',
    '',
    'The project stalled after 1m 30s.',
    '',
  ]);
});

test("a member's task runs with a failing check, and places are relative to the current folder", () => {
  const root = temporaryTree(
    workspace({ api: [timed('t', 10, list('verify', 'lint --max=0'))], web: [timed('t', 1)] }),
  );
  const args = ['simulate', '--task', 't', '--fail', 'lint --max=0=2', '--format', 'json'];
  const { status, stdout } = playground(`${root}/apps/api`, args);
  const { seconds, events, task, ...rest } = JSON.parse(stdout);
  expect([status, seconds, rest]).toEqual([0, 30, { status: 'succeeded' }]);
  expect([events[0], ...task.verification.checks].map(({ subject, place }) => [subject, place.file])).toEqual(
    [
      ['api::t', '.alp/features/work.alp'],
      ['lint --max=0', '.alp/features/work.alp'],
    ],
  );
});

test.each([
  [['simulate', '--workflow', 'w', '--fail', 'Biuld'], [], 2, /^$/, /Did you mean `Build`\?\n$/],
  [['simulate'], [timed('t', 'soon')], 1, /^$/, /wrong-type[\s\S]*Nothing was run/],
  [['simulate'], [], 0, /succeeded after 0s\.\n.* add --workflow with its id: w\.\n$/, /^$/],
  [['simulate', '--format', 'json'], [], 0, /}\n$/, /add --workflow with its id: w\.\n$/],
  [['simulate'], [timed('t', 5)], 0, /succeeded after 5s\.\n$/, /^$/],
  [['graph', '--workflow', 'w'], [], 0, /1\. Build/, /^$/],
])('%j', (args, more, status, stdout, stderr) => {
  expect(run([workflow(['Build']), ...more], ...args)).toEqual({
    status,
    stdout: expect.stringMatching(stdout),
    stderr: expect.stringMatching(stderr),
  });
});
