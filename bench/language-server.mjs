// Times the real command over the protocol, from a key's message to the diagnostics that it causes.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { median, ms, printRow } from './measure.mjs';
import { tasks, treeOf } from './workloads.mjs';

const COMMAND = fileURLToPath(new URL('../dist/alp-playground.js', import.meta.url));
const EDITED = '.alp/features/part-500.alp';
const KEYS = 42;

const files = treeOf(tasks(10_000), 1_000);
const root = mkdtempSync(join(tmpdir(), 'alp-bench-'));
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
const uri = pathToFileURL(join(root, EDITED)).href;

const started = performance.now();
const server = spawn(process.execPath, [COMMAND, 'lsp', '--stdio']);
const connection = createMessageConnection(server.stdout, server.stdin);
let onPush = () => {};
connection.onNotification('textDocument/publishDiagnostics', (push) => push.uri === uri && onPush());
connection.listen();

async function timeUntilPush(method, message) {
  const start = performance.now();
  await new Promise((resolve) => {
    onPush = resolve;
    connection.sendNotification(method, message);
  });
  return performance.now() - start;
}

await connection.sendRequest('initialize', {
  processId: null,
  rootUri: pathToFileURL(root).href,
  capabilities: {},
});
await connection.sendNotification('initialized', {});
const withTypo = (typo) => files[EDITED].replace('-> agent-builder', `-> agent-builder${typo}`);
await timeUntilPush('textDocument/didOpen', {
  textDocument: { uri, languageId: 'alp', version: 0, text: withTypo('s') },
});
const first = performance.now() - started;

const times = [];
for (let version = 1; version <= KEYS; version++) {
  const contentChanges = [{ text: withTypo(version) }];
  times.push(
    await timeUntilPush('textDocument/didChange', { textDocument: { uri, version }, contentChanges }),
  );
}
await connection.sendRequest('shutdown');
await connection.sendNotification('exit');
rmSync(root, { recursive: true });

console.log('\nThe language server, on 10,000 tasks in 1,000 files');
const detail = `${ms(median(times))} against ${ms(first)}`;
printRow('A key to its diagnostics, against the first ones', median(times) / first, undefined, detail);
