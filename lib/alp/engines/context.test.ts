import { describe, expect, test } from 'vitest';
import { agent, analyzeWork, block, feature, list, needs, task } from '../../testing/work';
import { buildTaskContext } from './context';

const memory = (id, key, ...lines) => block('memory', id, `key: ${key}`, ...lines);
const BLOCKS = [
  agent('dev'),
  feature(
    'auth',
    task('login', 'owner: -> dev', needs('api'), '@accept\n  - [ ] works', list('verify', 'npm test')),
  ),
  feature('server', task('api', needs('schema'))),
  feature('far', task('schema')),
  block('context', 'notes', 'task: -> login', list('rules', '-> named')),
  block('rule', 'general'),
  block('rule', 'named', 'scope: -> far'),
  block('rule', 'foreign', 'scope: -> far'),
  block('decision', 'ours', 'scope: -> auth'),
  block('decision', 'dangling', 'scope: -> gone'),
  memory('wide', 'db'),
  memory('narrow', 'db', 'scope: -> auth'),
  memory('own', 'port', 'scope: -> login'),
  memory('vital', 'keys', 'scope: -> far', 'importance: critical'),
  memory('theirs', 'cache', 'scope: -> far'),
];

function summary(scope) {
  const { model, find } = analyzeWork(BLOCKS);
  const { graph, needsClock, ...parts } = buildTaskContext(model, find('login'), { scope });
  expect(needsClock).toBe(false);
  const filled = Object.entries(parts).map(([key, part]) => [
    key,
    [part ?? []]
      .flat()
      .map((item) => item.label ?? item)
      .join(),
  ]);
  return { ...Object.fromEntries(filled.filter(([, labels]) => labels)), edges: graph?.edges.length };
}

const MINIMAL = { task: 'login', criteria: '[ ] works', checks: 'npm test', dependencies: 'api' };
const NORMAL = {
  ...MINIMAL,
  features: 'auth',
  owner: 'dev',
  contexts: 'notes',
  rules: 'general,named',
  decisions: 'ours',
};

test('each scope adds to the last', () => {
  expect(summary('minimal')).toEqual({ scope: 'minimal', ...MINIMAL });
  expect(summary()).toEqual({
    scope: 'normal',
    ...NORMAL,
    memory: 'narrow,own,vital',
    overriddenMemory: 'wide',
  });
  expect(summary('full')).toEqual({
    scope: 'full',
    ...NORMAL,
    memory: 'wide,narrow,own,vital,theirs',
    relatedFeatures: 'server',
    edges: 2,
  });
});

test('the nearest `!context-scope` decides', () => {
  const { model, find } = analyzeWork([
    '!context-scope: full',
    task('a'),
    feature('f', '!context-scope: minimal', task('b'), task('c', '!context-scope: normal')),
  ]);
  expect(['a', 'b', 'c'].map((id) => buildTaskContext(model, find(id)).scope)).toEqual([
    'full',
    'minimal',
    'normal',
  ]);
});

describe('memory with a `ttl`', () => {
  const BRIEF = ['created: 2030-01-01T00:00:00Z', 'ttl: 36h'];
  const LATER = '2030-02-01T00:00:00Z';

  function recall(blocks, options, ...lines) {
    const { model, find } = analyzeWork([task('t', ...lines), ...blocks]);
    const context = buildTaskContext(model, find('t'), options);
    const parts = ['memory', 'overriddenMemory', 'expiredMemory', 'dependencies'];
    const held = parts.filter((part) => context[part].length > 0);
    return Object.fromEntries(held.map((part) => [part, context[part].map(({ label }) => label).join()]));
  }

  test.each([
    [BRIEF, '2030-01-02T12:00:00Z', 'memory'],
    [BRIEF, '2030-01-02T12:00:01Z', 'expiredMemory'],
    [BRIEF, undefined, 'memory'],
    [[...BRIEF, 'importance: critical'], LATER, 'expiredMemory'],
    [[...BRIEF, `updated: ${LATER}`], LATER, 'expiredMemory'],
    [['updated: 2030-01-01', 'ttl: 1w'], LATER, 'expiredMemory'],
    [['ttl: 1s'], LATER, 'memory'],
    [['created: 2030-01-01'], LATER, 'memory'],
  ])('%j at %s is in %s', (lines, now, part) => {
    for (const scope of ['normal', 'full'])
      expect(recall([memory('m', 'k', ...lines)], { scope, now })).toEqual({ [part]: 'm' });
  });

  test('stops hiding a wider entry once it has expired', () => {
    const blocks = [memory('wide', 'k'), memory('own', 'k', 'scope: -> t', ...BRIEF)];
    expect(recall(blocks, {})).toEqual({ memory: 'own', overriddenMemory: 'wide' });
    expect(recall(blocks, { now: LATER })).toEqual({ memory: 'wide', expiredMemory: 'own' });
  });

  test('is left out even when the task or its `@context` names it', () => {
    const blocks = [
      task('other'),
      memory('m', 'k', 'scope: -> other', ...BRIEF),
      block('context', 'c', 'task: -> t', list('knowledge', '-> m')),
    ];
    expect(recall(blocks, {}, needs('m'))).toEqual({ memory: 'm', dependencies: 'm' });
    expect(recall(blocks, { now: LATER }, needs('m'))).toEqual({ expiredMemory: 'm' });
  });
});
