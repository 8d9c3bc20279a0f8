import { expect, test } from 'vitest';
import { fixed, problems, task } from '../../testing/analysis';

test.each([
  ['description: “Dig it”', 'description: "Dig it"'],
  ['description: ‘It’s "deep"’ // note', `// note\n  description: 'It’s "deep"'`],
  ['description: „Graben“', 'description: "Graben"'],
  ['tags: [a, “b, c” ]', 'tags: [a, "b, c" ]'],
  ['tags:\n    - “b”', 'tags:\n    - "b"'],
])('%j is a warning with a fix', (typed, straight) => {
  const text = task('a', `  ${typed}`);
  expect(problems(text)).toEqual([expect.stringMatching(/ warning curly-quotes$/)]);
  expect(fixed(text, 'curly-quotes')).toBe(task('a', `  ${straight}`));
});

test.each(['“Dig” she said', '“Dig” and “sow”', 'Say “dig”', '"“Dig”"', '|\n    “Dig”'])(
  '%j is prose',
  (value) => {
    expect(problems(task('a', `  description: ${value}`))).toEqual([]);
  },
);
