import { expect, test } from 'vitest';
import { buildExcerpts } from './excerpts';

test('shows every difference of a long file, with two lines around it', () => {
  const lines = Array.from({ length: 9_000 }, (_, index) => `${index + 1}`);
  const ours = lines.with(1, 'mine').with(3, 'mine too').join('\n');
  const { places, ...sides } = buildExcerpts(ours, lines.toSpliced(8_000, 0, 'disk').join('\r\n'));
  expect(places).toBe(3);
  expect(sides).toMatchObject({
    ours: [
      { line: 1, lines: ['1', 'mine', '3', 'mine too', '5', '6'], changed: new Set([1, 3]) },
      { line: 7_999, lines: ['7999', '8000', '8001', '8002'], changed: new Set() },
    ],
    theirs: [
      { line: 1, lines: lines.slice(0, 6), changed: new Set([1, 3]) },
      { line: 7_999, lines: ['7999', '8000', 'disk', '8001', '8002'], changed: new Set([2]) },
    ],
  });
});

test('counts the lines that it leaves out', () => {
  expect(buildExcerpts(undefined, 'x\n'.repeat(1_999))).toMatchObject({
    ours: [{ lines: [], unseen: 0 }],
    theirs: [{ unseen: 1_500 }],
  });
});
