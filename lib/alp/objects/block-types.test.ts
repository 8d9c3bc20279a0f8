import { expect, test } from 'vitest';
import { problems } from '../../testing/analysis';

test.each([
  ['79.9.0', ['2:1 error unknown-type']],
  ['80.0.0', ['2:1 error unknown-type']],
  ['80.0.7', ['2:1 error unknown-type']],
  ['80.1.0', ['2:1 warning unloaded-type']],
  ['80.10.0-rc.1', ['2:1 warning unloaded-type']],
  ['81.0.0', ['1:15 warning newer-version', '2:1 warning unloaded-type']],
])('an unknown type in a file of version %s', (version, expected) => {
  expect(problems(`!alp-version: ${version}\n@hologram h\n`)).toEqual(expected);
});
