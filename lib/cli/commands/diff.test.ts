import { homedir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { decodeLink } from '../../share';
import { lines } from '../../testing/analysis';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
const PARSERS = {
  // Reads every value as text.
  'text.mjs': `export default (files) => Object.values(files).flatMap((text) => text.split('@').slice(1)).map((block) =>
    Object.fromEntries([['_type', block.split('\\n')[0]], ...[...block.matchAll(/^ +(\\w+): (.*)/gm)].map((m) => m.slice(1))]))`,
  // Crashes on a word in any file of a folder, and quotes all that it read.
  'crash.cjs': `const fs = require('fs'); const folder = process.argv[2] + '/.alp/';
    const text = fs.readdirSync(folder).map((name) => fs.readFileSync(folder + name, 'utf8')).join('');
    if (text.includes('boom')) { console.error(text, folder, require('os').homedir() + '/x'); throw new Error('boom'); }
    console.log('[]');`,
};
const TASKS = lines('@task', '  id: a', '  name: A', '@task', '  id: b', '  max_retries: 3', '  done: true');
const run = (files, ...args) => playground(temporaryTree({ ...PARSERS, ...files }), args);

describe('diff', () => {
  test('shows both verdicts and each field at its line, and exits with 1', () => {
    expect(
      run({ 'a.alp': TASKS.replace('  done: true\n', '') }, 'diff', 'a.alp', '--module=text.mjs'),
    ).toEqual({
      status: 1,
      stdout: lines(
        'alp-playground: accepts: 2 objects',
        'text.mjs:       accepts: 2 objects',
        '',
        'a.alp:6:16: @task b.max_retries: a number is read as text',
        '   6 |   max_retries: 3',
        '     |                ^',
        '  alp-playground: 3',
        '  text.mjs:       "3"',
      ),
      stderr: '\n1 difference.\n',
    });
  });

  test('agrees under --loose, and reads standard input', () => {
    const args = ['diff', '-', '--module=text.mjs', '--loose', '--format=json'];
    const { status, stdout } = playground(temporaryTree(PARSERS), args, { input: TASKS });
    expect([status, JSON.parse(stdout).differences]).toEqual([0, []]);
  });

  test("prints a parser's control characters as text", () => {
    const parser = { 'bad.mjs': 'export default () => { throw new SyntaxError("\\x1b]0;title\\x07"); }' };
    const { stdout } = run({ ...parser, 'a.alp': TASKS }, 'diff', 'a.alp', '--module=bad.mjs');
    expect(stdout).toContain('rejects: SyntaxError: <U+001B>]0;title<U+0007>');
  });

  test('needs a parser', () => {
    expect(run({ 'a.alp': TASKS }, 'diff', 'a.alp')).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('shrink', () => {
  test('prints only a link, which holds the difference at --at and both sides of it', () => {
    const { status, stdout } = run(
      { 'a.alp': TASKS },
      'shrink',
      'a.alp',
      '--module=text.mjs',
      '--at=a.alp:7',
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^http:\S+\n$/)]);
    expect(decodeLink(stdout)).toMatchObject({
      files: { 'a.alp': lines('@task', '  id: b', '  done: true') },
      observed: [{ name: 'text.mjs', status: 0, stdout: '[{"_type":"task","id":"b","done":"true"}]\n' }],
      pane: 'compare',
      selection: { line: 3 },
    });
  });

  test('keeps a hang in a batch that has never answered', { tags: ['slow'] }, () => {
    const files = Array.from({ length: 64 }, (_, index) => [`tree/t${index}.alp`, '@repo a\n']);
    const tree = { ...Object.fromEntries(files), 'mute.cjs': 'process.stdin.resume();' };
    const { status, stdout } = run(
      tree,
      'shrink',
      'tree',
      '--batch',
      '--executable=node mute.cjs',
      '--timeout=0.2',
    );
    expect([status, decodeLink(stdout).observed[0].status]).toEqual([0, null]);
  });

  test('exits with 1 and prints no link when the parsers agree', () => {
    expect(run({ 'a.alp': TASKS }, 'shrink', 'a.alp', '--module=text.mjs', '--loose')).toEqual({
      status: 1,
      stdout: '',
      stderr: 'There is nothing to shrink. The parsers agree.\n',
    });
  });
});

test.each([['shrink'], ['diff', '--link']])(
  '%s links a crash with no private file or local path',
  (...command) => {
    const cwd = temporaryTree({
      ...PARSERS,
      'shop/.gitignore': 'agents.alp\n',
      'shop/.alp/project.alp': '@project shop\n  description: boom\n',
      'shop/.alp/agents.alp': '@agent hunter2\n',
    });
    const { stdout } = playground(cwd, [...command, 'shop', '--executable=node crash.cjs']);
    const link = decodeLink(stdout.trim().split('\n').at(-1));
    expect(link.observed).toMatchObject([
      { name: 'node crash.cjs', stderr: expect.stringContaining('Error: boom') },
    ]);
    for (const secret of ['hunter2', cwd, `${homedir()}/x`, 'alp-inputs-'])
      expect(JSON.stringify(link)).not.toContain(secret);
  },
);
