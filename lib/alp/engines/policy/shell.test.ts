import { expect, test } from 'vitest';
import { splitShellCommands } from './shell';

test.each([
  ['a  1 && b || c; d | e & f\r\ng', ['a 1', 'b', 'c', 'd', 'e', 'f', 'g']],
  [`echo "a; b" 'c && $(d)' e\\;f`, ['echo a; b c && $(d) e;f']],
  ['npm test 2>&1 &>log', ['npm test 2>&1 &>log']],
  ['curl>log', ['curl >log']],
  ['echo "$(a "b)" | c)" `d`', ['a b)', 'c', 'd', 'echo']],
  ['(cd x; CI=1 "make" A=1)', ['cd x', 'make A=1']],
  ['if a; then b; fi # c; d', ['a', 'b']],
  ['a \\\n b "open; c', ['a b open; c']],
  [`${'$('.repeat(100_000)}a`, ['a']],
  [' ; ', []],
  ['do rm -rf x', ['rm -rf x']],
])('line %#', (line, commands) => expect(splitShellCommands(line)).toEqual(commands));
