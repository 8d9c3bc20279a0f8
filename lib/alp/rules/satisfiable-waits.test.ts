import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../testing/simulation';
import { block, list, workCodes, workFixes, workProblems } from '../../testing/work';

const flow = (...steps) => [
  block('workflow', 'w', 'name: W', 'goal: G', list('steps', ...steps.map((step) => `{ ${step} }`))),
];
const GROUP = 'name: Lint, parallel_group: checks';
const NEVER = 'so it never starts. Wait for an earlier group.';
const unknown = (line, name, advice) =>
  `warning unknown-group ${line} «${name}» Expected a \`parallel_group\` named \`${name}\`, found none. ${advice}`;

test.each([
  ['an earlier group', [GROUP, 'wait_for: checks'], [], []],
  [
    'a near miss',
    [GROUP, 'wait_for: check'],
    [unknown(6, 'check', 'Did you mean `checks`?')],
    ['- { wait_for: checks }'],
  ],
  [
    'a near miss of a later group',
    ['wait_for: check', GROUP],
    [unknown(5, 'check', 'The step waits for nothing.')],
    [],
  ],
  [
    'a step in a group',
    [GROUP, 'wait_for: Lint'],
    [unknown(6, 'Lint', 'Did you mean `checks`?')],
    ['- { wait_for: checks }'],
  ],
  ['a step', ['name: Lint', 'wait_for: Lint'], [unknown(6, 'Lint', 'That is the name of a step.')], []],
  [
    'its own group',
    [GROUP, 'parallel_group: checks, wait_for: checks'],
    [
      `warning circular-wait 6 «checks» This step waits for \`checks\`, its own group, ${NEVER}`,
      '  6 «checks» It joins the group here.',
    ],
    [],
  ],
  [
    'a later group',
    ['wait_for: checks', GROUP],
    [
      `warning circular-wait 5 «checks» This step waits for \`checks\`, a group that cannot end before it, ${NEVER}`,
      '  6 «checks» A later step joins the group here.',
    ],
    [],
  ],
  [
    'a later group that starts without it',
    ['parallel_group: a', 'parallel_group: a, wait_for: checks', 'parallel_group: a', GROUP],
    [],
    [],
  ],
])('waiting for %s', (_, steps, problems, fixes) => {
  expect(workProblems(flow(...steps))).toEqual(problems);
  expect(workFixes(flow(...steps))).toEqual(fixes);
});

test('a wait is reported exactly when a run stalls', () => {
  const field = (key) => fc.constantFrom('', '', `, ${key}: g`, `, ${key}: h`);
  const steps = fc.array(fc.tuple(field('parallel_group'), field('wait_for')), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.property(steps, (fields) => {
    const blocks = flow(...fields.map((pair, index) => `name: s${index}${pair.join('')}`));
    expect(workCodes(blocks).includes('circular-wait')).toBe(
      play(blocks, { workflow: 'w' }).status === 'stalled',
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
