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
const KEYS = 42;

async function measure(title, fileCount) {
  const edited = `.alp/features/part-${fileCount >> 1}.alp`;
  const files = treeOf(tasks(10_000), fileCount);
  const root = mkdtempSync(join(tmpdir(), 'alp-bench-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const uri = pathToFileURL(join(root, edited)).href;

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
  const before = files[edited].slice(
    0,
    files[edited].indexOf('-> agent-builder') + '-> agent-builder'.length,
  );
  const lines = before.split('\n');
  const start = { line: lines.length - 1, character: lines.at(-1).length };
  await timeUntilPush('textDocument/didOpen', {
    textDocument: {
      uri,
      languageId: 'alp',
      version: 0,
      text: `${before}s${files[edited].slice(before.length)}`,
    },
  });
  const first = performance.now() - started;

  const times = [];
  for (let version = 1; version <= KEYS; version++) {
    // A letter is typed after the reference and deleted again.
    const isTyped = version % 2 === 1;
    const end = { ...start, character: start.character + (isTyped ? 0 : 1) };
    const contentChanges = [{ range: { start, end }, text: isTyped ? 'x' : '' }];
    times.push(
      await timeUntilPush('textDocument/didChange', { textDocument: { uri, version }, contentChanges }),
    );
  }
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  rmSync(root, { recursive: true });

  printRow(title, median(times) / first, undefined, `${ms(median(times))} against ${ms(first)}`);
}

console.log('\nThe language server on 10,000 tasks: from a key to its diagnostics, against the first ones');
await measure('in 1,000 files', 1000);
await measure('in one file', 1);
