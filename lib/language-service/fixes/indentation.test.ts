import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAnalyzer } from '../../analysis/analyze';
import { applyEdits } from '../../core/text/edits';
import { lines } from '../../testing/analysis';
import { fixtureTrees, mapTexts } from '../../testing/corpus';
import { nestedFileArbitrary, projectArbitrary } from '../../testing/generated-projects';
import { INDENT_STYLES, reindent, TEXT_STYLES } from '../../testing/indent-styles';
import { fixAll } from './index';

const analyze = (files, analyzer = createAnalyzer()) => analyzer.analyze({ files });
const fix = (files, analyzer) => applyEdits(files, fixAll({ files }, analyze(files, analyzer)).edits);
const hasError = ({ diagnostics }) => diagnostics.some(({ severity }) => severity === 'error');
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 13, numRuns });
const alone = (text) => ({ 'a.alp': text });

/** Valid trees with their objects, once the safe fixes that have nothing to do with indentation are made. */
const withObjects = (trees) =>
  trees
    .filter((files) => Object.keys(files).every((path) => path.endsWith('.alp') && !path.includes('.cache/')))
    .filter((files) => !hasError(analyze(files)))
    .map((files) => fix(files))
    .map((files) => ({ files, objects: analyze(files).objects }));

const FIXTURES = withObjects(fixtureTrees().map(([, files]) => files));
// Every style runs on the small fixtures that can go wrong, and the common styles on all of them.
const having = (pattern) =>
  FIXTURES.filter(({ files }) => {
    const text = Object.values(files).join('');
    return text.length < 1000 && pattern.test(text);
  });
const NESTED = having(/^ {4}/m);
const WITH_TEXT = having(/\|\r?$/m);
const PLAIN = withObjects(sample(nestedFileArbitrary(true), 20).map(alone));
const GENERATED = withObjects([
  ...sample(projectArbitrary, 5),
  ...sample(nestedFileArbitrary(false), 20).map(alone),
]);

/** Throws if "fix all" leaves a tree with other objects and no error. Gives the share of broken trees that it repairs. */
function measureRepairs(trees, ...style) {
  let [broken, repaired] = [0, 0];
  for (const { files, objects } of trees) {
    const typed = mapTexts(files, (text) => reindent(text, ...style));
    // One analyzer, as in the editor, so that no text is parsed twice.
    const analyzer = createAnalyzer();
    if (!hasError(analyze(typed, analyzer))) continue;
    broken++;
    const after = analyze(fix(typed, analyzer), analyzer);
    if (hasError(after)) continue;
    expect(after.objects, JSON.stringify(typed)).toEqual(objects);
    repaired++;
  }
  return repaired / broken;
}

describe.each(Object.entries(INDENT_STYLES))('indented again with %s', { tags: ['slow'] }, (name, style) => {
  // Text left at four spaces under a tab cannot be told from a key at four spaces, so no reading is right for both.
  const textStyles = Object.entries(TEXT_STYLES).filter(
    ([text]) => !(name === 'tabs among four spaces' && text === 'left alone'),
  );

  test.each(textStyles)('and text %s, a file gets its objects back or keeps its error', (text, textStyle) => {
    for (const aligned of [false, true]) measureRepairs([...PLAIN, ...GENERATED], style, textStyle, aligned);
    measureRepairs(text === 'indented again' ? NESTED : WITH_TEXT, style, textStyle);
  });
});

describe('the common styles are repaired', () => {
  const again = TEXT_STYLES['indented again'];

  test.each(['tabs', 'four spaces', 'three spaces'])('%s: always, where nothing is ambiguous', (name) => {
    for (const aligned of [false, true])
      expect(measureRepairs(PLAIN, INDENT_STYLES[name], again, aligned)).toBe(1);
  });

  test.each([
    ['tabs', 0.95],
    ['four spaces', 0.95],
    ['tabs among two spaces', 0.9],
    ['tabs among four spaces', 0.9],
    ['a tab for four spaces', 0.8],
  ])('%s: in most fixtures', { tags: ['slow'] }, (name, share) => {
    expect(measureRepairs(FIXTURES, INDENT_STYLES[name], again)).toBeGreaterThan(share);
  });
});

describe('the fix', () => {
  const file = (body) => alone(lines('@settings s', body));

  test.each([
    ['  m:\n\ta: 1\n  l:\n\t- b', '  m:\n    a: 1\n  l:\n    - b'],
    ['  t: |\n\tkey: v\n\t# h', '  t: |\n    key: v\n    # h'],
    ['\tt: |\n\t\ta\n\t\t  b', '  t: |\n    a\n      b'],
    ['    t: |\n        a\n    // c\n    k: 1', '  t: |\n    a\n  // c\n  k: 1'],
    ['    m:\n        a: 1\n        Accept-Language: en', '  m:\n    a: 1\n    Accept-Language: en'],
    ['  l:\n  - a: 1\n    b: 2', '  l:\n    - a: 1\n      b: 2'],
  ])('is safe for %j', (typed, right) => {
    expect(fix(file(typed))).toEqual(file(right));
  });

  test.each([
    ['  m:\n\ta: 1\n\tb: 2', '  m:\n    a: 1\n    b: 2'],
    ['\tt: |\n\t\ta:\n\t\t\tb\n\t\t# h', '  t: |\n    a:\n    \tb\n    # h'],
    ['    t: |\n        a:\n            b\n        # h', '  t: |\n    a:\n        b\n    # h'],
    ['  t: |\n\ta\n\t\tb\n\t# h\n\tkey: v', '  t: |\n    a\n    \tb\n    # h\n    key: v'],
    ['  m:\n    a: 1\n   b: 2', '  m:\n    a: 1\n    b: 2'],
    ['    l:\n        - a:\n            b: 2', '  l:\n    - a:\n      b: 2'],
  ])('is a guess for %j, which has a second reading', (typed, likeliest) => {
    const files = file(typed);
    const [offered] = analyze(files).diagnostics[0].fixes;
    expect(offered.safe).toBe(false);
    expect(applyEdits(files, offered.edits)).toEqual(file(likeliest));
    expect(fix(files)).toEqual(files);
  });

  test('of any other problem is a guess too in such a block, and safe in the next', () => {
    const ambiguous = '@task a\n  description: |\n  Ask the\n  owner: ann\n';
    expect(fix(alone(`${ambiguous}@task b\n\towner: ann\n`))).toEqual(
      alone(`${ambiguous}@task b\n  owner: -> ann\n`),
    );
  });

  test.each(['// c', '# c'])('is a guess where %j after a tab may be a line of text', (line) => {
    const files = alone(`@settings s\n  t: |\n    a\n\t${line}\n@settings t\n  l:\n\t- a\n`);
    expect(fix(files)).toEqual(files);
  });
});
