import { expect, test } from 'vitest';
import { LineIndex } from '../core/text/line-index';
import { codeFrame } from './code-frame';
import { paintFor } from './colour';

function frameOf(marked) {
  const lines = new LineIndex(marked.replace(/[«»]/g, ''));
  const range = lines.range({ start: marked.indexOf('«'), end: marked.indexOf('»') - 1 });
  return codeFrame(lines, range, 'red', paintFor({})).split('\n').slice(0, 2);
}

test.each([
  ['\uFEFFa: «bad»\r\nb', '   1 | a: bad', '     |    ^^^'],
  ['a\n«\t»b', '   2 | →   b', '     | ^^^^'],
  ['😀日e\u0301 «x»', '   1 | 😀日e\u0301 x', '     |       ^'],
  ['\u001B[2J«x»', '   1 | <U+001B>[2Jx', '     |            ^'],
  ['a«b\nc»', '   1 | ab', '     |  ^'],
  ['a«»', '   1 | a', '     |  ^'],
])('underlines %j', (marked, ...expected) => expect(frameOf(marked)).toEqual(expected));

test('shows a long line only around the range, and splits no emoji', () => {
  expect(frameOf(`${'😀'.repeat(500)}-«x»${'y'.repeat(500)}`)[0]).toBe(
    `   1 | …${'😀'.repeat(29)}-x${'y'.repeat(49)}…`,
  );
});
