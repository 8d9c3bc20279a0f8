import { describe, expect, test } from 'vitest';
import { Analyzer, createSnapshotBuilder } from '../analysis';
import { simulate } from '../analysis/analyze';
import { CATALOGUE, isParseError } from '../core';
import { brief, fixed, lines, messages, PROJECT, problems, project, run, task } from '../testing/analysis';
import { failingExample } from '../testing/diagnostic-examples';
import { buildSettingsSchema, listAdjustableCodes } from '.';

const FILE = 'alp-playground.json';
const DANGLING = task('a', '  depends_on:', '    - -> gone');
const TASKS = '.alp/features/a.alp';
const withSettings = (settings, files = project({ 'features/a.alp': DANGLING })) => ({
  ...files,
  [FILE]:
    typeof settings === 'string' || settings instanceof Uint8Array ? settings : JSON.stringify(settings),
});
const severities = (files, options) =>
  run(files, options).diagnostics.map(({ file, severity, code }) => `${file} ${severity} ${code}`);
const dangling = (severity, file = TASKS) => `${file} ${severity} dangling-reference`;

describe('severities', () => {
  test.each([
    [{}, undefined, [dangling('warning')]],
    [{ profile: 'strict' }, undefined, [dangling('error')]],
    [{ profile: 'strict' }, 'default', [dangling('warning')]],
    [{ rules: { 'dangling-reference': 'error' } }, undefined, [dangling('error')]],
    [{ rules: { 'dangling-reference': 'info' } }, 'strict', [dangling('info')]],
    [{ profile: 'strict', rules: { 'dangling-reference': 'off' } }, undefined, []],
  ])('%j with the profile %s given', (settings, profile, expected) => {
    expect(severities(withSettings(settings), { profile })).toEqual(expected);
  });

  test('a rule turns on a code that the profile leaves out', () => {
    const files = withSettings(
      { rules: { 'portable-comment-in-value': 'error' } },
      project({
        'features/a.alp': task('a', '  description: Some // more'),
      }),
    );
    expect(severities(files)).toEqual([`${TASKS} error portable-comment-in-value`]);
  });

  test('`ignoreSettings` leaves the language alone', () => {
    const files = withSettings(
      '{',
      project({ 'features/a.alp': `// allow: dangling-reference\n${DANGLING}` }),
    );
    expect(severities(files, { ignoreSettings: true })).toEqual([dangling('warning')]);
  });

  test('apply to the `.context/` beside them, and to no deeper one', () => {
    const state = '---\nid: s\n---\n';
    const rules = {
      'aegis-missing-core-file': 'off',
      'aegis-missing-optional-fields': 'off',
      'aegis-missing-fields': 'error',
    };
    const found = severities(
      withSettings({ rules }, { '.context/current_state.md': state, 'sub/.context/current_state.md': state }),
    );
    expect(found.filter((line) => line.startsWith('.context'))).toEqual([
      '.context/current_state.md error aegis-missing-fields',
    ]);
    expect(found).toContain('sub/.context/current_state.md warning aegis-missing-fields');
  });

  test('of a workspace hold for its members, except where their own differ', () => {
    const member = (name) => ({
      [`${name}/.alp/project.alp`]: PROJECT.replace('demo', name),
      [`${name}/.alp/features/a.alp`]: `${DANGLING}  colour: red\n`,
    });
    const files = withSettings(
      { rules: { 'dangling-reference': 'error', 'unknown-field': 'off' } },
      {
        '.alp/workspace.alp': lines('@workspace all', '  name: All', '  projects:', '    - glob: "*"'),
        ...member('a'),
        ...member('b'),
        [`b/${FILE}`]: '{ "rules": { "dangling-reference": "info" } }',
      },
    );
    expect(severities(files)).toEqual([dangling('error', `a/${TASKS}`), dangling('info', `b/${TASKS}`)]);
  });

  test('apply to a lone file beside them', () => {
    expect(
      problems(withSettings({ rules: { 'lone-file-reference': 'off' } }, { 'a.alp': DANGLING })),
    ).toEqual([]);
  });

  test('decide what is kept when a file has too many problems', () => {
    const text = lines(
      ...Array.from({ length: 1_100 }, (_, index) => task(`t${index}`, '  colour: red')),
      DANGLING,
    );
    const files = withSettings({ rules: { 'unknown-field': 'off' } }, project({ 'features/a.alp': text }));
    expect(severities(files)).toEqual([dangling('warning')]);
  });

  test('follow each edit, in an analyzer that loads its parts on demand', async () => {
    const build = createSnapshotBuilder(new Analyzer());
    const plain = project({ 'features/a.alp': task('a', '  description: Some // more', '  colour: red') });
    const edits = [
      { profile: 'strict' },
      { profile: 'portable' },
      '{',
      { rules: { 'unknown-field': 'error' } },
    ];
    for (const files of [plain, ...edits.map((settings) => withSettings(settings, plain)), plain])
      expect((await build(files)).analysis.diagnostics.map(brief)).toEqual(problems(files));
  });
});

