import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { analyze } from '../../lib/analysis/analyze';
import { PROFILES } from '../../lib/core';
import { judgeGoals } from '../../lib/lessons/judge-goals';
import { brief } from '../../lib/testing/analysis';
import { buildTestSnapshot } from '../../lib/testing/language';
import { renderLessonText } from '../_learn/lesson-text';
import { applyOverlay, buildOverlay } from '../_learn/overlay';
import { getInspectorPane } from '../_playground/panes/registry';
import { checkFences } from '../_site/check-fences';
import { outlineMarkdown } from '../_site/markdown';
import { listLessons } from './lessons';

const lessons = listLessons();
const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));

const toInlineIds = (text) => text.replace(/^(@\w+)\n {2}id: (.+)$/gm, '$1 $2');
/** Lists whose items are maps, or hold a comma or a bracket, stay as they are. */
const toInlineLists = (text) =>
  text.replace(/^( {2}\w+:)\n((?: {4}- [^\n:,[\]{}]+\n)+)(?! {4})/gm, (_, key, lines) => {
    const items = lines.trimEnd().split('\n');
    return `${key} [${items.map((item) => item.replace('    - ', '')).join(', ')}]\n`;
  });

test('a text is rewritten to the inline forms', () => {
  const text = '@task\n  id: a\n  tags:\n    - x\n    - y\n  steps:\n    - name: b\n      agent: c\n';
  expect(toInlineLists(toInlineIds(text))).toBe(
    '@task a\n  tags: [x, y]\n  steps:\n    - name: b\n      agent: c\n',
  );
});

test('the course has at least 23 lessons', () => {
  expect(lessons.length).toBeGreaterThanOrEqual(23);
});

describe.each(lessons)('$slug', ({ start, solution, alternative, mistake, goals, prose, hint }) => {
  const { profile, env, now } = start;
  const judge = (files, settings = {}) =>
    judgeGoals(buildTestSnapshot(files, { profile, env, now, ...settings }), goals);
  const obstacles = (files, settings = {}) =>
    judge(files, settings).flatMap(({ met, obstacle }) => (met ? [] : [obstacle]));

  test('opens a pane that exists', () => {
    expect(getInspectorPane(start.pane ?? 'ast').id).toBe(start.pane ?? 'ast');
  });

  test.each(PROFILES)('starts with no goal met, under the %s profile', (profile) => {
    expect(judge(start.files, { profile }).map(({ met }) => met)).toEqual(goals.map(() => false));
  });

  test('is met by its solution, also with CRLF', () => {
    expect(obstacles(solution)).toEqual([]);
    expect(obstacles(mapTexts(solution, (text) => text.replaceAll('\n', '\r\n')))).toEqual([]);
  });

  test.each(PROFILES)('stays met when the learner chooses the %s profile', (profile) => {
    expect(obstacles(solution, { profile })).toEqual([]);
  });

  test.each([
    ['ids', toInlineIds],
    ['lists', toInlineLists],
  ])('accepts inline %s, unless it is about portability', (_, rewrite) => {
    // Only the learner's own files are rewritten: a baseline names a line of its case.
    const answer = mapTexts(solution, (text, path) => (text === start.files[path] ? text : rewrite(text)));
    expect(obstacles(answer).length > 0, obstacles(answer).join('\n')).toBe(profile === 'portable');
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

  const { fences } = outlineMarkdown(`${prose}\n\n${hint}`);
  const blocks = checkFences(fences);
  const examples = fences
    .map((fence, index) => ({ ...fence, block: blocks[index] }))
    .filter(({ language }) => language !== 'sh');
  test.each(examples)('has an example that does what its fence says: $info', ({ language, block }) => {
    const { path, example } = block;
    expect(path).toMatch(new RegExp(`\\.${language}$`));
    // An Aegis record is never alone, so it joins the lesson's tree.
    const files = { ...(language === 'md' && solution), ...example.tree.files };
    const found = analyze({ ...example.tree, files }).diagnostics.filter(
      ({ severity }) => severity !== 'info',
    );
    const expected = blocks
      .flatMap((other) => (other?.example === example ? other.options.expected : []))
      .filter(({ severity }) => severity !== 'info');
    const getGrades = (list) => list.map(({ severity, code }) => `${severity} ${code}`).sort();
    expect(getGrades(found), found.map(({ message }) => message).join('\n')).toEqual(getGrades(expected));
  });
});

test.each([
  ['values-and-quoting', 'T09:00:00Z\n', '\n', undefined],
  ['multi-line-text', 'Neighbours lend', 'Neighbors Lend', undefined],
  ['multi-line-text', 'a week', 'long', 'should still say'],
  ['expressions', '${feature.tasks.size}', '2, 3, 11 or 12', 'the number stays the same'],
  ['expressions', '${project.version}', '4.5.6 7.8.9', 'the name does not'],
  ['retries-and-back-off', '5\n    delay: 30s', '30\n    delay: 0s', 'More than eight retries'],
  ['parallel-steps', '      wait_for: checks\n', '', 'still starts `Publish`, at 10m'],
  ['parallel-steps', /^ {6}task: .+\n/gm, '', 'needs its `task`'],
  ['sharing-work', '[ ]', '[x]', 'without `map-key` having succeeded'],
])('in %s, writing %j as %j gets the right verdict', (slug, written, instead, cause) => {
  const { start, solution, goals } = lessons.find((lesson) => lesson.slug === slug);
  const answer = mapTexts(solution, (text, path) =>
    text === start.files[path] ? text : text.replace(written, instead),
  );
  expect(answer).not.toEqual(solution);
  const unmet = judgeGoals(buildTestSnapshot(answer, {}), goals).find(({ met }) => !met);
  expect(unmet?.obstacle).toEqual(cause && expect.stringContaining(cause));
});

describe("a lesson's text", () => {
  const TASK = '@task a\n  name: A\n  status: [ ]\n// ---cut---\n  priority: soon\n```';

  test('says under an example what is wrong with it on purpose, at the line that readers see', () => {
    const { prose, hint } = renderLessonText({
      prose: '```alp\n@task b\n```',
      hint: `\`\`\`alp\n// example: error=invalid-enum\n${TASK}`,
    });
    const getText = (node) => renderToStaticMarkup(node).replace(/<[^>]+>/g, '');
    expect(getText(prose)).toBe('@task b\n');
    expect(getText(hint)).toMatch(/^ {2}priority: soon\nerror on line 1: Expected .+ \[invalid-enum\]$/);
  });

  test('is refused when a fence has an unknown word', () => {
    expect(() => renderLessonText({ prose: `\`\`\`alp fails=x\n${TASK}`, hint: '' })).toThrow(
      'found `fails`',
    );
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
    [folder('1-one', 'unportable: [wrong-type]'), '`wrong-type` is not a code of the portable profile'],
    [folder('1-one', 'removes: { start: [b.alp] }'), '`start` removes `b.alp`, which is not there'],
    [folder('1-one', '', { 'start/b.alp': '' }), '`a.alp` is not among the start files'],
    [folder('1-one', '', { 'lesson.md': '# Title\n\nProse.' }), 'needs a `# Title`, prose and a `## Hint`'],
  ])('is refused with the cause: %#', (library, message) => {
    expect(() => listLessons(library)).toThrow(message);
  });
});
