import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Analyzer } from '../analysis';
import { createAnalyzer } from '../analysis/analyze';
import { CATALOGUE, LineIndex } from '../core';
import { lines, messages, problems, run } from '../testing/analysis';
import { troublesomeText } from '../testing/generated-projects';
import { portabilityFileArbitrary } from '../testing/portability/samples';
import { describePortability, judgePortability } from '.';

const PORTABLE = { profile: 'portable' };
const isPortableCode = ({ code }) => code.startsWith('portable-');
const block = (type, ...rest) => lines(`@${type}`, '  id: a', ...rest);
const inTask = (...rest) => block('task', ...rest);

/** Each portable diagnostic as its code and the text that it marks. */
function mark(text) {
  const index = new LineIndex(text);
  return run(text, PORTABLE)
    .diagnostics.filter(isPortableCode)
    .map((found) => {
      const { start, end } = index.span(found);
      return `${found.code.replace('portable-', '')} ${text.slice(start, end)}`;
    });
}

// The verdict of each row was measured with the official parser.
const ROWS = [
  ['@task paint\n', 'inline-id paint'],
  ['@task log_in\n', 'inline-id log_in', 'id log_in'],
  [inTask('  name: |', '    One', '    Two'), 'multiline-text |'],
  [inTask('  tags: [x, y]'), 'list [x, y]'],
  [inTask('  tags: x'), 'list x'],
  [inTask('  depends_on: [-> b]'), 'inline-list [-> b]'],
  [inTask('  depends_on: -> b')],
  [inTask('  name: [WIP]')],
  [inTask('  name: "x" // note'), 'comment // note'],
  [inTask('  owner: -> b // note'), 'comment // note'],
  [inTask('  name: x // note'), 'comment-in-value // note'],
  [inTask('  name: x\u00A0// note'), 'comment-in-value // note'],
  [inTask('  tags:', '    - "x" // note'), 'comment-in-value // note'],
  [inTask('  // note', '  name: https://a.example')],
  ['@task // note\n  id: a\n--- // end\n', 'comment // note', 'comment // end'],
  [inTask('  created: 2030-01-02'), 'date 2030-01-02'],
  [block('vault', '  created: 2030-01-02')],
  [block('goal', '  deadline: 2030-01-02')],
  [inTask('  owner: -> b_c'), 'reference -> b_c'],
  [inTask('  artifacts:', '    - -> b | uses'), 'reference -> b | uses'],
  [inTask('  depends_on:', '    - -> b_c')],
  [inTask('  status: [!] No keys'), 'status [!] No keys'],
  [lines('!alp-version: 8.0.0', '@project', '  id: a', '  status: [?]'), 'status [?]'],
  [block('decision', '  status: accepted'), 'status accepted'],
  [block('event', '  payload: Text'), 'value Text'],
  [block('verification', '  required: true'), 'value true'],
  [block('swarm', '  coordinator: localhost', '  peers:', '    - https://[::1]:80/a'), 'value localhost'],
  [block('policy', '  budgets:', '    max_tokens: 3')],
  [block('package', '  dependencies:', '    a: "1"', '    b: 1.0.0'), 'value "1"'],
  [block('trace', '  attributes: { a: 1 }'), 'value { a: 1 }'],
  [block('vector_store', '  similarity:', '    - a'), 'value similarity'],
  [block('asset_context', '  digest: a'), 'missing-field @asset_context'],
  ['@vault\n', 'missing-field @vault'],
  [block('workflow', '  steps:', '    - name: A', '      task: -> b'), 'list-item - name'],
  [
    block('workflow', '  steps:', '    - name: A', '    - { name: B }'),
    'map-as-text name: A',
    'map-as-text { name: B }',
  ],
  [inTask('  tags:', '    - login: works')],
  [
    block('agent', '  limits:', '    allowed_directories:', '      - src'),
    'deep-nesting allowed_directories',
  ],
  [block('agent', '  limits:', '    allowed_directories: [src]'), 'inline-list [src]'],
  [inTask('  notes: { a: 1,', '    b: 2 }'), 'wrapped-value {'],
  [block('feature', '  @task', '    id: b'), 'nested-block @task'],
  [inTask('  @accept', '    - [!] Stuck', '  @verify', '    - npm test')],
  [inTask('  @accept', '    - [ ] One', '  @accept', '    - [ ] Two'), 'repeated-list @accept'],
  [block('loop-state'), 'type @loop-state'],
  [block('settings'), 'type @settings'],
  [inTask('  step2:', '    - a'), 'key step2'],
  [inTask('  step2: a', '  Notes: b'), 'key Notes'],
  [inTask('  notes:', '    __proto__: a'), 'map-as-text __proto__'],
  [inTask('  name: "a\tb"'), 'character \t'],
  [inTask('  name: a\u2028b'), 'character \u2028'],
  [inTask('  name: a\u200Bb')],
  [inTask('  name: \u205F'), 'character \u205F', 'quoting \u205F'],
  [inTask('  verify:', '    run: it'), 'map-as-text run'],
  [`!agent-mode: manual\n!read-only\n${inTask()}`, 'directive !agent-mode', 'directive !read-only'],
  [inTask('  tags:', '    - a', '    !timeout: 4h'), 'directive !timeout: 4h'],
  [inTask('  !agent-mode: manual', '  !read-only'), 'null !agent-mode', 'directive !read-only'],
  [inTask('  !timeout 4h', '  !retry-delay: 1m'), 'directive !timeout'],
  [inTask('  name: "a \\"b\\""'), 'quoting "a \\"b\\""'],
  [inTask('  notes:', '    a: 1.10', '    b: "3"', '    c: true'), 'numeral 1.10'],
  [inTask('  name: null'), 'null null'],
  [inTask('  owner: null'), 'value null'],
  [inTask('  name: null', '  name: A')],
  [`\uFEFF${inTask('  name: A  ').replaceAll('\n', '\r\n')}`],
  [block('macro', '  iterate_over: "[1]"', '  template:', '    _type: task', '    id: b'), 'macro @macro'],

  [inTask("  name: \"${ id } ${ toUpper(task.id) } ${ string.replace(id, 'a', 'b') }\"")],
  [inTask('  name: "${ priority }"', '  priority: low'), 'interpolation ${ priority }'],
  [
    block('project', '  name: P') + inTask('  name: "In ${ project.name }"'),
    'interpolation ${ project.name }',
  ],
  [block('goal', '  name: "${ id }"'), 'interpolation ${ id }'],
  [inTask('  name: "${ alp_version }"'), 'interpolation ${ alp_version }'],
  [inTask('  name: echo ${HOME}'), 'interpolation ${HOME}'],
  [inTask('  !assert: id == "a" && true')],
  [block('feature', '  progress: 60', '  !assert: progress > 50')],
  [block('feature', '  progress: 60', '  !assert: progress == 60'), 'assertion progress == 60'],
  [inTask('  !assert: (id contains "a")'), 'assertion (id contains "a")'],
  [inTask('  !assert: id contains "a"')],
  [inTask('  !assert: true // note'), 'comment // note'],
  [inTask('  !if: false')],
  [`!if: false\n${inTask()}`],
  [inTask('  !if: false') + block('goal'), 'condition !if'],
  [`${block('goal')}!if: false\n${inTask()}`, 'condition !if'],
  [inTask('  !if: alp_version == "2.0.0"'), 'condition !if'],
  // No schema sees a block that the parser drops.
  [inTask('  tags: [x, y]', '  !if: false')],
  ['@task a\n  !if: false\n', 'inline-id a'],
];

