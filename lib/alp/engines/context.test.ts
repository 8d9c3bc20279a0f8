import { expect, test } from 'vitest';
import { agent, analyzeWork, block, feature, list, needs, task } from '../../testing/work';
import { contextOf } from './context';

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
  const { graph, ...parts } = contextOf(model, find('login'), scope);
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
  expect(['a', 'b', 'c'].map((id) => contextOf(model, find(id)).scope)).toEqual([
    'full',
    'minimal',
    'normal',
  ]);
});
