import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeWork, block, list, needs, task } from '../../../testing/work';
import { buildWorkPlan, getDependencyStatus } from './plan';

test('a plan is plain data with typed edges, and says why a task is blocked', () => {
  const { model, find, textAt } = analyzeWork([
    task('schema', 'status: [!] no access', 'estimated_time: 1.5h', list('blocks', '-> api')),
    task('api'),
    task('ui', needs('api | requires', 'db | uses')),
    block('resource', 'db', 'type: database', 'name: D'),
  ]);
  const plan = buildWorkPlan(model);
  expect(structuredClone(plan)).toEqual(plan);
  expect(plan.nodes.map(({ label, status, estimate }) => [label, status, estimate])).toEqual([
    ['schema', '[!]', 5400],
    ['api', '[ ]', undefined],
    ['ui', '[ ]', undefined],
    ['db', undefined, undefined],
  ]);
  expect(
    plan.edges.map(({ from, to, type, holds, place }) => [from, to, type, holds, textAt(place)]),
  ).toEqual([
    [0, 1, 'blocks', true, '7 «-> api»'],
    [1, 2, 'requires', true, '17 «-> api | requires»'],
    [3, 2, 'uses', false, '18 «-> db | uses»'],
  ]);
  expect(getDependencyStatus(model, find('ui')).blockers).toEqual([plan.edges[1], plan.edges[0]]);
  expect(getDependencyStatus(model, find('schema')).blockedBecause).toBe('no access');
});

const IDS = [0, 1, 2, 3, 4, 5];
const PRIORITIES = ['critical', 'high', 'medium', 'low'];
const anyTask = fc.record({
  status: fc.constantFrom('[ ]', '[ ]', '[~]', '[x]', '[-]', '[?] why'),
  priority: fc.nat(3),
  hours: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined }),
});
const anyEdge = fc.record({
  from: fc.nat(5),
  to: fc.nat(5),
  type: fc.constantFrom('blocks', 'requires', 'uses'),
});

function bruteForce(tasks, edges) {
  const ordering = edges.filter(({ type }) => type !== 'uses');
  const walksTo = (node, among, length = IDS.length) => [
    [node],
    ...among
      .filter(({ to }) => to === node && length > 0)
      .flatMap(({ from }) => walksTo(from, among, length - 1).map((walk) => [...walk, node])),
  ];
  const depth = (node) => Math.max(...walksTo(node, ordering).map((walk) => walk.length - 1));
  const key = (node) => [
    tasks[node].priority,
    IDS.filter((other) => !ordering.some(({ from, to }) => from === node && to === other)).length,
    tasks[node].hours ?? 9,
    node,
  ];
  const sorted = IDS.toSorted((a, b) => Number(key(a).join('')) - Number(key(b).join('')));
  const isMet = ({ from, type }) => (type === 'blocks' ? /x/ : /[x~?]/).test(tasks[from].status[1]);
  return {
    waves: IDS.map((level) => sorted.filter((node) => depth(node) === level)).filter((wave) => wave.length),
    unordered: IDS.filter((node) => depth(node) === IDS.length),
    ready: sorted.filter(
      (node) => tasks[node].status === '[ ]' && ordering.every((edge) => edge.to !== node || isMet(edge)),
    ),
    paths: IDS.filter((node) => depth(node) < IDS.length).flatMap((node) => walksTo(node, ordering)),
    upstream: (node) =>
      IDS.filter((other) => other !== node && walksTo(node, edges).some(([first]) => first === other)),
  };
}

test('the order of work agrees with brute force', () => {
  const anyTasks = fc.array(anyTask, { minLength: 6, maxLength: 6 });
  const property = fc.property(anyTasks, fc.array(anyEdge, { maxLength: 8 }), (tasks, edges) => {
    const { model, diagnostics } = analyzeWork(
      tasks.map(({ status, priority, hours }, node) =>
        task(
          `t${node}`,
          `status: ${status}\npriority: ${PRIORITIES[priority]}${hours ? `\nestimated_time: ${hours}h` : ''}`,
          needs(...edges.filter(({ to }) => to === node).map(({ from, type }) => `t${from} | ${type}`)),
        ),
      ),
    );
    const { waves, unordered, ready, paths, upstream } = bruteForce(tasks, edges);
    const plan = buildWorkPlan(model);
    expect([plan.waves, plan.unordered, plan.ready]).toEqual([waves, unordered, ready]);
    expect(diagnostics.some(({ code }) => code === 'dependency-cycle')).toBe(unordered.length > 0);

    const score = (path) => path.reduce((sum, node) => sum + (tasks[node].hours ?? 0) * 10 + 1, 0);
    expect([[], ...paths]).toContainEqual(plan.criticalPath);
    expect(score(plan.criticalPath)).toBe(Math.max(0, ...paths.map(score)));
    for (const node of IDS) {
      const standing = getDependencyStatus(model, model.objects[node]);
      expect(standing.upstream.sort()).toEqual(upstream(node));
      expect(standing.downstream.sort()).toEqual(IDS.filter((other) => upstream(other).includes(node)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a chain of 100,000 tasks overflows nothing', { tags: ['slow'] }, () => {
  const chain = Array.from({ length: 100_000 }, (_, n) =>
    task(`t${n}`, n ? needs(`t${n - 1}`) : 'name: First'),
  );
  const { model, diagnostics } = analyzeWork(chain);
  const { waves, criticalPath, ready } = buildWorkPlan(model);
  const { blockers, upstream } = getDependencyStatus(model, model.objects.at(-1));
  expect([diagnostics, ready]).toEqual([[], [0]]);
  expect([waves, criticalPath, blockers, upstream].map(({ length }) => length)).toEqual([
    1e5, 1e5, 99_999, 99_999,
  ]);
});
