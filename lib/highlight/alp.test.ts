import fc from 'fast-check';
import { expect, test } from 'vitest';
import { painted } from '../testing/highlighting';
import { highlightAlp } from './alp';

test.each([
  ['@task login // why', '‹marker @task› ‹id login› ‹comment // why›'],
  ['!import: "a.alp"', '‹directive !import›: ‹string "a.alp"›'],
  ['  url: https://x.test/a', '  ‹key url›: https://x.test/a'],
  ['  name: "a // b" // c', '  ‹key name›: ‹string "a // b"› ‹comment // c›'],
  ['  name: "open // still', '  ‹key name›: ‹string "open // still›'],
  ["  name: It's fine", "  ‹key name›: It's fine"],
  ["  run: echo 'a // b' // c", "  ‹key run›: echo 'a // b' ‹comment // c›"],
  ["  name: It's // Sam's", "  ‹key name›: It's ‹comment // Sam's›"],
  ['  size: 5" // wide', '  ‹key size›: 5" ‹comment // wide›'],
  ['  status: [!] No key', '  ‹key status›: ‹status [!]› No key'],
  ['  took: 4h', '  ‹key took›: ‹literal 4h›'],
  ['  version: 1.0.0', '  ‹key version›: 1.0.0'],
  ['    - -> api::login | requires', '    - ‹reference -> api::login› | requires'],
  ['    - Note: x', '    - Note: x'],
  ['    - type: test', '    - ‹key type›: test'],
  ['  a: { b: [1, "c"] }', '  ‹key a›: { ‹key b›: [‹literal 1›, ‹string "c"›] }'],
  ['  a: "x ${y} \\${z}"', '  ‹key a›: ‹string "x ›‹expression ${y}›‹string  \\${z}"›'],
])('%s', (line, expected) => {
  expect(painted('alp', line)).toBe(expected);
});

test('multi-line text runs through blank lines, until the indentation drops', () => {
  expect(painted('alp', '  - run: |\n      // no\n\n      @no\n    id: a')).toBe(
    '  - ‹key run›: |\n      ‹string // no›\n\n      ‹string @no›\n    ‹key id›: a',
  );
});

test('the tokens of any line cover it exactly', () => {
  const unit = fc.constantFrom(...'a1 \t"\'\\:-[]{},|@!/😀\u2028', '${', '->', '//', '[x]');
  const property = fc.property(fc.string({ unit }), fc.nat(4), (line, state) => {
    const { tokens } = highlightAlp(line, String(state));
    const pieces = tokens.map(({ start }, index) => line.slice(start, tokens[index + 1]?.start));
    expect(pieces.join('')).toBe(line);
    expect(pieces).not.toContain('');
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
