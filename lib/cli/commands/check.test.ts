import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { paintFor } from '../colour';

const { playground, parse, pathOf } = useCommands();
const PROJECT = '@project p\n  name: P\n  version: 1.0.0\n  state: planning\n';
const BROKEN = `${PROJECT}\tlanguage: Go\n`;
const REJECTION = 'ALP’s official tools reject this file. To see why, run with --profile portable.\n';
const CONTROL = /[^\P{Cc}\n]/u;

describe('check', () => {
  test('prints a code frame, with paths from where it is run', () => {
    const root = temporaryTree({ '.alp/project.alp': BROKEN, 'src/main.go': '' });
    const { status, stdout } = playground(join(root, 'src'), ['check']);
    expect(stdout).toMatch(
      /^\.\.\/\.alp\/project\.alp:5:1: error IndentationError: .* \[tab-indentation\]\n/,
    );
    expect(stdout).toContain('\n   5 | →   language: Go\n     | ^^^^\n');
    expect(stdout).toMatch(/\nChecked 1 file: 1 error\.\n.* no verdict until every file parses\.\n$/);
    expect(status).toBe(1);
  });

  test('reads standard input, and fails on a warning only where --strict makes it an error', () => {
    const check = (...args) =>
      playground('.', ['check', '-', '--format=json', ...args], { input: `\uFEFF${PROJECT}` });
    expect([check().status, check('--strict').status]).toEqual([0, 1]);
    expect(JSON.parse(check().stdout)).toMatchObject({
      diagnostics: [{ file: '<stdin>', line: 1, severity: 'warning', category: 'EncodingError' }],
    });
  });

  test('escapes GitHub annotations', () => {
    const root = temporaryTree({ 'a,b:%\n::error.alp': BROKEN });
    expect(playground(root, ['check', '--format=github'], { env: {} }).stdout).toMatch(
      /^::error file=a%2Cb%3A%25%0A%3A%3Aerror\.alp,line=5,endLine=5,col=1,endColumn=2,title=IndentationError \[tab-indentation\]::.+\n$/,
    );
  });

  test('says so when the file is one that its project ignores', () => {
    const root = temporaryTree({
      '.alp/project.alp': PROJECT,
      '.alp/old.alp': BROKEN,
      '.alpignore': 'old.alp',
    });
    expect(playground(root, ['check', '.alp/old.alp']).stderr).toContain('.alp/old.alp is not loaded');
  });

  test('takes many paths, and reports each file once', () => {
    const root = temporaryTree({
      'a/.alp/project.alp': BROKEN,
      'a/.alp/b.alp': '@task b\n\tname: B\n',
      'c.alp': BROKEN,
      'd.alp': BROKEN,
    });
    const paths = ['a/.alp/project.alp', 'c.alp', './c.alp', 'a/.alp/project.alp'];
    const errorsOf = (...args) =>
      JSON.parse(playground(root, ['check', '--format=json', ...args]).stdout).diagnostics.flatMap(
        ({ file, severity }) => (severity === 'error' ? file : []),
      );
    expect(errorsOf(...paths)).toEqual(['a/.alp/project.alp', 'c.alp']);
    expect(errorsOf(...paths, '.')).toEqual(['a/.alp/project.alp', 'c.alp', 'a/.alp/b.alp', 'd.alp']);
    expect(playground(root, ['check', ...paths]).stdout).toMatch(
      /Checked 2 files: 2 errors\.\nALP’s official tools.*\n$/,
    );
  });

  test('names the .alp files that it does not load, and counts the others', () => {
    const root = temporaryTree({
      '.alp/project.alp': PROJECT,
      'docs/a.alp': '',
      'docs/a.md': '',
      '.env': '',
    });
    expect(playground(root, ['check'])).toEqual({
      status: 0,
      stdout: `Checked 1 file: no problems.\nValid, but ${REJECTION}`,
      stderr:
        "docs/a.alp is not loaded: it lies outside the project's .alp/ folder, and nothing imports it.\nPassed over 2 other files.\n",
    });
  });

  test('fails when a file that ought to load cannot be read', () => {
    const root = temporaryTree({ '.alp/project.alp': PROJECT });
    symlinkSync('absent.alp', join(root, '.alp/gone.alp'));
    const stderr =
      'error: .alp/gone.alp could not be read: it is a symbolic link to a file that does not exist.\n';
    expect(playground(root, ['check'])).toEqual({
      status: 2,
      stdout: `Checked 1 file: 1 more could not be read.\n${REJECTION}`,
      stderr,
    });
    expect(playground(root, ['export'])).toEqual({ status: 2, stdout: '', stderr });
    expect(parse(root, ['.'])).toEqual({ status: 2, stdout: '', stderr });
    for (const command of ['fmt', 'graph', 'link']) expect(playground(root, [command]).status).toBe(2);
  });

  test('colours only a terminal', () => {
    vi.stubEnv('NO_COLOR', '').stubEnv('TERM', 'xterm');
    expect([paintFor({ isTTY: true })('red', 'x'), paintFor({})('red', 'x')]).toEqual([
      '\u001B[31mx\u001B[0m',
      'x',
    ]);
    expect(vi.stubEnv('NO_COLOR', '1') && paintFor({ isTTY: true })('red', 'x')).toBe('x');
    vi.unstubAllEnvs();
  });
});

