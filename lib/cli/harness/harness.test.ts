import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { suiteOnDisk } from './suite-files';

const { harness, parse, pathOf } = useCommands();
const OURS = `--executable=node "${pathOf('alp-parse')}"`;
const SUITE = {
  'suite/valid/01 $(touch oops); <a>.alp': '@task a\n',
  'suite/valid/01 $(touch oops); <a>.json': '[{"_type":"task","id":"a"}]',
  'suite/invalid/01-tab.alp': '@task a\n\tname: A\n',
  'suite/invalid/01-tab.json': '{"category":"IndentationError","line":2,"column":1}',
};
const PRELUDE = `#!/usr/bin/env node
const accept = (json = '[{"_type":"task","id":"a"}]') => console.log(json);
const reject = (text = 'IndentationError at line 2, column 1') => { console.error(text); process.exitCode = 1; };
const invalid = process.argv[2].endsWith('tab.alp');
`;
const HANG = `const child = require('child_process').spawn('sleep', ['600'], { stdio: 'inherit' });
require('fs').appendFileSync('pids', process.pid + ' ' + child.pid + ' ');`;

function withParser(source) {
  const cwd = temporaryTree({ ...SUITE, 'my parser': PRELUDE + source });
  chmodSync(join(cwd, 'my parser'), 0o755);
  return { cwd, args: ['--suite', 'suite', '--executable=./my parser'] };
}

function run(source, ...more) {
  const { cwd, args } = withParser(source);
  return { cwd, ...harness(cwd, [...args, ...more]) };
}

async function expectEnded(cwd) {
  const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split(' ');
  const isAlive = (pid) => {
    // A container may have no init that reaps a dead orphan.
    if (existsSync('/proc/self'))
      return /\) [^Z]/.test(spawnSync('cat', [`/proc/${pid}/stat`]).stdout.toString());
    return spawnSync('kill', ['-0', pid]).status === 0;
  };
  await vi.waitFor(() => expect(pids.filter(isAlive)).toEqual([]), 10_000);
}

describe('a parser', () => {
  test.each([
    ['is right', 'invalid ? reject() : accept()', [undefined, undefined]],
    ['accepts everything', 'accept()', [undefined, 'accepted']],
    ['rejects everything', 'reject()', ['rejected', undefined]],
    ['gives no line', 'invalid ? reject("IndentationError: tab") : accept()', [undefined, 'no-line']],
    [
      'gives the wrong category',
      'invalid ? reject("a:2:1: SyntaxError") : accept()',
      [undefined, 'wrong-category'],
    ],
    ['prints a wrong AST', 'invalid ? reject() : accept("[]")', ['differs', undefined]],
    ['throws', 'throw new SyntaxError("line 2")', ['crash', 'crash']],
    ['dies of a signal', 'reject(); process.kill(process.pid, "SIGKILL")', ['crash', 'crash']],
    ['floods its output', 'setInterval(() => accept("x".repeat(1e6)))', ['output-cap', 'output-cap']],
  ])('that %s', (_, source, faults) => {
    const { cwd, status, stdout } = run(source, '--strict', '--format=json');
    expect(JSON.parse(stdout).cases.map(({ fault }) => fault)).toEqual(faults);
    expect(status).toBe(faults.some(Boolean) ? 1 : 0);
    expect(existsSync(join(cwd, 'oops'))).toBe(false);
  });

  test('that hangs fails, and is stopped with its children', async () => {
    const { cwd, status, stdout } = run(HANG, '--timeout=4', '--jobs=2');
    expect([status, stdout.match(/was stopped after 4 s/g).length]).toEqual([1, 2]);
    await expectEnded(cwd);
  });

  test('that leaves a child holding its output is judged on what it printed', async () => {
    const { cwd, status } = run(`${HANG} child.unref(); invalid ? reject() : accept()`);
    expect(status).toBe(0);
    await expectEnded(cwd);
  });

  test('is stopped when the harness is interrupted', async () => {
    const { cwd, args } = withParser(HANG);
    const child = spawn(process.execPath, [pathOf('alp-test-harness'), ...args, '--jobs=1'], { cwd });
    await vi.waitFor(() => expect(readFileSync(join(cwd, 'pids'), 'utf8')).not.toBe(''), 30_000);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    await expectEnded(cwd);
  });

  test('in a batch leaves no process or copy of a case when interrupted', { tags: ['slow'] }, async () => {
    const cwd = temporaryTree({ 'parser.cjs': HANG });
    const TMPDIR = join(cwd, 'temporary');
    mkdirSync(TMPDIR);
    const args = [pathOf('alp-test-harness'), '--batch', '--executable=node parser.cjs'];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR } });
    await vi.waitFor(() => expect(readFileSync(join(cwd, 'pids'), 'utf8')).not.toBe(''), 30_000);
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(readdirSync(TMPDIR)).toEqual([]);
    await expectEnded(cwd);
  });
});

