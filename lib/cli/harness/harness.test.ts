import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';
import { suiteOnDisk } from './suite-files';

const { harness, pathOf } = useCommands();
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
  [['--suite=suite', '--executable='], 'is empty'],
  [['--suite=suite', '--filter=absent'], 'leave none'],
  [['--suite=suite', '--category=absent'], 'The suite has IndentationError'],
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

  test('is copied out byte for byte, dot-files included', () => {
    const cwd = temporaryTree();
    expect(harness(cwd, ['--copy-suite', 'copy']).status).toBe(0);
    expect(suiteOnDisk(join(cwd, 'copy'))).toEqual(suiteOnDisk(resolve('fixtures/compliance')));
  });
});
