import { describe, expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { applyEdits } from '../core';
import { lines } from '../testing/analysis';
import { checkExamples } from './check';
import { CONTEXT_HEADING } from './context';
import { findFences } from './markdown';

const fence = (words, ...body) => lines(`\`\`\`alp ${words}`.trimEnd(), ...body, '```');
const alp = (...body) => fence('', ...body);

function check(page, options = {}, file = 'a.md') {
  const { blocks, locate } = findFences(file, page);
  return checkExamples(blocks, { analyze, locate, ...options });
}
const failures = (...args) =>
  check(...args).flatMap((block) => block?.problems.filter(({ isExpected }) => !isExpected) ?? []);
const problems = (...args) => failures(...args).map(({ line, column, code }) => `${line}:${column} ${code}`);

const EPIC = alp(
  '@type',
  '  id: t',
  '  type_name: epic',
  '  properties:',
  '    - { name: size, type: Number }',
);

describe('an example shows nothing when it', () => {
  test.each([
    ['omits required fields', alp('@task', '  id: a', '@workflow', '  name: W')],
    ['has an unknown field', alp('@task a', '  colour: red')],
    ['refers out of the page', alp('@task a', '  depends_on: [-> b, -> other::c]')],
    ['imports', alp('!import: "x.alp"', '!import: "@acme/scrum@^1.0.0"', '@sprint s')],
    [
      'is one file of a project',
      fence('file=.alp/features/a.alp', '!import: "x.alp"', '@task a', '  owner: -> b'),
    ],
    ['leaves lines out with dots', alp('@project', '  ...', '@task a', '  tags:', '    - a', '    ...')],
    [
      'reads what is not there',
      alp('@task a', '  !assert: project.state == "testing"', '  name: ${ task.feature.name }'),
    ],
    ['uses a type from below', alp('@epic e', '  size: 3') + EPIC],
    ['repeats the ids and the project of another', alp('@project p', '@task a').repeat(2)],
    [
      'would close a cycle with another',
      alp('@task a', '  depends_on: [-> b]') + alp('@task b', '  depends_on: [-> a]'),
    ],
    [
      'would start before another',
      alp('@task a', '  status: [ ]') + alp('@task b', '  status: [x]', '  depends_on: [-> a]'),
    ],
    [
      'would break the policy of another',
      alp('@policy p', '  allow_commands: [ls]') + alp('@task a', '  @verify', '    - rm x'),
    ],
    ['is bare fields', alp('status: [~]', 'depends_on:', '  - -> a')],
    ['is indented fields', alp('  description: "${ task.name }"')],
    ['is bare items', alp('    - name: Scan', '      task: -> a')],
    ['is a nested block', alp('@accept', '  - [x] Works')],
    ['is fields of which only one type knows the values', alp('type: decision', 'key: a', 'value: b')],
    ['shows alternatives', alp('owner: -> a', '', '// Or:', 'owner: -> b')],
    ['is empty', alp()],
    [
      'leaves values out with dots',
      alp('@task ...', '  priority: ...', '  depends_on: [...]', '  status: …'),
    ],
    ['is fields under a directive', alp('!timeout: 60s', 'name: A')],
    ["is fields that read a macro's item", alp('name: ${ item.name }')],
    ['reads a module', alp('@task a', `  !if: "import('helpers').ON"`)],
    ['shows a change', alp('@task a', '  priority: top // [!code --]', '  priority: high // [!code ++]')],
  ])('%s', (_, page) => expect(problems(page)).toEqual([]));
});

test.each([
  ['a wrong value', alp('@task', '  priority: extreme'), '3:13 invalid-enum'],
  ['a misspelled field', alp('@task a', '  priorty: high'), '3:3 misspelled-field'],
  ['a misspelled type beside an import', alp('!import: "x.alp"', '@tsak a'), '3:1 unloaded-type'],
  ['a type that the page lacks', alp('@saga s') + EPIC, '2:1 unknown-type'],
  ["a wrong value for the page's type", EPIC + alp('@epic e', '  size: big'), '10:9 wrong-type'],
  [
    "a reference to the page's object of the wrong type",
    alp('@feature f') + alp('@task a', '  owner: -> f'),
    '6:10 wrong-reference-type',
  ],
  [
    'a misspelled name in an expression',
    alp('@task a', '  name: A', '  description: ${ task.nmae }'),
    '4:16 interpolation-failed',
  ],
  ['its own duplicate', alp('@task a', '@task a'), '3:7 duplicate-id'],
  ['a wrong value in a fragment', alp('priority: extreme'), '2:11 invalid-enum'],
  ['a wrong value after opening dots', alp('  ...', '  priority: extreme'), '3:13 invalid-enum'],
  ['a misspelled name in a fragment', alp('name: ${ taks.name }'), '2:10 interpolation-failed'],
  [
    'a misspelled function of what is not there',
    alp('@task a', '  name: ${ toUper(env.A) }'),
    '3:12 interpolation-failed',
  ],
  [
    'bad syntax that reads what is not there',
    alp('@task a', '  !if: project.state = "x"'),
    '3:22 invalid-condition',
  ],
  [
    'a wrong value in text copied from a link',
    alp('', CONTEXT_HEADING, '@task a', '  priority: extreme'),
    '5:13 invalid-enum',
  ],
  ['a tab in a fragment', alp('tags:', '\t- a'), '3:1 tab-indentation'],
  ['fields that have lost their marker', alp('name: A', '@task a'), '2:1 outside-block'],
])('%s still shows', (_, page, problem) => expect(problems(page)).toEqual([problem]));

test("an expression reads the page's objects, and the tree stands alone", () => {
  const [, { example }] = check(
    alp('@project p', '  name: Shop') + alp('@repo r', '  name: ${ project.name }'),
  );
  expect(analyze(example.tree).objects[0].name).toBe('Shop');
});

describe('options', () => {
  test('may start with `data-`, as MkDocs needs them to', () => {
    const inBraces = (words, ...body) => lines(`\`\`\`{ ${words} }`, ...body, '```');
    const wrong = ['@task a', '  priority: hihg'];
    const page =
      inBraces('.alp data-allow="invalid-enum" data-other="x"', ...wrong) +
      inBraces('.alp data-static', ...wrong) +
      inBraces('.md data-group="g" data-file="notes.md"', 'Notes');
    expect(check(page).map((block) => block?.problems)).toEqual([[], undefined, []]);
  });

  const BAD = ['@task a', '  priority: extreme'];

  test.each([
    [fence('error=invalid-enum', ...BAD), []],
    [alp('// example: error=invalid-enum', ...BAD), []],
    [fence('{2} title="a b" showLineNumbers allow="invalid-enum"', ...BAD), []],
    [fence('[A complete or static task]', ...BAD), ['3:13 invalid-enum']],
    [fence('static', ...BAD) + alp('// example: static', ...BAD), []],
    [fence('warning=missing-fields info=unknown-field', '@task a', '  colour: red'), []],
    [fence('error=missing-id,invalid-enum', '@task', BAD[1]), []],
    [fence('error=duplicate-id', ...BAD), ['1:14 unmet-expectation', '3:13 invalid-enum']],
    [alp('// example: warning=invalid-enum', '@task a'), ['2:21 unmet-expectation']],
    [fence('error=invalid-enun', '@task a'), ['1:8 invalid-example-option']],
    [fence('errors=invalid-enum', '@task a'), ['1:8 invalid-example-option']],
    [alp('// example: colourful', '@task a'), ['2:13 invalid-example-option']],
    [
      fence('profile=lax file=../a.alp', '@task a'),
      ['1:8 invalid-example-option', '1:20 invalid-example-option'],
    ],
    [fence('profile=portable', '@task a'), ['2:7 portable-inline-id']],
    [alp('// example: zork zork', '@task a'), ['2:13 invalid-example-option', '2:18 invalid-example-option']],
    [lines('```{code-block} alp open=1', ':linenos:', '', '@task a', '```'), ['1:21 invalid-example-option']],
    [fence('complete', '@task a'), ['2:1 missing-fields']],
    [fence('within=project', 'state: done'), ['2:8 invalid-enum']],
    [fence('within=accept', '- [x] Works'), []],
    [fence('within=tusk', 'name: A'), ['1:15 unknown-type']],
    [EPIC + fence('within=epic', 'size: big'), ['9:7 wrong-type']],
    [alp('@task a', '// ---cut---', '  priority: extreme'), ['4:13 invalid-enum']],
    [alp(...BAD, '// ---cut---', '@task b'), ['3:13 invalid-enum']],
    [alp('@feature f', '// ---cut---', 'owner: -> f'), ['4:8 wrong-reference-type']],
    [fence('group=g', '@task a') + fence('group=g', '@task a') + alp('@task a'), ['5:7 duplicate-id']],
    [fence('group=g', '@feature f') + fence('group=g', '  id: g'), ['5:7 conflicting-id']],
    [fence('group=g', 'priority: low').repeat(2), []],
    [
      EPIC.replace('alp', 'alp group=g file=a.alp') + fence('group=g file=b.alp', '@epic e', '  size: big'),
      ['10:9 wrong-type'],
    ],
    [alp('!alp-version: 80.0.0', '// ---cut---', 'priority: extreme'), ['4:11 invalid-enum']],
    [fence('[a static file]', ...BAD), ['3:13 invalid-enum']],
    [fence('{error="invalid-enum"}', ...BAD), []],
    [fence('file=tasks', ...BAD), ['1:8 invalid-example-option']],
    [fence('allow=invalid-enum error=invalid-enum', ...BAD), ['1:33 unmet-expectation']],
    [fence('within=a', 'name: A'), ['1:15 unknown-type']],
  ])('%j gives %j', (page, found) => expect(problems(page)).toEqual(found));

  test('a page with no generator refuses the words that we do not know', () => {
    const page = fence('live', '@task a') + lines('```text group=g file=.alpignore', '```');
    expect(problems(page, { rejectUnknownWords: true })).toEqual(['1:8 invalid-example-option']);
  });

  test("a later block's option wins over the page's default", () => {
    const page = fence('group=g', '// A') + fence('group=g profile=portable', '@task a');
    expect(problems(page, { defaults: { profile: 'strict' } })).toEqual(['5:7 portable-inline-id']);
  });

  test('the files of a project share one copy of what they take from the page', () => {
    const uses = (name) => fence(`group=g file=.alp/${name}.alp`, `@task ${name}`, '  feature: -> f');
    const [, { example }] = check(alp('@feature f') + uses('a') + uses('b'));
    expect(
      Object.values(example.tree.files)
        .join('')
        .match(/@feature/g),
    ).toHaveLength(1);
  });

  test('a reference copies few objects, however many types share its id', () => {
    const page = Array.from({ length: 20 }, (_, index) => alp(`@type${index} a`)).join('');
    const { example } = check(page + alp('@task b', '  owner: -> a')).at(-1);
    expect(example.tree.files['example.alp'].match(/id: a/g)).toHaveLength(8);
  });

  test('a reference copies few fields, however many its object has', () => {
    const fields = Array.from({ length: 500 }, (_, index) => `  x${index}: 1`);
    const [, { example }] = check(
      alp('@task a', ...fields) + alp('@task b', '  depends_on: [-> a]', '  name: ${ 1 }'),
    );
    expect(example.tree.files['example.alp'].match(/x\d+: 1/g)).toHaveLength(100);
  });

  test('a group of 200,000 blocks with options takes linear time', { tags: ['slow'] }, () => {
    const blocks = Array(200_000).fill({
      info: 'alp group=g error=tab-indentation allow=missing-id',
      text: '// A\n',
    });
    const last = checkExamples(blocks, { analyze }).at(-1);
    expect(last).toMatchObject({ lineInTree: 200_000, problems: [{ code: 'unmet-expectation' }] });
  });

  test('the blocks of a group are the files of one tree', () => {
    const page =
      fence('group=g file=.alp/project.alp', '@project p', '@task a', '  depends_on: [-> b]') +
      fence('group=g file=.alp/features/b.alp open', '@task b', '  depends_on: [-> a]') +
      lines('```text group=g file=.alpignore', 'x', '```');
    const [first, second, third] = check(page);
    expect([second.example, third.example]).toEqual([first.example, first.example]);
    expect(first.example.tree).toMatchObject({
      active: '.alp/features/b.alp',
      files: { '.alpignore': 'x\n' },
    });
    expect(first.problems).toMatchObject([
      { code: 'dependency-cycle', message: expect.stringContaining('(a.md:8)') },
    ]);
  });

  test('by default, lines count from the first that readers see', () => {
    const text = lines('// example: pane=ast', '@task a', '// ---cut---', '@task a');
    const [{ hiddenLines, problems }] = checkExamples([{ info: 'alp', text }], { analyze });
    expect([hiddenLines, problems]).toMatchObject([
      3,
      [{ line: 1, message: expect.stringContaining('the set-up') }],
    ]);
  });
});

describe('Markdown', () => {
  const BLOCK = ['```alp', '@task a', '  priority: hihg', '```'];
  const prefixed = (first, rest = first) =>
    lines(...BLOCK.map((line, index) => (index ? rest : first) + line));

  test.each([
    ['a list', prefixed('1. ', '   '), '3:16'],
    ['a quote', prefixed('> '), '3:15'],
    ['a list in a quote', prefixed('> - ', '>   '), '3:17'],
    ['a list with tabs', prefixed('-\t', '\t'), '3:14'],
    ['a tab of MkDocs', `=== "A"\n\n${prefixed('    ')}`, '5:17'],
    ['a note of MkDocs, with no blank line', `!!! note\n${prefixed('    ')}`, '4:17'],
    ['a list in a tab', `=== "A"\n\n${prefixed('    - ', '      ')}`, '5:19'],
    ['a quote in a tab', `=== "A"\n\n${prefixed('    > ')}`, '5:19'],
    ['a paragraph with a tag', `A\n<Badge/>\n${prefixed('')}`, '5:13'],
    ['a page with quotes that nest too deep', `${'> '.repeat(10_000)}A\n\n${prefixed('')}`, '5:13'],
    ['tildes', prefixed('').replaceAll('```', '~~~~'), '3:13'],
    ['CRLF with a byte order mark', `\uFEFF${prefixed('').replaceAll('\n', '\r\n')}`, '3:13'],
    ['front matter', `---\na: |\n  \`\`\`\n---\n${prefixed('')}`, '7:13'],
    ["VitePress's words", prefixed('').replace('alp', 'alp:line-numbers{2}'), '3:13'],
    ['an unclosed fence', lines(...BLOCK.slice(0, 3)), '3:13'],
  ])('a problem and its fix are placed in %s', (_, page, place) => {
    const [found, ...others] = failures(page);
    expect([`${found.line}:${found.column}`, others]).toEqual([place, []]);
    expect(applyEdits({ 'a.md': page }, found.fixes[0].edits)['a.md']).toBe(page.replace('hihg', 'high'));
  });

  test('the text of an indented fence may stand at the margin', () => {
    expect(findFences('a.mdx', lines('    ```alp', '@task a', '    ```')).blocks[0].text).toBe('@task a\n');
  });

  test('a deeply indented fence is text of an example, but ends one in MDX', () => {
    const page = lines('```alp', 'A', '    ```', '```');
    const texts = ['a.md', 'a.mdx'].map((file) => findFences(file, page).blocks[0].text);
    expect(texts).toEqual(['A\n    ```\n', 'A\n']);
  });

  test.each(['> A\n\n', '- A\n\nB\n\n', 'A\n===\n\n', '> # A\nB\n'])(
    'a page of 100,000 times %j takes linear time',
    { tags: ['slow'] },
    (part) => expect(problems(part.repeat(100_000) + prefixed(''))).toHaveLength(1),
  );

  test('a fence right inside a tag counts in MDX', () => {
    expect(problems(`<Tab>\n${prefixed('  ')}</Tab>\n`, {}, 'a.mdx')).toEqual(['4:15 invalid-enum']);
  });

  test.each([
    ['{/*', '*/}'],
    ['<!--', '-->'],
  ])('a fence between %s and %s does not count in MDX', (start, end) => {
    const page = `${start}\n${prefixed('')}${end}\n\n${start} A ${end}\n\n${prefixed('')}`;
    expect(problems(page, {}, 'a.mdx')).toEqual(['12:13 invalid-enum']);
  });

  test.each([
    `<!--\n${prefixed('')}-->\n`,
    `=== "A"\n\n    <!--\n\n${prefixed('    ')}    -->\n`,
    `\`\`\`\`md\n${prefixed('')}\`\`\`\`\n`,
    prefixed('').replace('alp', 'alpine'),
    prefixed('').replace('alp', ''),
  ])('%j holds no example', (page) => expect(check(page).filter(Boolean)).toEqual([]));

  test.each([
    ['@task\n  id: a', true],
    ['// A comment\n!alp-version: 80.0.0', true],
    ['  @accept\n    - [x] Works', true],
    ['@loop-state\n  iteration: 3', true],
    ['@Component\nclass A {}', false],
    ['@task def run():', false],
    ['!important', false],
    ['name: a', false],
  ])('untagged, %j looks like ALP: %s', (text, isAlp) => {
    expect(check(lines('```', text, '```'), { untagged: true })[0] !== undefined).toBe(isAlp);
  });
});

test('a block knows the line of its tree at which it starts to show', () => {
  const page = [
    alp('// example: pane=ast', '@feature f', '// ---cut---', '@task a'),
    alp('priority: high'),
    fence('group=g', '@task b'),
    fence('group=g', '@task c'),
  ].join('');
  const starts = check(page).map(
    ({ example, path, lineInTree }) => example.tree.files[path].split('\n')[lineInTree - 1],
  );
  expect(starts).toEqual(['@task a', '  priority: high', '@task b', '@task c']);
});
