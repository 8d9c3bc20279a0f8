// @module-tag slow

import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node';
import grammar from '../../../lib/plugins/grammar';
import { temporaryTree } from '../../../lib/testing/disk';
import { version } from '../../../package.json';

/** Packs the extension, and reads the files that VS Code would install. */
async function pack(): Promise<Record<string, string>> {
  const vsix = join(temporaryTree(), 'packed.vsix');
  execFileSync(process.execPath, ['scripts/pack-vscode.mjs', vsix], { stdio: 'pipe' });
  const files: Record<string, string> = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(readFileSync(vsix))).getEntries()) {
    if (!entry.directory)
      files[entry.filename.replace('extension/', './')] = await entry.getData(new TextWriter());
  }
  return files;
}

test('the packed extension has what its manifest names, and a server that answers', async () => {
  const files = await pack();
  const manifest = files['./package.json'] ?? '';
  const named = manifest.match(/(?<=")\.\/[^"]+/g) ?? [];
  expect(named).toContain('./extension.js');
  expect(Object.keys(files)).toEqual(expect.arrayContaining(named));
  expect(JSON.parse(manifest).version).toBe(version);
  expect(JSON.parse(files['./alp.tmLanguage.json'] ?? '')).toEqual(grammar);
  for (const name of ['vscode-languageclient', 'vscode-languageserver', 'yaml'])
    expect(files['./THIRD-PARTY-NOTICES.txt']?.split('\n')).toContain(name);

  const server = spawn(process.execPath, [join(temporaryTree(files), 'server.mjs'), '--stdio']);
  onTestFinished(() => void server.kill());
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  const project = temporaryTree({
    'a.alp': '@task\n  id: dig\n  priority: hihg\n',
    '.context/a.yaml': 'a: [',
  });
  const toUri = (path: string) => pathToFileURL(join(project, path)).href;
  const workspaceFolders = [{ name: 'project', uri: toUri('') }];
  await connection.sendRequest('initialize', { processId: null, capabilities: {}, workspaceFolders });
  await connection.sendNotification('initialized', {});
  for (const [path, code] of [
    ['a.alp', 'invalid-enum'],
    ['.context/a.yaml', 'invalid-yaml'],
  ] as const) {
    const report = await connection.sendRequest('textDocument/diagnostic', {
      textDocument: { uri: toUri(path) },
    });
    expect(report).toMatchObject({ items: expect.arrayContaining([expect.objectContaining({ code })]) });
  }
});