describe('a mistake in the file', () => {
  const clean = project({});
  test.each([
    ['', '1:1', 'Expected a value in this JSON, found the end of the file.'],
    ['[]', '1:1', 'Expected an object such as `{ "profile": "strict" }`, found `[`.'],
    ['{\n  // why\n}', '2:3', 'Expected a key in double quotes in this JSON, found `//`.'],
    [
      '{ “profile”: 1 }',
      '1:3',
      'Expected `"`, found a curly quote (U+201C), which is read as text. Retype it.',
    ],
    ['{"rule": {"a": [1, {}]}}', '1:2', 'Expected `profile` or `rules`, found `rule`. Did you mean `rules`?'],
    [
      '{"unknown-field": "off"}',
      '1:2',
      'Expected `profile` or `rules`, found `unknown-field`. Put it inside `"rules": { }`.',
    ],
    [
      '{"profile": "Strict"}',
      '1:13',
      'Expected a profile of `default`, `strict` or `portable`, found `Strict`. Did you mean `strict`?',
    ],
    [
      '{"rules": null}',
      '1:11',
      'Expected an object such as `{ "dangling-reference": "error" }`, found `null`.',
    ],
    [
      '{"rules": {"unknown-feild": "off"}}',
      '1:12',
      'Expected the code of a problem, found `unknown-feild`. Did you mean `unknown-field`?',
    ],
    [
      '{"rules": {"constructor": "off"}}',
      '1:12',
      'Expected the code of a problem, found `constructor`. Each problem shows its code, and the reference lists them all.',
    ],
    [
      '{"rules": {"unknown-field": 0}}',
      '1:29',
      'Expected a level of `off`, `info`, `warning` or `error`, found `0`. Did you mean `off`?',
    ],
    [
      '{"rules": {"unknown-field": ["off"]}}',
      '1:29',
      'Expected a level of `off`, `info`, `warning` or `error`, found `[`. Choose one of them.',
    ],
    ['{"rules": {}, "rules": {}}', '1:15', '`rules` is given twice, and the first holds. Keep one of them.'],
    ['{"$schema": 1}', '1:13', 'Expected the address of a schema in quotes, found `1`.'],
  ])('%j is located', (text, at, message) => {
    expect(messages(withSettings(text, clean))).toEqual([`${FILE} ${at} error invalid-settings: ${message}`]);
  });

  test('leaves the other entries in force, and has a fix', () => {
    const files = withSettings('{"rules": {"unknown-field": "warn", "dangling-reference": "error"}}');
    expect(severities(files)).toEqual([`${FILE} error invalid-settings`, dangling('error')]);
    expect(fixed(files, 'invalid-settings')[FILE]).toContain('"unknown-field": "warning",');
  });

  test('a byte order mark, CRLF, tabs and escapes are none', () => {
    const text = '\uFEFF{\r\n\t"$schema": "a.json",\r\n\t"pro\\u0066ile": "strict"\r\n}';
    expect(severities(withSettings(new TextEncoder().encode(text)))).toEqual([dangling('error')]);
  });

  test('UTF-16 is named', () => {
    const bytes = new Uint8Array(Buffer.from('\uFEFF{}', 'utf16le'));
    expect(messages(withSettings(bytes, clean))).toEqual([
      expect.stringMatching(/^alp-playground.json 1:1 error .*UTF-16/),
    ]);
  });

  test('no syntax error can be turned off or lowered', () => {
    const codes = Object.keys(CATALOGUE).filter(isParseError);
    const rules = Object.fromEntries(codes.map((code, index) => [code, index % 2 ? 'off' : 'warning']));
    const found = run(withSettings({ rules }, { 'a.alp': `${task('a')}  description: "open\n` })).diagnostics;
    expect(found.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
      ...codes.map(() => 'error invalid-settings'),
      'error unclosed-string',
    ]);
  });

  test.each([`.alp/${FILE}`, `docs/${FILE}`])('%s applies to nothing, and says so', (path) => {
    const files = { ...project({ 'features/a.alp': DANGLING }), [path]: '{"profile": "strict"}' };
    expect(severities(files)).toEqual([`${path} warning unused-settings`, dangling('warning')]);
  });
});

test('the schema takes each code and level that the reader takes, and no other', () => {
  const { properties, definitions } = buildSettingsSchema();
  const takes = (code, level) => {
    const rule = properties.rules.properties[code];
    return rule.const ? level === rule.const : definitions.level.enum.includes(level);
  };
  for (const level of ['off', 'info', 'warning', 'error', 'warn']) {
    const codes = Object.keys(CATALOGUE);
    const text = `{"rules": {\n${codes.map((code) => `"${code}": "${level}"`).join(',\n')}}}`;
    const refused = run(withSettings(text, project({})))
      .diagnostics.filter(({ file }) => file === FILE)
      .map(({ line }) => codes[line - 2]);
    expect(refused).toEqual(codes.filter((code) => !takes(code, level)));
  }
});

test('with every rule off, a run of any faulty tree ends or is refused', () => {
  const codes = listAdjustableCodes();
  const settings = { rules: Object.fromEntries(codes.map((code) => [code, 'off'])) };
  const outcomes = codes.map((code) => {
    try {
      return typeof simulate({ files: withSettings(settings, failingExample(code)) }).status;
    } catch (error) {
      return error.name;
    }
  });
  expect(outcomes.filter((outcome) => outcome !== 'SimulationError' && outcome !== 'string')).toEqual([]);
  expect(outcomes).toContain('string');
});
