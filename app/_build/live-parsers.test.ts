import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { bundleLiveParser, readLiveParsers } from './live-parsers';

const PLANTED = 'e2e/support/planted-parser.js';

function bundleSource(source) {
  const folder = mkdtempSync(join(tmpdir(), 'alp-parser-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'parser.mjs'), source);
  return bundleLiveParser({ name: 'mine', timeout: 1, path: join(folder, 'parser.mjs') });
}

test('the settings give each parser its name, module and time limit', () => {
  expect(readLiveParsers('', '')).toEqual([]);
  expect(readLiveParsers(`a=${PLANTED}, b-1.0 = ${PLANTED},`, '0.5')).toEqual(
    ['a', 'b-1.0'].map((name) => ({ name, timeout: 0.5, path: resolve(PLANTED) })),
  );
});

test.each([
  [PLANTED, '', 'must list name=path'],
  [`../a=${PLANTED}`, '', 'must list name=path'],
  [`a=${PLANTED},A=${PLANTED}`, '', 'names A twice'],
  ['a=missing.mjs', '', 'missing.mjs, which is not a file'],
  ['a=e2e', '', 'which is not a file'],
  [`a=${PLANTED}`, 'soon', 'ALP_PARSER_TIMEOUT must be seconds'],
])('%s with the limit %j is refused', (setting, limit, message) => {
  expect(() => readLiveParsers(setting, limit)).toThrow(message);
});

test.each([
  ["import fs from 'node:fs';\nexport default () => fs;", /parser\.mjs:1: Could not resolve "node:fs"/],
  ['export const parse = () => [];', /No matching export .* "default"/],
])('a module that no browser can run is refused: %j', async (source, message) => {
  await expect(bundleSource(source)).rejects.toThrow(message);
});

test('a bundle follows the edits that it is sent, and keeps the name of an error’s class', async () => {
  const script = await bundleLiveParser(readLiveParsers(`a=${PLANTED}`, '')[0]);
  const posted = [];
  const listeners = [];
  runInNewContext(script, {
    TextDecoder,
    TextEncoder,
    postMessage: (message) => posted.push(message),
    addEventListener: (_, listener) => listeners.push(listener),
  });
  await listeners[0]({ data: [{ kind: 'create', file: 'a.alp', text: '@task a\n' }] });
  await listeners[0]({ data: [{ kind: 'replace', file: 'a.alp', start: 8, end: 8, text: '\tx' }] });
  expect(posted).toEqual([
    'ready',
    { exitCode: 0, stdout: '[{"_type":"task","id":"a"}]\n', stderr: '' },
    { exitCode: 1, stdout: '', stderr: 'IndentationError: a.alp:2: a tab\n' },
  ]);
});
