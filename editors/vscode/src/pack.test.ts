// @module-tag slow

import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { expect, onTestFinished, test } from 'vitest';
import grammar from '../../../lib/plugins/grammar';
import { temporaryTree } from '../../../lib/testing/disk';
import { PROJECT, startEditor } from '../../../lib/testing/lsp-client';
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
  const project = {
    '.alp/project.alp': PROJECT,
    '.alp/features/a.alp': '@task a\n  name: A\n  status: [ ]\n  priority: hihg\n',
    '.context/a.yaml': 'a: [',
  };
  const editor = await startEditor(project, { streams: [server.stdout, server.stdin] });
  expect(await editor.pullCodes('.alp/features/a.alp')).toEqual(['invalid-enum']);
  expect(await editor.pullCodes('.context/a.yaml')).toContain('aegis-invalid-yaml');
});
