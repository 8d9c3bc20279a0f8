import { afterEach, expect, it, vi } from 'vitest';
import { analyze, createAnalyzer } from '../analysis/analyze';
import { Budget, withinBudget } from '../core/budget';
import { LIMITS } from '../core/limits';
import { lines, project } from '../testing/analysis';
import { parseFile } from './syntax/parse';
import { reparseFile } from './syntax/reparse';

afterEach(() => vi.restoreAllMocks());

const tasks = (prefix, length) =>
  Array.from({ length }, (_, index) =>
    lines(
      '@task',
      `  id: ${prefix}-${index}`,
      `  name: "Build part ${index}"`,
      `  description: "Design, write, test and document all that part ${index} needs"`,
      '  status: [ ]',
      '  priority: medium',
      '  estimated_time: 4h',
      '  owner: -> agent-builder',
      '  depends_on:',
      ...[0, 1].map((other) => `    - -> ${prefix}-${other}`).filter(() => index > 1),
      '',
      '---',
      '',
    ),
  ).join('');

const AGENTS = lines(
  '@agent',
  '  id: agent-builder',
  '  name: Builder',
  '  role: backend',
  '  responsibilities: [Build]',
  '  permissions: [read]',
);
const tree = (files) => ({ files: project({ 'agents.alp': AGENTS, ...files }) });
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

function measureParts(input) {
  const budget = new Budget();
  withinBudget(() => analyze(input), expect.unreachable, budget);
  return budget.spent;
}

const setLimit = (parts) => vi.spyOn(LIMITS, 'parts', 'get').mockReturnValue(parts);

it('ordinary tasks reach the limit on size before the limit on parts', () => {
  const text = tasks('task', 1000);
  const input = tree({ 'features/a.alp': text });
  expect(codes(analyze(input))).toEqual([]);
  expect(measureParts(input) / text.length).toBeLessThan(LIMITS.parts / LIMITS.treeSize);
});

it.each([
  ['lines', { 'a.alp': `@settings s\n  k:\n${'    - a\n'.repeat(300)}` }],
  ['problems', { 'a.alp': `@settings s\n  k:\n${'    -a\n'.repeat(70)}` }],
  [
    'generated objects',
    {
      'a.alp': `@macro m\n  iterate_over: "string.split('${'a'.repeat(70)}', '')"\n  template:\n    @lifecycle\n`,
    },
  ],
  ['globs', { 'a.alp': `@policy p\n  deny_paths:\n${'    - "a/*"\n'.repeat(10)}` }],
  ['commands', { 'a.alp': `@policy p\n  deny_commands:\n${'    - rm\n'.repeat(40)}` }],
])('%s count towards the limit', (_, files) => {
  setLimit(1000);
  expect(codes(analyze(tree({})))).toEqual([]);
  expect(codes(analyze(tree(files)))).toEqual(['tree-too-large']);
});

it('an edit that takes a file past the limit is refused outside an analysis too', () => {
  const text = tasks('a', 3);
  setLimit(1000);
  const { findings } = reparseFile(text + '@\n'.repeat(1000), parseFile(text));
  expect(findings.map(({ code }) => code)).toEqual(['file-too-large']);
});

it('at the limit, a cached analysis gives what a cold one gives', () => {
  const first = { 'features/a.alp': tasks('a', 10) };
  const full = { ...first, 'features/b.alp': tasks('b', 10) };
  const edited = { ...full, 'features/b.alp': tasks('c', 10) };
  const over = { ...full, 'features/c.alp': '// One line more\n' };
  setLimit(measureParts(tree(full)));
  const analyzer = createAnalyzer();
  const verdicts = [first, full, over, full, edited, full, first, over, over].map((files) => {
    const { model, cache, aegisTrees, settingsFiles, gradings, options, ...cached } = analyzer.analyze(
      tree(files),
    );
    expect(cached).toEqual(analyze(tree(files)));
    return codes(cached).join();
  });
  expect(verdicts).toEqual(['', '', 'tree-too-large', '', '', '', '', 'tree-too-large', 'tree-too-large']);
});
