import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readReport } from '../../lib/compliance/read-report';
import { readSuite } from '../../lib/compliance/suite';
import { readFixtureFolder } from './fixtures';
import { removeLocalPaths } from './local-paths';
import { printReport, readSiteReports } from './reports';

const folder = mkdtempSync(join(tmpdir(), 'alp-reports-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text = '{"cases":[{"name":"a","passed":false,"said":"in /home/me/p.js"}]}') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('each shipped report is readable, has a version and digests, and is in the small form', () => {
  const files = Object.entries(readFixtureFolder('parsers'));
  expect(files).not.toEqual([]);
  for (const [file, text] of files) {
    const report = readReport(file, Buffer.from(text));
    expect(report.parser.version, file).toBeDefined();
    expect(report.cases.filter(({ digest }) => !digest)).toEqual([]);
    expect(printReport(report) === text, `${file} is as ship-report writes it`).toBe(true);
  }
});

test('ALP_REPORTS adds files and folders after the shipped reports', () => {
  mkdirSync(join(folder, 'more'));
  for (const name of ['c.json', 'b.json', 'notes.txt']) write(`more/${name}`);
  const reports = readSiteReports([write('z.json'), join(folder, 'more'), ''].join(delimiter));
  const given = reports.slice(Object.keys(readFixtureFolder('parsers')).length);
  expect(given.map(({ parser }) => parser.name)).toEqual(['z', 'b', 'c']);
  expect(given[0].cases[0].said).toBe('in …/p.js');
});

test('ALP_REPORTS refuses what is no report', () => {
  mkdirSync(join(folder, 'empty'));
  for (const [path, reason] of [
    [join(folder, 'missing'), 'There is no such file or folder.'],
    [join(folder, 'empty'), 'The folder has no .json file.'],
    [write('bad.json', '[]'), '`bad.json` is not a report: it has no list of `cases`.'],
  ]) {
    expect(() => readSiteReports(path)).toThrow(`ALP_REPORTS names ${path}, which cannot be used. ${reason}`);
  }
});

test.each([
  ['/tmp/x1/valid/1-a.alp:3: bad', 'valid/1-a.alp:3: bad'],
  ["cannot read '/home/Jo Doe/suite/invalid/2-b/a.alp'", "cannot read 'invalid/2-b/a.alp'"],
  ['C:\\Users\\Jo Doe\\suite\\valid\\1-a.alp(3)', 'valid\\1-a.alp(3)'],
  ['"C:\\\\Temp\\\\valid\\\\1-a.alp"', '"valid\\\\1-a.alp"'],
  ['at file:///home/jo/parser/index.js:4', 'at …/index.js:4'],
  ['File "/usr/lib/python3/re.py", line 4', 'File "…/re.py", line 4'],
  ['bad path /api/v1/tasks', 'bad path /api/v1/tasks'],
  ['see https://example.com/a/b, a/b/c or ../d/e // f', 'see https://example.com/a/b, a/b/c or ../d/e // f'],
])('takes local folders out of %s', (said, expected) => {
  const suite = readSuite({ 'valid/1-a.alp': 'path: /api/v1/tasks' });
  const build = (text) => ({
    cases: [{ name: 'valid/1-a', message: text, cause: text, said: text, differences: [{ actual: text }] }],
  });
  expect(removeLocalPaths(build(said), suite)).toEqual(build(expected));
});