describe('export', () => {
  const input = '@task a\n  name: "${env.WHO} at ${date.now()}"\n  description: no\n';

  test('feeds --env and --now to expressions, in JSON and YAML', () => {
    const args = ['export', '-', '--env', 'WHO=a=b', '--now', '2026-03-01'];
    const objects = [{ _type: 'task', id: 'a', name: 'a=b at 2026-03-01T00:00:00.000Z', description: 'no' }];
    expect(JSON.parse(playground('.', args, { input }).stdout)).toEqual(objects);
    expect(
      parseYaml(playground('.', [...args, '--format=yaml'], { input }).stdout, { version: '1.1' }),
    ).toEqual(objects);
  });

  test('keeps numerals as typed, for readers of JSON and of either version of YAML', () => {
    const pins = ['3.10', '1.0', '007', '08', '-0', '9007199254740993', 3.9];
    const options = { input: `@trace t\n  pins: [${pins.join(', ')}]\n` };
    const objects = [{ _type: 'trace', id: 't', pins }];
    expect(JSON.parse(playground('.', ['export', '-'], options).stdout)).toEqual(objects);
    const { stdout } = playground('.', ['export', '-', '--format=yaml'], options);
    for (const version of ['1.1', '1.2']) expect(parseYaml(stdout, { version })).toEqual(objects);
  });

  test("reads the clock, and never the host's environment", () => {
    const before = new Date().toISOString();
    const [{ name }] = JSON.parse(playground('.', ['export', '-'], { input, env: { WHO: 'me' } }).stdout);
    expect(name.split(' at ')[0]).toBe('${env.WHO}');
    expect(name.split(' at ')[1]).toSatisfy((time) => before <= time && time <= new Date().toISOString());
  });

  test('writes an exponent as YAML 1.1 needs it', () => {
    const input = '@goal a\n  progress: 0.0000001\n';
    expect(playground('.', ['export', '-', '--format=yaml'], { input }).stdout).toContain(
      'progress: 1.0e-7\n',
    );
  });

  test('says why an ignored file has nothing', () => {
    const root = temporaryTree({
      '.alp/project.alp': PROJECT,
      '.alp/old.alp': '@task a\n',
      '.alpignore': 'old.alp',
    });
    expect(playground(root, ['export', '.alp/old.alp'])).toEqual({
      status: 0,
      stdout: '[]\n',
      stderr: '.alp/old.alp is not loaded: .alpignore hides it.\n',
    });
  });

  test('prints errors and no objects', () => {
    const stderr = expect.stringContaining('<stdin>:5:1: error');
    expect(playground('.', ['export', '-'], { input: BROKEN })).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('alp-parse', () => {
  test.each([
    ['a.alp', /^a\.alp:5:1: IndentationError: .+ \[tab-indentation\]\n$/],
    ['case', /^case\/\.alp\/project\.alp:5:1: IndentationError: .+\n$/],
    ['latin.alp', /^latin\.alp:\d+:\d+: EncodingError: .+\n$/],
  ])('rejects %s', (path, line) => {
    const latin = Buffer.from('// caf\xe9\n', 'latin1');
    const root = temporaryTree({ 'a.alp': BROKEN, 'case/.alp/project.alp': BROKEN, 'latin.alp': latin });
    expect(parse(root, [path])).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(line) });
  });

  test('loses nothing in a slow pipe, and is quiet in a closed one', () => {
    const root = temporaryTree({ 'a.alp': `@task a\n  name: ${'x'.repeat(2e6)}\n` });
    const piped = (reader) =>
      spawnSync('sh', ['-c', `node "$0" a.alp | ${reader}`, pathOf('alp-parse')], {
        cwd: root,
        encoding: 'utf8',
      });
    expect(piped('(sleep 1; tail -c 10)')).toMatchObject({ stdout: 'xx"\n  }\n]\n', stderr: '' });
    expect(piped('head -c 1')).toMatchObject({ stdout: '[', stderr: '' });
  });
});

test.each([
  ['check', '--strict'],
  ['check', '--format=json'],
  ['check', '--format=github'],
  ['export'],
  ['export', '--format=yaml'],
])('%s %s prints no control character from a file', (...args) => {
  const odd = '\u001B]0;x\u0007\u009B2J\u007F';
  const root = temporaryTree({ [`${odd}.alp`]: `@task a\n  name: "${odd}"\n  name: "${odd}"\n` });
  const { stdout, stderr } = playground(root, args);
  expect(stdout).toContain('2J');
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test.each([
  [['check', 'absent'], 'absent: no such file'],
  [['check'], 'holds no .alp files'],
  [['check', '--format=xml'], 'Allowed choices'],
  [['check', '--now=2026-02-30'], 'Expected a time'],
  [['check', '--env=A'], 'Expected NAME=VALUE'],
  [['chek'], 'Did you mean check'],
  [[], 'Usage:'],
])('%j is a wrong call', (args, message) => {
  expect(playground(temporaryTree(), args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
