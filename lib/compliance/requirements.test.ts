import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(`fixtures/compliance/${file}`, 'utf8'));
const index = read('cases.json');
const requirements = read('requirements.json');
const findIds = (isWrong) => requirements.filter(isWrong).map(({ id }) => id);

test('each requirement has a section, an id of its own that names it, a level and a summary', () => {
  expect(new Set(requirements.map(({ id }) => id)).size).toBe(requirements.length);
  for (const { reason, ruling, ...requirement } of requirements) {
    const [, chapter, section] = /^([A-Z].+), ([\d.]+) \S/.exec(requirement.spec) ?? [];
    expect(requirement).toEqual({
      id: expect.stringMatching(`^${chapter?.toLowerCase().replaceAll(' ', '-')}-${section}-[a-z]$`),
      spec: expect.any(String),
      level: expect.toBeOneOf(['MUST', 'MUST NOT']),
      summary: expect.stringMatching(/\.$/),
      cases: expect.any(Array),
    });
  }
});

test('every case that the map names exists, and is named once in its entry', () => {
  expect(requirements.flatMap(({ cases }) => cases).filter((name) => !(name in index))).toEqual([]);
  expect(findIds(({ cases }) => new Set(cases).size < cases.length)).toEqual([]);
});

test('a requirement with no cases, or with a ruling, gives a reason', () => {
  expect(findIds(({ cases, ruling, reason }) => (cases.length === 0 || ruling) && !reason)).toEqual([]);
});

test('a requirement that only rulings test links to one of those rulings', () => {
  const isUnlinked = ({ cases, ruling }) => {
    const rulings = cases.map((name) => index[name].ruling);
    return cases.length > 0 && rulings.every(Boolean) && !rulings.includes(ruling);
  };
  expect(findIds(isUnlinked)).toEqual([]);
});