describe('a module', () => {
  const runModule = (source, files, ...args) => {
    const cwd = temporaryTree({ 'parser.mjs': source, ...files });
    return harness(cwd, ['--suite=.', '--module=parser.mjs', '--format=json', ...args]);
  };
  /** Each case's text is the code that the module runs for it. */
  const EVALUATE = 'export default async (files) => eval(Object.values(files)[0]);';
  const listFaults = ({ stdout }) => JSON.parse(stdout).cases.map(({ fault }) => fault);

  test('may log and throw anything, and is given only the cases that are text', () => {
    const files = {
      'valid/1.alp': 'console.log("[1]"); setInterval(() => {}, 1000); /* \u2028 */ []',
      'valid/1.json': '[]',
      'valid/2/a.alp': '',
      'invalid/1.alp': 'throw new SyntaxError("at line 1")',
      'invalid/2.alp': 'throw "LimitError at line 1"',
      'invalid/3.alp': 'throw null',
      'invalid/4.alp': Buffer.from([0xff]),
    };
    const result = runModule(
      EVALUATE,
      files,
      '--strict',
      '--files-only',
      '--name=mine',
      '--parser-version=2',
    );
    expect(listFaults(result)).toEqual([undefined, undefined, undefined, 'no-category']);
    expect(JSON.parse(result.stdout)).toMatchObject({
      parser: { name: 'mine', version: '2' },
      ...{ total: 4, passed: 3, failed: 1, differing: 0, skipped: 2 },
    });
  });

  test('that exits, hangs or floods fails that case alone', { tags: ['slow'] }, () => {
    const texts = [
      'process.exit(0)',
      'for (;;);',
      'new Promise(() => {})',
      '"x".repeat(5e6)',
      'Promise.reject(1); []',
      '[]',
    ];
    const files = Object.fromEntries(texts.map((text, index) => [`valid/${index}.alp`, text]));
    expect(listFaults(runModule(EVALUATE, files, '--timeout=3'))).toEqual([
      ...['crash', 'timeout', 'timeout', 'output-cap'],
      ...[undefined, undefined],
    ]);
  });

  test.for([
    ['export default 1', 'its default export is not a function'],
    ['import "./absent.mjs"', 'Error: Cannot find module'],
    ['process.exit(3)', 'it crashed with exit status 3'],
  ])('that holds %j cannot be loaded', { tags: ['slow'] }, ([source, reason]) => {
    expect(runModule(source, { 'valid/a.alp': '' })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`Cannot load parser.mjs: ${reason}`),
    });
  });
});

test('known failures are written, allowed, and held to', () => {
  const cwd = temporaryTree({ ...SUITE, 'suite/valid/02-bad.alp': 'nonsense' });
  const args = ['--suite=suite', '--known-failures=ci/known.txt'];
  const file = join(cwd, 'ci/known.txt');
  expect(harness(cwd, [...args, '--update-known-failures'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 of 3 cases passed; 1 known failure.'),
    stderr: 'Added 1 case to ci/known.txt: valid/02-bad.\n',
  });
  writeFileSync(file, `${readFileSync(file, 'utf8')}invalid/01-tab\ngone\n`);
  expect(harness(cwd, [...args, '--filter=bad']).status).toBe(0);
  const { status, stdout } = harness(cwd, [...args, '--format=json']);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      parser: { name: 'alp-playground', version: JSON.parse(readFileSync('package.json', 'utf8')).version },
      knownFailures: { expectedFailures: 1, newFailures: 0, unexpectedPasses: 1, notInSuite: ['gone'] },
      cases: [{ passed: true }, { passed: false, known: true }, { passed: true, known: true }],
    },
  ]);
});

test('alp-parse --batch answers every line, even one that it cannot read', () => {
  const input = 'absent\r\n-\nsuite/invalid/01-tab.alp';
  const { status, stdout } = parse(temporaryTree(SUITE), ['--batch'], { input });
  const answers = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, ...answers]).toMatchObject([
    0,
    { status: 2, stderr: 'absent: no such file or directory\n' },
    { status: 2 },
    { status: 1, stdout: '', stderr: expect.stringContaining(':2:1: IndentationError') },
  ]);
});

