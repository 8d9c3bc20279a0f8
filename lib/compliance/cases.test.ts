import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyze } from '../analysis/analyze';
import { suiteOnDisk } from '../cli/harness/suite-files';
import { CATALOGUE } from '../core/diagnostics/catalogue';
import { AEGIS_CODES } from '../core/diagnostics/catalogue/aegis-records';
import { SETTINGS_CODES } from '../core/diagnostics/catalogue/settings';
import { listErrors } from './protocol';
import { readSuite } from './suite';

const SUITE = 'fixtures/compliance';
const AREAS = ['syntax', 'schema', 'graph', 'policy', 'lifecycle'];
const TOO_BIG_TO_COMMIT = ['file-too-large', 'tree-too-large'];
// The case would hold a `.gitignore` that hides it from git and npm.
const HIDES_ITSELF = ['alp-folder-gitignored'];

const index = JSON.parse(readFileSync(`${SUITE}/cases.json`, 'utf8'));
const cases = readSuite(suiteOnDisk(SUITE));
const valid = cases.filter((item) => item.kind === 'valid');
const invalid = cases.filter((item) => item.kind === 'invalid');

function codesWithout(severity, covered) {
  // The suite judges ALP parsers, which know nothing of Aegis or of our settings.
  return Object.entries(CATALOGUE)
    .filter(([code]) => !(code in AEGIS_CODES || code in SETTINGS_CODES))
    .filter(([code, entry]) => entry.level.default === severity && !covered.includes(code))
    .map(([code]) => code);
}

test('the folders hold the cases that cases.json lists, each with its baseline, and nothing else', () => {
  const entries = ['valid', 'invalid'].flatMap((kind) =>
    readdirSync(`${SUITE}/${kind}`).map((entry) => `${kind}/${entry.replace(/\.alp$/, '')}`),
  );
  expect(entries.sort()).toEqual(
    Object.keys(index)
      .flatMap((name) => [name, `${name}.json`])
      .sort(),
  );
});

test('each case has a number of its own, an area, a source, and `false` or the anchor of a ruling', () => {
  const numbers = cases.map((item) => /^\w+\/\d{2,}(?=-[a-z0-9-]+$)/.exec(item.name)?.[0]);
  expect(numbers).not.toContain(undefined);
  expect(new Set(numbers).size).toBe(cases.length);
  for (const notes of Object.values(index)) {
    expect(notes).toEqual({
      area: expect.toBeOneOf(AREAS),
      spec: expect.stringMatching(/^[A-Z].+, \d/),
      ruling: expect.toBeOneOf([false, expect.any(String)]),
    });
  }
});

test('cases come in the order of their numbers, valid ones first', () => {
  const numbersOf = (items) => items.map(({ name }) => Number.parseInt(name.split('/')[1], 10));
  const ascending = (items) => numbersOf(items).sort((a, b) => a - b);
  expect(numbersOf(cases)).toEqual([...ascending(valid), ...ascending(invalid)]);
});

test.each(AREAS)('%s has valid and invalid cases that rest on no ruling', (area) => {
  const kinds = cases.filter((item) => item.area === area && !item.ruling).map((item) => item.kind);
  expect(new Set(kinds)).toEqual(new Set(['valid', 'invalid']));
});

test('every error code has an invalid case', () => {
  const covered = invalid.map((item) => item.expected?.code);
  expect(codesWithout('error', covered)).toEqual(TOO_BIG_TO_COMMIT);
});

test('every warning code is raised by a valid case', () => {
  const raised = valid.flatMap(({ files }) => analyze({ files }).diagnostics.map(({ code }) => code));
  expect(codesWithout('warning', raised)).toEqual(HIDES_ITSELF);
});

test('an invalid case holds exactly one error', () => {
  const others = invalid.filter(({ files }) => listErrors(analyze({ files })).length !== 1);
  expect(others.map((item) => item.name)).toEqual([]);
});
