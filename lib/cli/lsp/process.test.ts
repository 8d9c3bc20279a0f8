import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { useCommands } from '../../testing/commands';
import { PROJECT, startEditor } from '../../testing/lsp-client';

const { pathOf } = useCommands();
const WORK = '.alp/features/work.alp';
const FILES = {
  '.alp/project.alp': PROJECT,
  [WORK]: '@task a\n  name: A\n  status: [ ]\n  priority: hihg\n',
};

async function startProcess(...flags) {
  const server = spawn(process.execPath, [pathOf('alp-playground'), 'lsp', ...flags]);
  onTestFinished(() => void server.kill());
  const output = { stdout: [], stderr: [] };
  for (const name of ['stdout', 'stderr']) server[name].on('data', (chunk) => output[name].push(chunk));
  const editor = await startEditor(FILES, { streams: [server.stdout, server.stdin], capabilities: {} });
  return { server, editor, output, ended: once(server, 'close') };
}

test('the command serves an editor, outlives a request that fails, and prints nothing but messages', async () => {
  const { editor, output, ended } = await startProcess('--stdio', `--clientProcessId=${process.pid}`);
  await editor.shows({ [WORK]: ['invalid-enum'] });
  await editor.open(WORK);
  await expect(editor.ask('hover', WORK)).rejects.toMatchObject({ code: -32603 });
  expect((await editor.askAt('hover', WORK, 'prio‸rity')).contents.value).toContain('priority');
  const { items } = await editor.askAt('completion', WORK, 'priority: h‸');
  expect(items.map(({ label }) => label)).toContain('high');

  await editor.connection.sendRequest('shutdown');
  await editor.connection.sendNotification('exit');
  expect(await ended).toEqual([0, null]);
  expect(output.stderr).toEqual([]);
  const [before, ...bodies] = Buffer.concat(output.stdout)
    .toString()
    .split(/Content-Length: \d+\r\n\r\n/);
  expect(before).toBe('');
  for (const body of bodies) expect(JSON.parse(body).jsonrpc).toBe('2.0');
});

test('the server ends with status 1 when the editor goes without a shutdown, though it watches the disk', async () => {
  const { server, editor, ended } = await startProcess();
  await editor.shows({ [WORK]: ['invalid-enum'] });
  server.stdin.end();
  expect(await ended).toEqual([1, null]);
});

test('the other commands do not load the server', () => {
  const holdsProtocol = (name) => readFileSync(pathOf(name), 'utf8').includes('textDocument/didOpen');
  expect(['alp-playground', 'language-server'].map(holdsProtocol)).toEqual([false, true]);
});