describe('reports', () => {
  test('text shows a diff, which passes without --strict', () => {
    expect(run(`invalid ? reject() : accept('[{"_type":"task","id":"b"}]')`)).toMatchObject({
      status: 0,
      stdout:
        'DIFF valid/01 $(touch oops); <a>: differs from the baseline\n  - @task a.id: "a"\n  + @task a.id: "b"\n\n' +
        '2 of 2 cases passed; 1 of those would fail under --strict.\n',
    });
  });

  test('text quotes both ends of a long traceback', () => {
    const trace = ['Traceback (most recent call last):', ...'abcdefg', 'KeyError: id'].join('\n');
    const { stdout } = run(`reject(${JSON.stringify(trace)})`, '--filter=oops');
    expect(stdout).toContain('last):\n  | a\n  | b\n  | c\n  | … 3 more lines\n  | g\n  | KeyError: id\n\n');
  });

  describe('JUnit', () => {
    const junit = (script) =>
      run(script, '--format=junit', '--filter=oops')
        .stdout.replace(/time="\d+\.\d{3}"/g, 'time="…"')
        .replace(/timestamp="\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d"/, 'timestamp="…"');

    test('has all that the schemas require, and escapes names and output', () => {
      expect(junit('reject("</failure>\\x1b&\\x00\\uFFFF")').split('\n')).toEqual([
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<testsuites>',
        '  <testsuite name="ALP compliance" package="alp" id="0" tests="1" failures="1" errors="0" skipped="0"' +
          ' time="…" timestamp="…" hostname="localhost">',
        '    <properties/>',
        '    <testcase classname="valid" name="valid/01 $(touch oops); &#60;a&#62;" time="…">' +
          '<failure type="rejected" message="rejected valid input">' +
          '| &#60;/failure&#62;&#60;U+001B&#62;&#38;&#60;U+0000&#62;&#60;U+FFFF&#62;</failure></testcase>',
        '    <system-out></system-out>',
        '    <system-err/>',
        '  </testsuite>',
        '</testsuites>',
        '',
      ]);
    });

    test("gives a passing case's differences as the suite's output", () => {
      expect(junit(`console.log('[{"_type":"task","id":"b"}]')`)).toContain(
        '"></testcase>\n    <system-out>valid/01 $(touch oops); &#60;a&#62;: differs from the baseline\n- @task a.id: ',
      );
    });
  });
});

test.each([
  [['--suite=suite/valid'], 'has no cases'],
  [['--suite=absent'], 'absent: no such file'],
  [['--suite=suite', '--executable=./absent'], 'Cannot run ./absent'],
  [['--suite=suite', '--executable=suite/invalid/01-tab.alp'], 'permission denied'],
  [['--suite=suite', '--executable=node absent.js'], 'node does not find absent.js'],
  [['--suite=suite', '--executable='], 'is empty'],
  [['--suite=suite', '--filter=absent'], 'leave none'],
  [['--suite=suite', '--category=absent'], 'The suite has IndentationError'],
  [['--update-known-failures'], 'needs --known-failures'],
  [['--timeout=0'], 'Expected seconds'],
])('%j is a wrong call', (args, message) => {
  expect(harness(temporaryTree(SUITE), args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('the packaged suite', () => {
  test('is passed by our parser under --strict', () => {
    const { status, stdout } = harness(temporaryTree(), ['--strict']);
    expect(stdout).not.toContain('FAIL');
    expect(status).toBe(0);
  });

  test('is passed by alp-parse as a process, file and folder cases alike', () => {
    const { status, stdout } = harness(temporaryTree(), [
      OURS,
      '--strict',
      '--filter=/01-',
      '--filter=workspace',
    ]);
    expect(stdout).not.toContain('FAIL');
    expect(status).toBe(0);
  });

  test('is passed by alp-parse --batch', { tags: ['slow'] }, () => {
    const { status, stdout } = harness(temporaryTree(), [`${OURS} --batch`, '--batch', '--strict']);
    expect(stdout).not.toContain('FAIL');
    expect(status).toBe(0);
  });

  test('is copied out byte for byte, dot-files included', () => {
    const cwd = temporaryTree();
    expect(harness(cwd, ['--copy-suite', 'copy']).status).toBe(0);
    expect(suiteOnDisk(join(cwd, 'copy'))).toEqual(suiteOnDisk(resolve('fixtures/compliance')));
  });
});
