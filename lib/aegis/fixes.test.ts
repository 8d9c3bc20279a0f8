import { expect, test } from 'vitest';
import { Analyzer } from '../analysis';
import { CATALOGUE } from '../core/diagnostics/catalogue';
import { applyEdits } from '../core/text/edits';
import { aegisTask, context, findings, NOW, SKELETON } from '../testing/aegis';
import { run } from '../testing/analysis';
import { failingExample } from '../testing/diagnostic-examples';
import { checkAegis } from './check';

const A = 'tasks/planned/a.md';
const OPTIONS = { profile: 'strict', now: NOW };
const problemIn = (files) => run(files, OPTIONS).diagnostics[0];
const afterFixes = (files) => problemIn(files).fixes.map(({ edits }) => applyEdits(files, edits));
const taskAfterFixes = (text) => afterFixes(context({ [A]: text })).map((files) => files[`.context/${A}`]);

// Only the writer knows which part of an alias bomb was meant.
const FIXABLE = Object.keys(CATALOGUE).filter((code) => /^aegis-(?!yaml-too-costly)/.test(code));

test.each(FIXABLE)('%s has a fix, and each of its fixes removes it and adds no error', (code) => {
  const files = failingExample(code);
  const amount = (tree) => run(tree, OPTIONS).diagnostics.filter((found) => found.code === code).length;
  expect(problemIn(files).fixes?.length).toBeGreaterThan(0);
  for (const after of afterFixes(files)) {
    expect(amount(after)).toBeLessThan(amount(files));
    const errors = run(after).diagnostics.filter(
      (found) => found.severity === 'error' && found.code !== code,
    );
    expect(errors).toEqual([]);
  }
});

test('a status that differs from its folder is fixed by moving the file, or by changing the status', () => {
  const active = aegisTask('TASK-001', { status: 'active' });
  expect(afterFixes(context({ [A]: active }))).toEqual([
    context({ 'tasks/active/a.md': active }),
    context({ [A]: aegisTask('TASK-001') }),
  ]);
});

test.each([
  ['[gone, roadmap.md]', '[roadmap.md]'],
  ['[roadmap.md, "gone"] # why', '[roadmap.md] # why'],
  ['[gone]', '[]'],
  ['gone', '""'],
  ['\n  - gone # old\n  - roadmap.md # kept', '\n  - roadmap.md # kept'],
  ['\n  - roadmap.md\n  - gone', '\n  - roadmap.md'],
  ['\n  - gone', '[]'],
])('a dangling reference is removed from %j', (before, after) => {
  expect(taskAfterFixes(aegisTask('TASK-001', { references: before }))).toEqual([
    aegisTask('TASK-001', { references: after }),
  ]);
});

test.each([
  ['created', '2029/1/5', ['2029-01-05']],
  ['created', '01/02/2029', ['2029-02-01', '2029-01-02']],
  ['created', '25.12.2029 10:00', ['2029-12-25 10:00']],
  ['updated', 'last week', [NOW]],
  ['priority', 'urgent', ['high']],
  ['priority', 'very-low', ['low']],
  ['priority', 'trivial', ['low', 'high', 'medium']],
  ['priority', 'P1', ['high', 'medium', 'low']],
])('`%s: %s` is offered %j', (field, typed, choices) => {
  expect(taskAfterFixes(aegisTask('TASK-001', { [field]: typed }))).toEqual(
    choices.map((choice) => aegisTask('TASK-001', { [field]: choice })),
  );
});

test.each([
  ['a blank file', ''],
  ['empty front matter', '---\n---\n'],
  ['no space after colons', '---\nid:TASK-001\nstatus:planned\n---\n'],
  ['a list of fields', '---\n- id: TASK-001\n- status: planned\n---\n'],
  ['unclosed front matter', '---\nid: TASK-001\n\nText\n'],
  ['a colon in a title', aegisTask('TASK-001', { title: 'Phase 1: Dig' })],
])('fixes lead from %s to a record that passes strict', (_, text) => {
  let files = context({ [A]: text });
  for (let step = 0; step < 5 && problemIn(files); step++) [files] = afterFixes(files);
  expect(findings(files, OPTIONS)).toEqual([]);
});

test('the fix of an id takes the references to it along', () => {
  const withId = (id) =>
    context({
      [A]: aegisTask(id),
      'tasks/planned/b.md': aegisTask('TASK-004', { dependencies: `[${id}]` }, `## Dependencies\n- ${id}\n`),
    });
  expect(afterFixes(withId('dig'))).toEqual([withId('TASK-005')]);
});

test("a problem of shape leads to the tree's template, or lists the fields of the built-in one", () => {
  expect(problemIn(context({ [A]: '', 'tasks/TEMPLATE.md': '' })).related).toMatchObject([
    { file: '.context/tasks/TEMPLATE.md', message: 'The template that a task follows.' },
  ]);
  for (const [home, path] of [
    ['tasks/', A],
    ['sessions/', 'sessions/a.md'],
    ['decisions/', 'decisions/a.md'],
  ]) {
    const [{ message }] = problemIn(context({ [path]: '' })).related;
    expect(message.match(/(?<=`)\w+(?=`)/g)).toEqual(SKELETON[`${home}TEMPLATE.md`].match(/^\w+(?=:)/gm));
  }
});

test('with no `now`, fixes take their dates from the time that the analyzer was given', () => {
  const files = context({ [A]: '' });
  const [{ fixes }] = new Analyzer({ checkAegis, today: NOW }).analyze({ files }).diagnostics;
  expect(applyEdits(files, fixes[0].edits)[`.context/${A}`]).toContain(`created: ${NOW}\n`);
});

test('YAML pasted with its code fence is told so, and the fix removes the fence', () => {
  const files = context({ 'ai/core.yaml': '```yaml\r\na: b\r\n```\r\n' });
  expect(problemIn(files).message).toContain('code fence');
  expect(afterFixes(files)).toEqual([context({ 'ai/core.yaml': 'a: b\r\n' })]);
});
