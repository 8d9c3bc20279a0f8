import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listTokenPieces, painted } from '../testing/highlighting';
import { getNotation } from './highlighters';

describe('YAML', () => {
  test.each([
    ['id: TASK-001 # why', '‹key id›: TASK-001 ‹comment # why›'],
    ['# a: b', '‹comment # a: b›'],
    ['created: 2026-03-02T09:00:00+0800', '‹key created›: ‹literal 2026-03-02T09:00:00+0800›'],
    ['see: https://x.test/a#b', '‹key see›: https://x.test/a#b'],
    ['phase: "Phase 2: a # b"', '‹key phase›: ‹string "Phase 2: a # b"›'],
    ["title: It's fine", "‹key title›: It's fine"],
    ["title: 'It''s' # c", "‹key title›: ‹string 'It''s'› ‹comment # c›"],
    ['  - née à: true', '  - ‹key née à›: ‹literal true›'],
    [
      'a: &x [1, *y, { b: "c" }]',
      '‹key a›: ‹reference &x› [‹literal 1›, ‹reference *y›, { ‹key b›: ‹string "c"› }]',
    ],
    ['{\n  "a":1,\n  "b": null\n}', '{\n  ‹key "a"›:‹literal 1›,\n  ‹key "b"›: ‹literal null›\n}'],
    ['a: [b,\nc: d, 1', '‹key a›: [b,\n‹key c›: d, 1'],
    [
      '- a: >-\n    # b: c\n\n    d\n  e: f',
      '- ‹key a›: >-\n    ‹string # b: c›\n\n    ‹string d›\n  ‹key e›: f',
    ],
  ])('%j', (text, expected) => {
    expect(painted('yaml', text)).toBe(expected);
  });
});

describe('Markdown', () => {
  test.each([
    ['---\n# a\nb: c\n---\n# a\nb: c', '---\n‹comment # a›\n‹key b›: c\n---\n‹marker # a›\nb: c'],
    ['# T\n\n---\nb: c\n---', '‹marker # T›\n\n---\n‹key b›: c\n---'],
    ['Text\n\n---\nb: c', 'Text\n\n---\nb: c'],
    ['---\na: |\n  b\n---\n  c', '---\n‹key a›: |\n  ‹string b›\n---\n  c'],
    ['  - [x] Run `a **b**`', '  - ‹status [x]› Run ‹string `a **b**`›'],
    ['1. **Do** [it](a.md) {{now}}', '1. ‹strong **Do**› ‹reference [it](a.md)› ‹expression {{now}}›'],
    ['a__b__c \\`d`', 'a__b__c \\`d`'],
    ['````\n```\n# a\n````\n# b', '‹string ````›\n‹string ```›\n‹string # a›\n‹string ````›\n‹marker # b›'],
    [
      '<!--\n# a\n-->\nb <!-- c --> d',
      '‹comment <!--›\n‹comment # a›\n‹comment -->›\nb ‹comment <!-- c -->› d',
    ],
  ])('%j', (text, expected) => {
    expect(painted('markdown', text)).toBe(expected);
  });
});

test.each(['yaml', 'markdown'])('the tokens of any %s cover it exactly', (notation) => {
  const unit = fc.constantFrom(...'a1 \t\n"\'\\:-[]{},|>#&*`😀\u2028', '---\n', '```', '<!--', '-->', ': ');
  const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    const lines = listTokenPieces(notation, text);
    expect(lines.map((pieces) => pieces.map(({ piece }) => piece).join('')).join('\n')).toBe(text);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test('a notation goes by the extension', () => {
  const paths = ['a.alp', '.context/A.MD', 'a.md/b.yml', 'a.json', '.alpignore', 'a.md/b', 'a.constructor'];
  expect(paths.map(getNotation)).toEqual([
    'alp',
    'markdown',
    'yaml',
    'yaml',
    'plaintext',
    'plaintext',
    'plaintext',
  ]);
});