test.each(ROWS)('%j', (text, ...marked) => {
  expect(run(text).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(mark(text)).toEqual(marked);
});

test('the rows hold every portable code', () => {
  const named = ROWS.flatMap(([, ...marked]) => marked.map((text) => `portable-${text.split(' ')[0]}`));
  expect(new Set(named)).toEqual(new Set(Object.keys(CATALOGUE).filter((code) => isPortableCode({ code }))));
});

test('a message says what happens there, and what to write or that nothing will do', () => {
  const text = inTask('  name: A', '  status: [?] Look', '  priority: low', '  blocks: [-> a_b]');
  expect(messages(text, PORTABLE).filter((message) => message.includes('portable-'))).toEqual([
    '4:11 error portable-status: The official parser rejects `[?]`, with a reason or without. There is no portable form that means the same; the nearest is `[ ]` or `[~]`, with the reason in `description`.',
    '6:11 warning portable-inline-list: The official parser reads this as the text `[-> a_b]`, not as a list, so its references are lost. Write each item on a `- ` line.',
  ]);
});

test('a mistake is reported once, and a block that does not parse is left alone', () => {
  expect(mark(block('tsak'))).toEqual([]);
  expect(mark('@task a\n  name: "open\n@task b\n')).toEqual(['inline-id b']);
});

test('the portable profile is the default one plus its own codes, which no other has', () => {
  fc.assert(
    fc.property(fc.oneof(portabilityFileArbitrary, troublesomeText), (text) => {
      const others = run(text, PORTABLE).diagnostics.filter((found) => !isPortableCode(found));
      expect(others).toEqual(run(text).diagnostics);
      expect(run(text, { profile: 'strict' }).diagnostics.filter(isPortableCode)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an analyzer loads the rules when it is prepared for the profile', async () => {
  const analyzer = new Analyzer();
  const input = { files: { 'a.alp': '@vault a\n  recipients:\n' }, ...PORTABLE };
  await analyzer.prepare(['a.alp'], 'strict');
  expect(() => analyzer.analyze(input)).toThrow('not loaded');
  await analyzer.prepare(['a.alp'], 'portable');
  expect(analyzer.analyze(input).diagnostics.map(({ code }) => code)).toEqual(['portable-inline-id']);
});

test('a file shows at most a thousand problems', () => {
  const text = inTask('  tags:', ...Array(1500).fill('    - a // note'));
  expect(problems(text, PORTABLE)).toHaveLength(1001);
});

describe('the verdict', () => {
  const [good, misread, rejected, broken] = [
    inTask(),
    inTask('  name: null'),
    '@task a\n',
    '@task\n id: a\n',
  ];
  const toFiles = (texts) => Object.fromEntries(texts.map((text, index) => [`${index}.alp`, text]));

  test.each([
    [[], 'accepts', 0, 0, 0],
    [[good, block('task', '  priority: urgent')], 'accepts', 0, 0, 0],
    [[good, misread], 'misreads', 0, 1, 0],
    [[misread, broken], 'unknown', 0, 1, 1],
    [[rejected, misread, broken], 'rejects', 1, 1, 1],
  ])('of %j is "%s" in every profile', (texts, verdict, rejected, misread, unknown) => {
    for (const profile of ['default', 'strict', 'portable']) {
      const found = judgePortability(createAnalyzer().analyze({ files: toFiles(texts), profile }));
      expect(found).toEqual({ verdict, files: texts.length, rejected, misread, unknown });
      expect(describePortability(found) === undefined).toBe(texts.length === 0);
    }
  });

  test.each([
    [[rejected, broken], 'ALP’s official tools reject at least 1 of 2 files.'],
    [[inTask('  priority: urgent')], 'Despite the errors, ALP’s official tools accept this file.'],
  ])('of files with errors claims no more than is known: %j', (texts, sentence) => {
    const found = judgePortability(createAnalyzer().analyze({ files: toFiles(texts) }));
    expect(describePortability(found, false)).toBe(sentence);
  });

  test('follows an edit to another file that changes what this one means', () => {
    const analyzer = createAnalyzer();
    const judge = (name) => {
      const files = {
        '.alp/project.alp': block('project', `  name: "${name}"`),
        '.alp/features/a.alp': inTask('  name: "A${ project.name }"'),
      };
      return judgePortability(analyzer.analyze({ files })).verdict;
    };
    expect([judge(''), judge('B'), judge('')]).toEqual(['accepts', 'misreads', 'accepts']);
  });
});
