import { expect, test } from 'vitest';
import { decodeLink } from '../../share';
import { useCommands } from '../../testing/commands';
import { temporaryTree } from '../../testing/disk';

const { playground } = useCommands();
/** Reads the plain sample, and does `rest` with every other file. */
const parser = (
  rest,
) => `const plain = { _type: 'task', id: 'a', name: 'Text', status: '[ ]', priority: 'critical' };
  let calls = 0;
  export default (files) => { if (calls++ === 0) return [plain]; ${rest} };`;
const hunt = (source, ...args) =>
  playground(temporaryTree({ 'p.mjs': source }), ['hunt', '--module=p.mjs', '--seed=1', ...args]);

test('prints each finding as text, with a link that shows both sides, and exits with 1', () => {
  const { status, stdout, stderr } = hunt(parser('throw new SyntaxError("no\\x07 at line 1");'), '--count=3');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^1\. rejects valid input: SyntaxError: no<U\+0007>\n\d samples?\n\n {3}1 \| @task\n/,
  );
  expect(stderr).toMatch(/1 finding in 3 samples.*--seed 1 --count 3\n$/);
  expect(decodeLink(/^http\S+/m.exec(stdout)[0])).toMatchObject({
    files: { 'a.alp': '@task\n  id: a\n' },
    pane: 'compare',
    selection: { line: 1 },
    observed: [{ name: 'p.mjs', status: 1 }],
  });
});

test('keeps its findings at Ctrl+C, though the parser hangs', { skip: process.platform === 'win32' }, () => {
  const source = parser(
    `if (calls < 5) throw new SyntaxError('no'); process.kill(process.ppid, 'SIGINT'); for (;;);`,
  );
  const { status, stdout } = hunt(source, '--format=json', '--timeout=600');
  expect(status).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    seed: 1,
    endedBy: 'interrupt',
    findings: [{ kind: 'rejected', isShrunk: false }],
  });
});

test('ends when its time is up, though the parser hangs, and exits with 1', () => {
  const source = parser(`if (calls < 3) throw new SyntaxError('no'); for (;;);`);
  const { status, stdout } = hunt(source, '--seconds=1.5', '--timeout=600');
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 sample; not fully shrunk')]);
});

test('says so when the parser does not accept the plainest file, and still gives a link', () => {
  const { status, stdout, stderr } = hunt(
    'export default () => { throw new SyntaxError("no"); }',
    '--count=5',
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining('#v1/')]);
  expect(stderr).toContain('p.mjs does not accept the plainest file');
});
