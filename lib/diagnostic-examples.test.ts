import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from './core/diagnostics/catalogue';
import { messages, run } from './testing/analysis';
import { DIAGNOSTIC_EXAMPLES, failingExample, fixedExample } from './testing/diagnostic-examples';

const STRICT = { profile: 'strict' };
const PORTABLE = { profile: 'portable' };

const isPortableCode = (code) => code.startsWith('portable-');

/** The codes that only ever follow another. */
const CAUSES = {
  'unloaded-type': ['lone-file-import'],
  'too-many-diagnostics': ['hash-comment'],
};

test('every code has a folder, and every folder a code', () => {
  const folders = readdirSync(DIAGNOSTIC_EXAMPLES).filter((entry) => entry !== 'README.md');
  expect(folders.sort()).toEqual(Object.keys(CATALOGUE).sort());
});

describe.each(Object.keys(CATALOGUE))('%s', (code) => {
  const folder = `${DIAGNOSTIC_EXAMPLES}/${code}`;

  test('is explained in two to four sentences, beside its two examples', () => {
    const entries = readdirSync(folder).map((entry) => entry.replace('.json', ''));
    expect(entries.sort()).toEqual(['explanation.md', 'failing', 'fixed']);
    const prose = readFileSync(`${folder}/explanation.md`, 'utf8')
      .replace(/<!-- search: .* -->/, '')
      .replace(/`[^`]*`/g, 'code');
    expect(prose.replace(/\s+/g, ' ')).toMatch(/^(?:(?:[^.`]|\.\S)+\. ){2,4}$/);
  });

  test('is what its failing example gives', { timeout: 60_000 }, () => {
    const { diagnostics } = run(failingExample(code), isPortableCode(code) ? PORTABLE : STRICT);
    const codes = new Set(diagnostics.map((found) => found.code));
    expect([...codes]).toEqual([...(CAUSES[code] ?? []), code]);
  });

  test('is gone from its fixed example, which is clean', () => {
    const files = fixedExample(code);
    const { objects, aegis } = run(files);
    expect([...objects, ...aegis.flatMap(({ records }) => records)].length).toBeGreaterThan(0);
    expect(messages(files, STRICT)).toEqual([]);
  });
});

test.each(Object.keys(CATALOGUE).filter(isPortableCode))(
  '%s is about ALP that strict accepts, and its fixed example is portable',
  (code) => {
    expect(messages(failingExample(code), STRICT)).toEqual([]);
    expect(messages(fixedExample(code), PORTABLE)).toEqual([]);
  },
);

/** The codes whose fixed example has to show something that the official tools lack, by what that is. */
const UNPORTABLE = {
  'the inline form that the mistake is in':
    'unclosed-list unclosed-object nested-inline-object invalid-inline-entry',
  'multi-line text': 'yaml-block-scalar illegal-stage-move',
  'a list inside a map': 'blocked-directory outside-allowed-directories',
  'a status with a reason': 'missing-status-reason missing-status-reason-legacy',
  'a custom type':
    'unloaded-type invalid-type-definition missing-custom-field unknown-custom-field removed-type-definition deprecated-type-definition',
  'the members of a workspace':
    'project-in-workspace-root invalid-member plain-text-member missing-member duplicate-member unmatched-glob uncached-project unknown-workspace agent-access-denied',
  'another list of maps':
    'plugin-version-mismatch invalid-expression disconnected-history empty-time-window unknown-group circular-wait',
  'a `@verification`, which has to say whether it is `required`': 'dangling-cwd',
  'a macro': 'invalid-macro too-many-generated-objects',
};

test('a fixed example is portable, unless its subject is not', () => {
  const unportable = Object.keys(CATALOGUE).filter((code) =>
    run(fixedExample(code), PORTABLE).diagnostics.some((found) => isPortableCode(found.code)),
  );
  expect(unportable.sort()).toEqual(Object.values(UNPORTABLE).join(' ').split(' ').sort());
});
