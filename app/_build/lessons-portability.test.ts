import { describe, expect, test } from 'vitest';
import { analyze, createAnalyzer } from '../../lib/analysis/analyze';
import { applyEdits, PROFILES } from '../../lib/core';
import { fixAll } from '../../lib/language-service/fixes';
import { judgeGoals } from '../../lib/lessons';
import { describePortability, judgePortability, sumPortability } from '../../lib/portable';
import { buildTestSnapshot } from '../../lib/testing/language';
import { buildOverlay } from '../_learn/overlay';
import { checkFences } from '../_site/check-fences';
import { outlineMarkdown } from '../_site/markdown';
import { listLessons } from './lessons';

const lessons = listLessons();

describe.each(lessons)('$slug', ({ number, start, solution, goals, prose, hint, unportable }) => {
  // An `!if` may be misread only with the variables that a goal tries.
  const envs = [start.env, ...goals.flatMap(({ checks }) => checks.flatMap(({ given }) => given?.env ?? []))];
  const findUnportable = (files) =>
    envs
      .flatMap((env) => analyze({ files, env, now: start.now, profile: 'portable' }).diagnostics)
      .filter(({ code }) => code.startsWith('portable-'));

  test('gives exactly the portable codes that it declares, in its start, solution and examples', () => {
    const { fences } = outlineMarkdown(`${prose}\n\n${hint}`);
    const examples = checkFences(fences).flatMap((block) => block?.example.tree.files ?? []);
    const found = [start.files, solution, ...examples].flatMap(findUnportable);
    expect(new Set(found.map(({ code }) => code))).toEqual(new Set(unportable));
  });

  test('inherits nothing unportable from an earlier lesson', () => {
    const earlier = lessons.slice(0, number - 1).flatMap((lesson) => Object.values(lesson.solution));
    const inherited = findUnportable(start.files).filter(({ file }) => earlier.includes(start.files[file]));
    expect(inherited.map(({ file, code }) => `${file} ${code}`)).toEqual([]);
  });

  if (unportable.length > 0) {
    test('says what the official tools lack, and links to each code and to the table', () => {
      expect(prose).toMatch(/^> \*\*ALP’s official tools\*\* .+\(\/reference\/portability\/\)/m);
      const pages = unportable.map((code) => `/reference/errors/${code}/`);
      expect(outlineMarkdown(prose).links).toEqual(expect.arrayContaining(pages));
    });
  }
});

test.each([
  ['all files of the solved trees', () => true],
  [
    'the files that solutions change',
    (path, { start, solution }) => path in buildOverlay(start.files, solution),
  ],
])('the official tools accept, and read as we do, two thirds of %s', (_, includes) => {
  const { files, rejected, misread, unknown } = sumPortability(
    lessons.map((lesson) =>
      judgePortability(createAnalyzer().analyze({ ...lesson.start, files: lesson.solution }), (path) =>
        includes(path, lesson),
      ),
    ),
  );
  expect((files - rejected - misread - unknown) / files).toBeGreaterThanOrEqual(2 / 3);
});

describe('the lesson on making a project portable', () => {
  const { start, solution, goals } = lessons.find(({ slug }) => slug === 'making-it-portable');
  const judge = (files, profile = start.profile) =>
    judgeGoals(buildTestSnapshot(files, { profile }), goals).map(({ met }) => met);
  const getVerdict = (files) => describePortability(judgePortability(buildTestSnapshot(files).analysis));

  test('starts valid, with one file rejected and one misread, and ends accepted', () => {
    expect(analyze({ files: start.files, profile: 'strict' }).diagnostics).toEqual([]);
    expect(getVerdict(start.files)).toMatch(/reject 1 of \d+ files, and misread 1\./);
    expect(getVerdict(solution)).toMatch(/accept all/);
  });

  test('has two goals that Fix all meets, and one that it leaves', () => {
    const { edits } = fixAll(start, createAnalyzer().analyze(start));
    expect(judge(applyEdits(start.files, edits))).toEqual([true, true, false, false]);
  });

  test.each(PROFILES)('is not finished with anything unportable left, under the %s profile', (profile) => {
    const dated = `${solution['.alp/features/thanks.alp']}  created: 2026-05-01\n`;
    const files = { ...solution, '.alp/features/thanks.alp': dated };
    expect(judge(files, profile)).toEqual([true, true, true, false]);
  });
});
