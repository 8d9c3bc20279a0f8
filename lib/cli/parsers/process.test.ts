import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryTree } from '../../testing/disk';
import { readCommand } from './process';

test.each([
  [String.raw`.\bin\parser.cmd --root C:\x\ `, [String.raw`.\bin\parser.cmd`, '--root', 'C:\\x\\']],
  [
    String.raw`"C:\Program Files\node.exe" "C:\O'Neil\" \\host\p.js`,
    [String.raw`C:\Program Files\node.exe`, "C:\\O'Neil\\", String.raw`\\host\p.js`],
  ],
  [`p --name="a & b" %PATH% ^ ! '"x"' ""`, ['p', '--name=a & b', '%PATH%', '^', '!', '"x"', '']],
])('the command %s is split into words', (command, [program, ...args]) => {
  expect(readCommand(command)).toEqual({ program, args });
});

test('the path of a file is one word, whatever it holds', () => {
  const program = join(temporaryTree({ "O'Neil's parser'": '' }), "O'Neil's parser'");
  expect(readCommand(program)).toEqual({ program, args: [] });
});

test('a lone quote is refused', () => {
  expect(() => readCommand(String.raw`node C:\O'Neil\p.js`)).toThrow('A quote is not closed');
});
