import { describe, expect, test } from 'vitest';
import { analyze } from '../../lib/analysis/analyze';
import { judgeGoals } from '../../lib/lessons/judge-goals';
import { brief } from '../../lib/testing/analysis';
import { buildTestSnapshot } from '../../lib/testing/language';
import { applyOverlay, buildOverlay } from '../_learn/overlay';
import { getInspectorPane } from '../_playground/panes/registry';
import { outlineMarkdown } from '../_site/markdown';
import { listLessons } from './lessons';

const lessons = listLessons();
const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));

test('the course has at least 23 lessons', () => {
  expect(lessons.length).toBeGreaterThanOrEqual(23);
});

describe.each(lessons)('$slug', ({ start, solution, alternative, mistake, goals, prose, hint }) => {
  const { profile, env, now } = start;
  const judge = (files) => judgeGoals(buildTestSnapshot(files, { profile, env, now }), goals);
  const obstacles = (files) => judge(files).flatMap(({ met, obstacle }) => (met ? [] : [obstacle]));

  test('opens a pane that exists', () => {
    expect(getInspectorPane(start.pane ?? 'ast').id).toBe(start.pane ?? 'ast');
  });

  test('starts with no goal met', () => {
    expect(judge(start.files).map(({ met }) => met)).toEqual(goals.map(() => false));
  });

  test('is met by its solution, also with CRLF', () => {
    expect(obstacles(solution)).toEqual([]);
    expect(obstacles(mapTexts(solution, (text) => text.replaceAll('\n', '\r\n')))).toEqual([]);
  });

  test('is met by a differently written answer', () => {
    const withoutSpace = (files) => mapTexts(files, (text) => text.replace(/\s/g, ''));
    expect(withoutSpace(alternative)).not.toEqual(withoutSpace(solution));
    expect(obstacles(alternative)).toEqual([]);
  });

  test('is not met by deleting everything', () => {
    expect(obstacles({})).not.toEqual([]);
    expect(obstacles(mapTexts(start.files, () => ''))).not.toEqual([]);
  });

  test('is not met by deleting the lines or files that have problems', () => {
    const { diagnostics } = analyze(start);
    const isFaulty = (path, line) =>
      diagnostics.some((found) => found.file === path && found.severity !== 'info' && found.line === line);
    const cut = (text, path) => text.split('\n').filter((_, index) => !isFaulty(path, index + 1));
    expect(obstacles(mapTexts(start.files, (text, path) => cut(text, path).join('\n')))).not.toEqual([]);
    for (const path of Object.keys(buildOverlay(start.files, solution)).filter((path) => path in solution))
      expect(obstacles(applyOverlay(solution, { [path]: null })), `without ${path}`).not.toEqual([]);
  });

  if (mistake) {
    test('is not met by a tempting mistake', () => {
      expect(mistake).not.toEqual(start.files);
      expect(obstacles(mistake)).not.toEqual([]);
    });
  }

  if (goals.at(-1).checks[0].kind === 'problems' && goals.at(-1).last) {
    test('has a solution that the strict profile accepts', () => {
      const { diagnostics } = analyze({ ...start, files: solution, profile: 'strict' });
      expect(diagnostics.map(brief)).toEqual([]);
    });
  }

  const examples = outlineMarkdown(`${prose}\n\n${hint}`).fences.filter(({ language }) => language !== 'sh');
  test.each(examples)('has an example that does what its fence says: $words', ({ language, words, text }) => {
    const { fails, in: path = 'example.alp' } = Object.fromEntries(words.map((word) => word.split('=')));
    expect(path).toMatch(new RegExp(`\\.${language}$`));
    // An Aegis record is never alone, so it joins the lesson's tree.
    const files = { ...(language === 'md' && solution), [path]: text };
    const found = analyze({ files }).diagnostics.filter(({ severity }) => severity !== 'info');
    const codes = found.map(({ code }) => code);
    expect(codes, found.map(({ message }) => message).join('\n')).toEqual(fails ? [fails] : []);
  });
});

describe('a lesson folder', () => {
  const GOALS = 'goals: [{ text: Add it, checks: [{ kind: object, type: task }] }]';
  const folder = (name, settings = '', files = { 'start/a.alp': 'a' }) =>
    Object.fromEntries(
      Object.entries({
        'lesson.md': '# Title\r\n\r\nProse.\r\n\r\n## Hint\r\n\r\nLook.',
        'lesson.yaml': `summary: Short.\nactive: a.alp\n${GOALS}\n${settings}`,
        ...files,
      }).map(([path, text]) => [`${name}/${path}`, text]),
    );

  test('is ordered by its number, and lays its files over those it continues', () => {
    const [one, two] = listLessons({
      ...folder('100-two', 'continues: one\nunder: old/\nremoves: { solution: [old/b.alp] }'),
      ...folder('20-one', 'chapter: First', { 'start/a.alp': 'a', 'solution/b.alp': 'b' }),
    });
    expect(one).toMatchObject({ slug: 'one', number: 1, title: 'Title', prose: 'Prose.', hint: 'Look.' });
    expect(two.chapter).toBe('First');
    expect(two.start.files).toEqual({ 'old/a.alp': 'a', 'old/b.alp': 'b', 'a.alp': 'a' });
    expect(two.solution).toEqual({ 'old/a.alp': 'a', 'a.alp': 'a' });
  });

  test.each([
    [folder('one'), 'fixtures/lessons/one: Expected a folder named like'],
    [{ ...folder('1-one'), ...folder('2-one') }, 'Another lesson is named `one`'],
    [folder('1-one', 'continues: none'), 'No earlier lesson is named `none`'],
    [folder('1-one', 'pain: ast'), 'found `pain`'],
    [folder('1-one', 'removes: { start: [b.alp] }'), '`start` removes `b.alp`, which is not there'],
    [folder('1-one', '', { 'start/b.alp': '' }), '`a.alp` is not among the start files'],
    [folder('1-one', '', { 'lesson.md': '# Title\n\nProse.' }), 'needs a `# Title`, prose and a `## Hint`'],
  ])('is refused with the cause: %#', (library, message) => {
    expect(() => listLessons(library)).toThrow(message);
  });
});
