import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits';
import { readFolder, temporaryTree } from '../testing/disk';
import { buildZip, unicodePathField } from '../testing/zips';
import { listZip, writeZip } from './zip';

const isInstalled = (program) => spawnSync(program, ['-v']).status === 0;

/** Each entry's path, with its text or the reason that it has none. */
async function open(...parts) {
  const found = [];
  for (const { path, read } of (await listZip(new Blob(parts))).entries) {
    const text = await read().then((bytes) => new TextDecoder().decode(bytes.subarray(0, 20)), String);
    found.push([path, text]);
  }
  return found;
}

describe('a zip that we write', () => {
  const FILES = { '.alp/café 🙂 日本.alp': 'é', ' spaced ': '' };

  test('gives back its paths, bytes and comment', async () => {
    const zip = await writeZip({ 'empty/': '', ...FILES, bytes: Uint8Array.of(65) }, 'née');
    expect(await open(zip)).toEqual([['empty/', ''], ...Object.entries(FILES), ['bytes', 'A']]);
    expect((await listZip(zip)).comment).toBe('née');
  });

  test.runIf(isInstalled('unzip')).each(['C', 'C.UTF-8'])(
    'unpacks with unzip in the %s locale',
    async (LC_ALL) => {
      const cwd = temporaryTree({});
      const zip = await writeZip({ 'vidé/': '', ...FILES }, 'comment');
      writeFileSync(join(cwd, 'a.zip'), Buffer.from(await zip.arrayBuffer()));
      execFileSync('unzip', ['-q', 'a.zip', '-d', 'out'], { cwd, env: { ...process.env, LC_ALL } });
      expect(readFolder(join(cwd, 'out'))).toEqual(FILES);
      expect(statSync(join(cwd, 'out/vidé')).mode).toBe(0o40755);
      expect(statSync(join(cwd, 'out/ spaced ')).mode).toBe(0o100644);
    },
  );
});

describe('a zip opens', () => {
  test('when release 0.1.0 wrote it', async () => {
    const zip = readFileSync('fixtures/zips/0.1.0.zip');
    expect((await listZip(new Blob([zip]))).comment).toBe('ALP Playground tree');
    expect(await open(zip)).toEqual([
      ['.alp/features/', ''],
      ['.alp/café.alp', '@task a\n'],
      ['notes.txt', ''],
    ]);
  });

  const CP866 = Uint8Array.of(0xaf, 0xab, 0xa0, 0xad);
  test.each([
    ['UTF-8 without its flag', { name: 'café' }, 'café'],
    ['code page 437', { name: Uint8Array.of(0x82, 0x74, 0x82) }, 'été'],
    ['the Unicode Path field', { name: CP866, extraField: unicodePathField(CP866, 'план') }, 'план'],
    [
      'spite of a stale Unicode Path field',
      { name: 'new', extraField: unicodePathField(CP866, 'old') },
      'new',
    ],
  ])('with a name in %s', async (_, entry, path) => {
    expect(await open(buildZip([{ ...entry, content: 'x' }]))).toEqual([[path, 'x']]);
  });

  test.each([
    ['a script', '#!/bin/sh\nexit\n'],
    ['more than a tree may hold', new Uint8Array(LIMITS.treeSize)],
  ])('after %s', async (_, leading) => {
    expect(await open(leading, buildZip({ a: 'x', b: 'y' }))).toEqual([
      ['a', 'x'],
      ['b', 'y'],
    ]);
  });

  test('with names that repeat or climb out, for its caller to judge', async () => {
    const entries = [
      ['a', 'first'],
      ['a', 'second'],
      ['../b', 'third'],
    ];
    expect(await open(buildZip(entries.map(([name, content]) => ({ name, content }))))).toEqual(entries);
  });

  test.runIf(isInstalled('zip')).each([
    ['zip64', ['-fz'], 'text'],
    ['data descriptors', ['-fd'], 'text'],
    ['a password', ['-P', 'secret'], 'Error: it is protected by a password'],
  ])('with %s, from Info-ZIP', async (_, options, text) => {
    const cwd = temporaryTree({ 'a.alp': 'text' });
    execFileSync('zip', ['-q', ...options, 'a.zip', 'a.alp'], { cwd });
    expect(await open(readFileSync(join(cwd, 'a.zip')))).toEqual([['a.alp', text]]);
  });
});

describe('bombs', () => {
  const copies = (amount, entry) => buildZip(Array.from({ length: amount }, () => ({ name: 'a', ...entry })));
  const content = Buffer.alloc(LIMITS.fileSize, 'x');
  const SPENT = 'Error: the zip expands past 64 MiB before it';

  test('one that declares too much is not expanded', async () => {
    expect(await open(copies(1, { content: 'x', size: LIMITS.fileSize + 1 }))).toEqual([
      ['a', 'Error: it expands past 16 MiB, the most a file may be'],
    ]);
  });

  test.each([
    ['true', undefined, 'x'.repeat(20)],
    ['false', 10, 'Error: it is damaged, and does not have the size that it declares'],
  ])('of many with %s sizes, only the first are expanded', { tags: ['slow'] }, async (_, size, first) => {
    const outcomes = (await open(copies(100, { content, size }))).map(([, text]) => text);
    expect(outcomes[0]).toBe(first);
    expect(outcomes.slice(33)).toEqual(Array(67).fill(SPENT));
  });
});
